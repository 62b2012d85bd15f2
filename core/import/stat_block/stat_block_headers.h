#pragma once

#include "core/import/stat_block/stat_block_text.h"

namespace heldenhaus {

constexpr std::size_t nowhere = std::string_view::npos;

struct FoundHeader {
    Header header = Header::Other;
    std::size_t start = 0;
    std::size_t textStart = 0;
    bool startsBlock = false;

    /// Name, folk, rank and setting stand above the attributes.
    [[nodiscard]] bool isInHead() const { return header < Header::Attributes; }
};

/// If these words are one and nothing more.
std::optional<Header> headerNamed(std::string_view words);
/// One way to write it.
std::string_view wordsOf(Header header);
/// The places in cleaned text where a section begins, in their order.
std::vector<FoundHeader> findHeaders(std::string_view text);

} // namespace heldenhaus
