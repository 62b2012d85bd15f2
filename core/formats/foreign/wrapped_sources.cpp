#include "core/formats/foreign/wrapped_sources.h"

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

bool isLevelDb(std::string_view bytes) {
    return bytes.ends_with("\x57\xFB\x80\x8B\x24\x75\x47\xDB") || bytes.starts_with("MANIFEST-") ||
           (bytes.contains('\0') && (bytes.contains("!actors!") || bytes.contains("leveldb.")));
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
