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

enum class ImportLimit : std::uint8_t { TextBytes, HtmlNesting, HtmlMarkup };

/// Thrown by the readers of text and HTML. `Importer` makes a `ReadError` of it.
class PastImportLimit : public std::exception {
public:
    explicit PastImportLimit(ImportLimit limit) : m_limit(limit) {}
    [[nodiscard]] ImportLimit limit() const { return m_limit; }

private:
    ImportLimit m_limit;
};

} // namespace heldenhaus
