#pragma once

#include "ui/documents/workspace.h"

namespace heldenhaus {

/// If the current character has the name of a party member who has another file, shows what differs and offers to
/// take it. Gives what to tell afterwards, if anything.
QString offerAsOtherVersion(Workspace& workspace, QWidget* parent);

} // namespace heldenhaus
