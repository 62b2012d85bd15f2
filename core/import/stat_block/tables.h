#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace heldenhaus {

using Cells = std::vector<std::string>;

/// With the empty ones, so that columns keep their places.
Cells cellsOf(std::string_view line);
bool isRule(std::string_view line);

/// Of cleaned lines. A table with a creature in each row or column becomes one for each.
std::vector<std::string> withoutWideTables(const std::vector<std::string>& lines);
/// Of cleaned lines. Each row becomes a labelled value or an entry of a list.
std::vector<std::string> withoutTables(const std::vector<std::string>& lines);

/// Of raw text. Quotes go, and an entry with keys of its own becomes a table.
std::string withoutYaml(std::string_view text);
/// Of raw text. What stands below an entry and describes it joins its line.
std::string withoutNesting(std::string_view text);

} // namespace heldenhaus
