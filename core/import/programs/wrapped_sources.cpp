#include "core/import/programs/wrapped_sources.h"

#include "core/base/text.h"

namespace heldenhaus::json {

std::string_view withoutFence(std::string_view text) {
    const std::size_t open =
        trimmed(text).starts_with('{') || trimmed(text).starts_with('[') ? std::string_view::npos : text.find("```");
    const std::size_t start = text.find('\n', open);
    const std::string_view inside =
        start != std::string_view::npos ? trimmed(text.substr(start, text.find("\n```", start) - start)) : "";
    return (inside.starts_with('{') && inside.ends_with('}')) ||
                   (inside.starts_with('[') && inside.ends_with(']') && inside.contains("\":"))
               ? inside
               : text;
}

std::string withoutHalfCharacters(std::string_view text) {
    constexpr std::size_t escapeLength = 6;
    const auto isHalf = [&](std::size_t at, std::string_view secondDigits) {
        return at + escapeLength <= text.size() && text.substr(at, 2) == "\\u" &&
               (text[at + 2] == 'd' || text[at + 2] == 'D') && secondDigits.contains(text[at + 3]);
    };
    std::string whole(text);
    for (std::size_t at = text.find('\\'); at != std::string_view::npos; at = text.find('\\', at + 2)) {
        if (isHalf(at, "89abAB") && isHalf(at + escapeLength, "cdefCDEF")) {
            at += escapeLength;
        } else if (isHalf(at, "89abcdefABCDEF")) {
            whole.replace(at + 2, 4, "FFFD");
        }
    }
    return whole;
}

std::string journalText(Loose document) {
    std::string html;
    const auto add = [&](Loose page, Loose content) {
        if (!content.text().empty()) {
            html += "<h1>" + replaced(replaced(page["name"].name(), "&", "&amp;"), "<", "&lt;") + "</h1>" +
                    content.text() + "<hr>";
        }
    };
    add(document, document["content"]);
    for (const Loose page : document["pages"].list()) {
        add(page, page.at("text.content"));
    }
    return html;
}

} // namespace heldenhaus::json
