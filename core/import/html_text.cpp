#include "core/base/algorithms.h"
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/import/figures.h"
#include "core/import/html_parser.h"
#include "core/import/list_text.h"
#include "core/text/words.h"

namespace heldenhaus {

namespace {

bool isAmongTags(std::string_view tag, std::initializer_list<std::string_view> tags) { return contains(tags, tag); }
bool isHeadingTag(std::string_view tag) { return isAmongTags(tag, {"h1", "h2", "h3", "h4", "h5", "h6"}); }
bool isUnseenTag(std::string_view tag) { return isAmongTags(tag, {"style", "script", "title", "template", "iframe"}); }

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

/// In a page, the numbers 128 to 159 stand for the signs that Windows has there, as `&#150;` does for a dash.
std::string_view signMeantBy(const CodePoint& sign) {
    constexpr int first = 128;
    constexpr std::array<std::string_view, 32> signs{"€", "",  "‚", "ƒ", "„", "…", "†", "‡", "ˆ", "‰", "Š",
                                                     "‹", "Œ", "",  "Ž", "",  "",  "‘", "’", "“", "”", "•",
                                                     "–", "—", "˜", "™", "š", "›", "œ", "",  "ž", "Ÿ"};
    const auto place = static_cast<std::size_t>(sign.value - first);
    return place < signs.size() ? signs.at(place) : sign.bytes;
}

bool isMarkedWildCard(std::span<const HtmlAttribute> attributes) {
    return std::ranges::any_of(attributes, [](const HtmlAttribute& each) {
        return isAmongTags(each.name, {"class", "alt", "title"}) && nameKey(each.value).contains("wildcard");
    });
}

enum class Layout : std::uint8_t { Plain, Markdown };

/// Gathers what a browser would show.
class PageText final : public HtmlListener {
public:
    explicit PageText(Layout layout) : m_layout(layout) {}

    [[nodiscard]] const std::string& text() const { return m_text; }

    void open(std::string_view tag, std::span<const HtmlAttribute> attributes) override {
        m_open.emplace_back(tag);
        m_unseen += isUnseenTag(tag) ? 1 : 0;
        if (m_unseen > 0) {
            return;
        }
        appendBreak(tag == "dt" ? "p" : tag);
        const bool isMarkdown = m_layout == Layout::Markdown;
        m_hasPlainCell = tag != "tr" && (m_hasPlainCell || tag == "td");
        if (tag == "aside" && m_boxes++ == 0) {
            m_boxStart = m_text.size();
        }
        appendLead(tag, attributes);
        if (isMarkdown && (isHeadingTag(tag) || isAmongTags(tag, {"img", "span", "i"})) &&
            isMarkedWildCard(attributes)) {
            m_text += "★";
        }
    }

    void close(std::string_view tag) override {
        if (!m_open.empty()) {
            m_open.pop_back();
        }
        if (m_unseen == 0) {
            appendBreak(tag);
            if (m_layout == Layout::Markdown && tag == "tr" && !std::exchange(m_hasPlainCell, true)) {
                m_text += "|-|\n";
            }
            if (tag == "aside" && --m_boxes == 0 && m_layout == Layout::Markdown) {
                flattenBox();
            }
        }
        m_unseen -= isUnseenTag(tag) ? 1 : 0;
    }

    void write(std::string_view text) override {
        const bool isBetweenCells =
            !m_open.empty() && isAmongTags(m_open.back(), {"table", "thead", "tbody", "tr", "dl"});
        if (m_unseen > 0 || (isBetweenCells && trimmed(text).empty())) {
            return;
        }
        while (!text.empty()) {
            m_text += signMeantBy(takeCodePoint(text));
        }
    }

private:
    /// The bullet, colon or bar that the element's text begins with.
    void appendLead(std::string_view tag, std::span<const HtmlAttribute> attributes) {
        const bool isMarkdown = m_layout == Layout::Markdown;
        const bool isCell = tag == "td" || tag == "th";
        if (tag == "li") {
            const auto lists =
                std::ranges::count_if(m_open, [](const std::string& each) { return each == "ul" || each == "ol"; });
            m_text += isMarkdown && lists > 1 ? "  • " : "• ";
        } else if (tag == "dd" && !m_text.ends_with('\n')) {
            m_text += trimmed(m_text).ends_with(':') ? " " : ": ";
        } else if (isMarkdown && (isHeadingTag(tag) || isCell)) {
            const bool spansRow =
                isCell && m_text.ends_with('\n') && findBy(attributes, &HtmlAttribute::name, "colspan") != nullptr;
            m_text += isCell ? " |" + std::string(spansRow ? descriptionMark : " ") : "# ";
        } else if (isCell && !m_text.ends_with('\n')) {
            m_text += ' ';
        }
    }

    /// A box beside the text is prose, whatever headings and labels it has, unless it holds the stat block itself.
    void flattenBox() {
        constexpr int leastForABlock = 3;
        std::string box = m_text.substr(m_boxStart);
        if (std::ranges::count(figuresIn(box), FigureKind::Dice, &TextFigure::kind) < leastForABlock) {
            for (const std::string_view sign : {"# ", "• ", "¶", "|-|", "|", ":"}) {
                box = replaced(std::move(box), sign, "");
            }
            m_text.resize(m_boxStart);
            m_text.append(stripped(oneLine(box), ".")).append(".\n\n");
        }
    }

    /// What separates an element from the text before and behind it.
    void appendBreak(std::string_view tag) {
        if (isAmongTags(tag, {"footer", "nav", "section", "article", "aside", "hr"})) {
            m_text += "\n\n";
        } else if ((isHeadingTag(tag) || isAmongTags(tag, {"p", "br", "div", "li", "tr", "dl"})) &&
                   !m_text.ends_with('\n')) {
            m_text += '\n';
        }
    }

    Layout m_layout;
    std::string m_text;
    std::vector<std::string> m_open;
    /// How many of the open elements hide what they hold.
    int m_unseen = 0;
    int m_boxes = 0;
    std::size_t m_boxStart = 0;
    /// A row without one holds the titles of the columns.
    bool m_hasPlainCell = false;
};

std::string textOfPage(std::string_view html, Layout layout) {
    // Before parsing, as a bracket that is written as an entity opens no link.
    const std::string unlinked = withoutLinks(html);
    if (unlinked.find_first_of("<&") == std::string::npos) {
        return std::string(trimmed(unlinked));
    }
    PageText page(layout);
    parseHtml(unlinked, page);
    return std::string(trimmed(replaced(page.text(), "\u00A0", " ")));
}

} // namespace

std::string plainFromHtml(std::string_view html) { return textOfPage(html, Layout::Plain); }

std::string markdownFromHtml(std::string_view html) { return textOfPage(html, Layout::Markdown); }

} // namespace heldenhaus
