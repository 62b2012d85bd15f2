#pragma once

class QStyle;

namespace heldenhaus {

/// Fusion, but with flat combo boxes, and check boxes that show on a dark ground.
QStyle* makeFlatStyle();

} // namespace heldenhaus
