#pragma once

#include <span>
#include <string_view>

namespace heldenhaus {

struct EmbeddedFile {
    /// Relative to `settings/`.
    std::string_view path;
    std::string_view text;
};

/// The JSON files below `settings/`, sorted by path. The build generates the definition.
std::span<const EmbeddedFile> embeddedFiles();

} // namespace heldenhaus
