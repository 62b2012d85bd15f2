#pragma once

#include <string>
#include <string_view>

namespace heldenhaus {

// What the core needs of utf8proc. Bytes that are not UTF-8 pass through all of these unchanged.

struct CodePoint {
    /// Negative for a byte that is not UTF-8.
    int value = 0;
    std::string_view bytes;
};

/// Takes the first character off a text that is not empty.
CodePoint takeCodePoint(std::string_view& text);

/// Lower case. Every character keeps its place, so the few whose lower case has another length stay as they are.
std::string lowerCase(std::string_view text);
/// With each accent joined to its letter (NFC).
std::string composed(std::string_view text);
/// The same for texts that differ only in case, or in how their accents are stored.
std::string foldedCase(std::string_view text);
/// Without the accents of Latin, Greek and Cyrillic letters.
std::string withoutAccents(std::string_view text);

/// About `length` bytes from `start`, cut between characters.
std::string excerpt(std::string_view text, std::size_t start, std::size_t length);

} // namespace heldenhaus
