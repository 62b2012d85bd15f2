#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace heldenhaus {

enum class FileKind : std::uint8_t { Archetype, Campaign, Setting, Layout };

struct FileHeader {
    FileKind kind = FileKind::Archetype;
    /// 0 if it states none.
    std::uint64_t version = 0;
};

/// What a text says of itself, even if it is damaged further on. Empty if it is none of our files.
std::optional<FileHeader> readHeader(std::string_view text);

} // namespace heldenhaus
