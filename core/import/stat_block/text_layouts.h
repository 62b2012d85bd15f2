#pragma once

#include <string>
#include <vector>

namespace heldenhaus {

// Other ways to lay a stat block out, rewritten as the usual one.

/// BBCode, pictures, entities and simple tags in text that is not HTML. Emphasis becomes Markdown's.
std::string withoutForeignMarkup(std::string_view line);
/// Of cleaned lines. Joins the names of values with the dice or numbers on the lines below them.
void pairLabelsWithValues(std::vector<std::string>& lines);
/// Gives "Agility: d8" and the lines like it after it the header that they lack.
void gatherAttributes(std::vector<std::string>& lines);

} // namespace heldenhaus
