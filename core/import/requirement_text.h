#pragma once

#include "core/text/name_index.h"

namespace heldenhaus {

/// One entry of an edge's `voraussetzungen` in a Charakter-Generator setting, such as "Kämpfen oder Schießen W8".
/// Nothing if it names what the setting lacks, or says what our requirements cannot.
std::optional<Requirement> readRequirement(std::string_view text, const NameIndex& names);

} // namespace heldenhaus
