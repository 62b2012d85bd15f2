#include "core/import/html_parser.h"

#include "core/base/text.h"
#include "core/import/import_limits.h"
#include "core/text/words.h"

#include <libxml/HTMLparser.h>

#include <algorithm>
#include <memory>
#include <vector>

namespace heldenhaus {
namespace {

/// libxml2 compares each of a tag's attributes with all before it.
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

const char* asChars(const xmlChar* text) {
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast): libxml2's bytes are unsigned.
    return text != nullptr ? reinterpret_cast<const char*>(text) : "";
}

struct PageReading {
    HtmlListener* listener = nullptr;
    std::size_t depth = 0;
    bool isTooDeep = false;
};

PageReading& readingIn(void* parser) {
    return *static_cast<PageReading*>(static_cast<htmlParserCtxt*>(parser)->_private);
}

void onOpeningTag(void* parser, const xmlChar* tag, const xmlChar** namesAndValues) noexcept {
    PageReading& reading = readingIn(parser);
    std::vector<HtmlAttribute> attributes;
    for (const xmlChar* const* pair = namesAndValues; pair != nullptr && *pair != nullptr; pair = std::next(pair, 2)) {
        attributes.push_back({.name = asChars(*pair), .value = asChars(*std::next(pair))});
    }
    reading.listener->open(asChars(tag), attributes);
    // Each closing tag is looked for among all that are open.
    if (++reading.depth > mostHtmlNesting) {
        reading.isTooDeep = true;
        xmlStopParser(static_cast<htmlParserCtxt*>(parser));
    }
}

void onClosingTag(void* parser, const xmlChar* tag) noexcept {
    PageReading& reading = readingIn(parser);
    --reading.depth;
    reading.listener->close(asChars(tag));
}

void onPageText(void* parser, const xmlChar* text, int length) noexcept {
    readingIn(parser).listener->write({asChars(text), static_cast<std::size_t>(length)});
}

} // namespace

void parseHtml(std::string_view html, HtmlListener& listener) {
    checkLimit(html.size(), mostTextBytes, ImportLimit::TextBytes);
    checkLimit(static_cast<std::size_t>(std::ranges::count(html, '<')), mostHtmlTags, ImportLimit::HtmlMarkup);
    // libxml2 would keep a carriage return, and take a null for the end.
    std::string page = replaced(replaced(std::string(html), "\r\n", "\n"), "\r", "\n");
    std::erase(page, '\0');
    if (hasCrowdedTag(page)) {
        throw PastImportLimit(ImportLimit::HtmlMarkup);
    }
    const std::unique_ptr<htmlParserCtxt, void (*)(htmlParserCtxt*)> parser(htmlNewParserCtxt(), htmlFreeParserCtxt);
    if (!parser) {
        throw std::bad_alloc();
    }
    // With these handlers alone, it builds no tree and loads nothing.
    *parser->sax = {.startElement = onOpeningTag,
                    .endElement = onClosingTag,
                    .characters = onPageText,
                    .ignorableWhitespace = onPageText};
    PageReading reading{.listener = &listener};
    parser->_private = &reading;
    constexpr int options =
        HTML_PARSE_RECOVER | HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_IGNORE_ENC;
    htmlCtxtReadMemory(parser.get(), page.data(), static_cast<int>(page.size()), nullptr, "UTF-8", options);
    if (reading.isTooDeep) {
        throw PastImportLimit(ImportLimit::HtmlNesting);
    }
}

} // namespace heldenhaus
