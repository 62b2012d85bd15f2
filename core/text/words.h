#pragma once

#include "core/base/text.h"
#include "core/setting/ids.h"

#include <optional>
#include <string>
#include <vector>

namespace heldenhaus {

// Small readers of running text, for all formats that are imported.

/// The same for spellings that differ in case, punctuation, spaces and the writing of umlauts.
std::string nameKey(std::string_view name);
/// Whether the name is one of those in `keys`, which are name keys.
bool isAnyOf(std::string_view name, std::initializer_list<std::string_view> keys);
/// The name key without its digits.
std::string lettersOf(std::string_view text);
/// In either language, in full or by two or three letters.
bool namesAttribute(std::string_view name);
/// Trimmed, with each run of white space as one space.
std::string oneLine(std::string_view text);
std::vector<std::string_view> linesOf(std::string_view text);
/// Splits at any of `separators` outside brackets, and leaves out empty parts.
std::vector<std::string> splitList(std::string_view text, std::string_view separators);
/// Leaves out empty parts.
std::string joinedText(std::initializer_list<std::string_view> parts, std::string_view separator);
/// Adds a part as `joinedText` would, without copying the text.
void appendPart(std::string& text, std::string_view part, std::string_view separator);

/// "Vow (Major: silence)" gives "Vow" and "Major: silence". The bracket need not be closed.
struct Bracketed {
    std::string base;
    std::string inside;
};
Bracketed splitBracket(std::string_view text);
/// At the last bracket, for names that have one of their own.
Bracketed splitLastBracket(std::string_view text);

/// No imported number is larger, so that any of them fits in a file.
constexpr int largestImported = 999;
/// The first number with its sign.
std::optional<int> firstNumber(std::string_view text);
/// The number with a decimal point that begins the text, and how many bytes it has.
std::optional<std::pair<double, std::size_t>> leadingDecimal(std::string_view text);
/// Takes "2 × ", " x2" or " (2x)" off the text, and gives the count.
int takeCount(std::string& text);

std::optional<Rank> rankNamed(std::string_view name);
std::optional<HindranceLevel> levelNamed(std::string_view name);
/// Without tags, and with Foundry's links reduced to their labels. Throws `PastImportLimit`.
std::string plainFromHtml(std::string_view html);
/// The same, with headings and the rows of tables as Markdown writes them.
std::string markdownFromHtml(std::string_view html);

constexpr bool isDigit(char byte) { return byte >= '0' && byte <= '9'; }
/// Any byte of a character beyond ASCII counts as a letter.
constexpr bool isLetter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || static_cast<unsigned char>(byte) >= 0x80;
}

} // namespace heldenhaus
