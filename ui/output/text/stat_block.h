#pragma once

#include "ui/wording/character/description.h"

namespace heldenhaus {

enum class Markup : std::uint8_t { Plain, Markdown };

/// The importer reads it back with the same numbers.
QString statBlock(const Description& description, Markup markup);

} // namespace heldenhaus
