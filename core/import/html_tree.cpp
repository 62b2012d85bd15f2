#include "core/import/html_tree.h"

#include "core/import/import_limits.h"
#include "core/import/words.h"

#include <algorithm>
#include <utility>

namespace heldenhaus {
namespace {

/// Tags that are left open are copied into each later paragraph, so a small page can make a huge tree.
constexpr std::size_t mostTreeBytes = std::size_t{256} << 20U;
constexpr std::size_t tagsBetweenChecks = 5'000;

/// Gumbo compares each of a tag's attributes with all before it.
bool hasCrowdedTag(std::string_view html) {
    bool isInTag = false;
    char quote = 0;
    char previous = 0;
    std::size_t words = 0;
    for (const char byte : html) {
        if (!isInTag) {
            isInTag = previous == '<' && (isLetter(byte) || byte == '/');
            words = 0;
        } else if (quote != 0) {
            if (byte == quote) {
                quote = 0;
            }
        } else if (byte == '>') {
            isInTag = false;
        } else if (previous == '=' && (byte == '"' || byte == '\'')) {
            quote = byte;
        } else if (std::string_view(" \t\r\n\f/\"'").contains(previous) && static_cast<unsigned char>(byte) > ' ' &&
                   ++words > mostAttributesInTag) {
            return true;
        }
        previous = byte;
    }
    return false;
}

bool isDeeperThan(const GumboNode& node, std::size_t levels) {
    return isElement(node) && (levels == 0 || std::ranges::any_of(childrenOf(node), [&](const void* child) {
                                   return isDeeperThan(*static_cast<const GumboNode*>(child), levels - 1);
                               }));
}

} // namespace

std::span<void* const> childrenOf(const GumboNode& node) {
    if (!isElement(node)) {
        return {};
    }
    const GumboVector& children = node.v.element.children; // NOLINT(cppcoreguidelines-pro-type-union-access)
    return {children.data, children.length};
}

HtmlTree::HtmlTree(std::string_view html) {
    checkLimit(html.size(), mostTextBytes, ImportLimit::TextBytes);
    if (hasCrowdedTag(html)) {
        throw PastImportLimit(ImportLimit::HtmlMarkup);
    }
    // Gumbo takes time by the square of the depth, and cannot be told to stop at one. So it first gets the start of a
    // long page, and then a little more each time.
    const bool hasTooManyTags = std::cmp_greater(std::ranges::count(html, '<'), mostHtmlTags);
    std::size_t tags = 0;
    for (std::size_t at = html.find('<'); at != std::string_view::npos; at = html.find('<', at + 1)) {
        if (++tags % tagsBetweenChecks == 0) {
            parse(html.substr(0, at));
            if (hasTooManyTags) {
                throw PastImportLimit(ImportLimit::HtmlMarkup);
            }
        }
    }
    parse(html);
}

void HtmlTree::parse(std::string_view html) {
    m_memory.release();
    m_bytesLeft = mostTreeBytes;
    const GumboOutput* output = runGumbo(html);
    if (output == nullptr) {
        throw PastImportLimit(ImportLimit::HtmlMarkup);
    }
    m_root = output->root;
    if (isDeeperThan(*m_root, mostHtmlNesting)) {
        throw PastImportLimit(ImportLimit::HtmlNesting);
    }
}

const GumboOutput* HtmlTree::runGumbo(std::string_view html) {
    GumboOptions options = kGumboDefaultOptions;
    options.allocator = allocate;
    options.deallocator = [](void* /*tree*/, void* /*memory*/) {};
    options.userdata = this;
    options.max_errors = 0;
    // Gumbo does not check for null, and an exception must not pass through C.
    if (setjmp(m_outOfMemory) != 0) { // NOLINT(modernize-avoid-setjmp-longjmp)
        return nullptr;
    }
    return gumbo_parse_with_options(&options, html.data(), html.size());
}

void* HtmlTree::allocate(void* tree, std::size_t bytes) {
    auto* self = static_cast<HtmlTree*>(tree);
    const std::size_t taken = bytes + alignof(std::max_align_t);
    if (taken > self->m_bytesLeft) {
        std::longjmp(self->m_outOfMemory, 1); // NOLINT(modernize-avoid-setjmp-longjmp): see runGumbo.
    }
    self->m_bytesLeft -= taken;
    return self->m_memory.allocate(bytes);
}

} // namespace heldenhaus
