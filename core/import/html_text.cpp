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

enum class Layout : std::uint8_t { Plain, Markdown };

// NOLINTBEGIN(cppcoreguidelines-pro-type-union-access): gumbo's nodes are tagged unions.
bool isMarkedWildCard(const GumboElement& element) {
    return std::ranges::any_of(std::array{"class", "alt", "title"}, [&](const char* name) {
        const GumboAttribute* attribute = gumbo_get_attribute(&element.attributes, name);
        return attribute != nullptr && nameKey(attribute->value).contains("wildcard");
    });
}

void appendText(const GumboNode& node, Layout layout, std::string& text) {
    if (!isElement(node)) {
        text += node.type != GUMBO_NODE_COMMENT ? node.v.text.text : "";
        return;
    }
    const GumboTag tag = node.v.element.tag;
    if (contains(unseenTags, tag)) {
        return;
    }
    appendBreak(tag, text);
    const bool isHeading = tag >= GUMBO_TAG_H1 && tag <= GUMBO_TAG_H6;
    const bool isCell = tag == GUMBO_TAG_TD || tag == GUMBO_TAG_TH;
    if (tag == GUMBO_TAG_LI) {
        text += "• ";
    } else if (layout == Layout::Markdown && (isHeading || isCell)) {
        text += isCell ? " | " : "# ";
    } else if (isCell && !text.ends_with('\n')) {
        text += ' ';
    }
    if (layout == Layout::Markdown &&
        (isHeading || tag == GUMBO_TAG_IMG || tag == GUMBO_TAG_SPAN || tag == GUMBO_TAG_I) &&
        isMarkedWildCard(node.v.element)) {
        text += "★";
    }
    for (const void* each : childrenOf(node)) {
        // Line breaks between cells are the page's indentation.
        if (const auto& child = *static_cast<const GumboNode*>(each);
            child.type != GUMBO_NODE_WHITESPACE || (tag != GUMBO_TAG_TR && tag != GUMBO_TAG_TBODY)) {
            appendText(child, layout, text);
        }
    }
    appendBreak(tag, text);
}
// NOLINTEND(cppcoreguidelines-pro-type-union-access)

std::string textOfPage(std::string_view html, Layout layout) {
    // Before parsing, as a bracket that is written as an entity opens no link.
    const std::string unlinked = withoutLinks(html);
    if (unlinked.find_first_of("<&") == std::string::npos) {
        return std::string(trimmed(unlinked));
    }
    std::string text;
    appendText(HtmlTree(unlinked).root(), layout, text);
    return std::string(trimmed(replaced(std::move(text), "\u00A0", " ")));
}

} // namespace

std::string plainFromHtml(std::string_view html) { return textOfPage(html, Layout::Plain); }

std::string markdownFromHtml(std::string_view html) { return textOfPage(html, Layout::Markdown); }

} // namespace heldenhaus
