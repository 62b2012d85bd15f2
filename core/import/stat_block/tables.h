#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace heldenhaus {

/// Of cleaned lines. Each row becomes a labelled value or an entry of a list.
std::vector<std::string> withoutTables(const std::vector<std::string>& lines);

/// Of raw text. Quotes go, and an entry with keys of its own becomes a table.
std::string withoutYaml(std::string_view text);

} // namespace heldenhaus
