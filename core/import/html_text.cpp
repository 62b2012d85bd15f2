#include "core/base/algorithms.h"
#include "core/base/text.h"
#include "core/import/html_tree.h"
#include "core/import/words.h"

namespace heldenhaus {

namespace {

constexpr std::array unseenTags{GUMBO_TAG_STYLE, GUMBO_TAG_SCRIPT, GUMBO_TAG_TITLE, GUMBO_TAG_TEMPLATE,
                                GUMBO_TAG_IFRAME};
constexpr std::array lineTags{GUMBO_TAG_P,  GUMBO_TAG_BR, GUMBO_TAG_DIV, GUMBO_TAG_LI, GUMBO_TAG_TR, GUMBO_TAG_H1,
                              GUMBO_TAG_H2, GUMBO_TAG_H3, GUMBO_TAG_H4,  GUMBO_TAG_H5, GUMBO_TAG_H6};
constexpr std::array sectionTags{GUMBO_TAG_FOOTER, GUMBO_TAG_NAV, GUMBO_TAG_SECTION, GUMBO_TAG_ARTICLE, GUMBO_TAG_HR};

/// `@UUID[target]{label}` becomes its label.
std::string withoutLinks(std::string_view text) {
    std::string plain;
    for (std::size_t start = text.find('@'); start != std::string_view::npos; start = text.find('@')) {
        const std::size_t open = text.find_first_of("[@ \n", start + 1);
        const std::size_t close =
            open < text.size() && text[open] == '[' ? text.find_first_of("]@", open) : text.size();
        const bool hasLabel = close < text.size() && text.substr(close).starts_with("]{");
        const std::size_t end = hasLabel ? text.find_first_of("}{", close + 2) : text.size();
        if (end < text.size() && text[end] == '}') {
            plain.append(text.substr(0, start)).append(text.substr(close + 2, end - close - 2));
            text.remove_prefix(end + 1);
        } else {
            plain.append(text.substr(0, start + 1));
            text.remove_prefix(start + 1);
        }
    }
    return plain.append(text);
}

/// What separates an element from the text before and behind it.
void appendBreak(GumboTag tag, std::string& text) {
    if (contains(sectionTags, tag)) {
        text += "\n\n";
    } else if (contains(lineTags, tag) && !text.ends_with('\n')) {
        text += '\n';
    }
}

// NOLINTBEGIN(cppcoreguidelines-pro-type-union-access): gumbo's nodes are tagged unions.
void appendText(const GumboNode& node, std::string& text) {
    if (!isElement(node)) {
        text += node.type != GUMBO_NODE_COMMENT ? node.v.text.text : "";
        return;
    }
    const GumboTag tag = node.v.element.tag;
    if (contains(unseenTags, tag)) {
        return;
    }
    appendBreak(tag, text);
    if (tag == GUMBO_TAG_LI) {
        text += "• ";
    } else if ((tag == GUMBO_TAG_TD || tag == GUMBO_TAG_TH) && !text.ends_with('\n')) {
        text += ' ';
    }
    for (const void* child : childrenOf(node)) {
        appendText(*static_cast<const GumboNode*>(child), text);
    }
    appendBreak(tag, text);
}
// NOLINTEND(cppcoreguidelines-pro-type-union-access)

} // namespace

std::string plainFromHtml(std::string_view html) {
    // Before parsing, as a bracket that is written as an entity opens no link.
    const std::string unlinked = withoutLinks(html);
    if (unlinked.find_first_of("<&") == std::string::npos) {
        return std::string(trimmed(unlinked));
    }
    std::string text;
    appendText(HtmlTree(unlinked).root(), text);
    return std::string(trimmed(replaced(std::move(text), "\u00A0", " ")));
}

} // namespace heldenhaus
