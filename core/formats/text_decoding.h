#pragma once

#include "core/base/unicode.h"

namespace heldenhaus {

/// Valid UTF-8 from UTF-8, UTF-16 or Windows-1252, with or without a byte order mark.
std::string decodeText(std::string_view bytes);

} // namespace heldenhaus
