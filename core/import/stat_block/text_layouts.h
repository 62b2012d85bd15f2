#pragma once

#include <string>
#include <vector>

namespace heldenhaus {

// Other ways to lay a stat block out, rewritten as the usual one.

/// BBCode, pictures, entities and simple tags in text that is not HTML. Emphasis becomes Markdown's.
std::string withoutForeignMarkup(std::string_view line);
/// Of cleaned lines. Each row becomes a labelled value or an entry of a list.
std::vector<std::string> withoutTables(const std::vector<std::string>& lines);
/// Gives "Agility: d8" and the lines like it after it the header that they lack.
void gatherAttributes(std::vector<std::string>& lines);

} // namespace heldenhaus
