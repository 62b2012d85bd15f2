#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>

namespace heldenhaus {

constexpr std::size_t mostTextMebibytes = 8;
constexpr std::size_t mostTextBytes = mostTextMebibytes << 20U;
/// As in browsers.
constexpr std::size_t mostHtmlNesting = 512;
constexpr std::size_t mostHtmlTags = 50'000;
constexpr std::size_t mostAttributesInTag = 1'000;
/// Stat blocks in a text, or lines in a Foundry pack.
constexpr std::size_t mostImportedDocuments = 10'000;
/// Of all stat blocks in a text together, or of one character in JSON.
constexpr std::size_t mostImportedEntries = 250'000;
constexpr std::size_t mostImportedValues = 2'000'000;
/// What a character takes. The names of the rest go to its notes.
constexpr std::size_t mostEntriesOfKind = 250;

enum class ImportLimit : std::uint8_t { TextBytes, HtmlNesting, HtmlMarkup, Documents, Entries, JsonValues };

/// Thrown by the readers of other formats. `Importer` makes a `ReadError` of it.
class PastImportLimit : public std::exception {
public:
    explicit PastImportLimit(ImportLimit limit) : m_limit(limit) {}
    [[nodiscard]] ImportLimit limit() const { return m_limit; }

private:
    ImportLimit m_limit;
};

inline void checkLimit(std::size_t count, std::size_t most, ImportLimit limit) {
    if (count > most) {
        throw PastImportLimit(limit);
    }
}

} // namespace heldenhaus
