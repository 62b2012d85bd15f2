#pragma once

#include <gumbo.h>

#include <csetjmp>
#include <memory_resource>
#include <span>
#include <string_view>

namespace heldenhaus {

/// HTML as gumbo parses it, no deeper than `mostHtmlNesting`. It points into the text.
class HtmlTree {
public:
    /// Throws `PastImportLimit`.
    explicit HtmlTree(std::string_view html);

    [[nodiscard]] const GumboNode& root() const { return *m_root; }

private:
    void parse(std::string_view html);
    /// Null if it ran out of its share of memory.
    const GumboOutput* runGumbo(std::string_view html);
    static void* allocate(void* tree, std::size_t bytes);

    /// Holds all that gumbo allocates, since its own way to free a tree recurses.
    std::pmr::monotonic_buffer_resource m_memory;
    std::size_t m_bytesLeft = 0;
    std::jmp_buf m_outOfMemory{};
    const GumboNode* m_root = nullptr;
};

constexpr bool isElement(const GumboNode& node) {
    return node.type == GUMBO_NODE_ELEMENT || node.type == GUMBO_NODE_TEMPLATE;
}

/// Each is a `GumboNode`.
std::span<void* const> childrenOf(const GumboNode& node);

} // namespace heldenhaus
