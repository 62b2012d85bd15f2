#pragma once

#include <string>
#include <string_view>

namespace heldenhaus {

struct NameLine {
    std::size_t start = std::string_view::npos;
    /// A heading, or a line like a title that stands apart.
    bool isPlainToSee = false;
};

/// The likeliest name among cleaned lines, and of equals the last.
NameLine likeliestName(std::string_view text, bool continuesSection);

/// Savaged.us puts "Seasoned Female Dwarf, Clockmaker" under the name.
bool isDescriptor(std::string_view line);
/// Such as "Background", which names nobody.
bool isSubheading(std::string_view line);

enum class NamedRole : std::uint8_t { Unsaid, Extra, WildCard };
/// Takes "(Wild Card)" or "— Extra" out of the line.
NamedRole takeRole(std::string& line);

} // namespace heldenhaus
