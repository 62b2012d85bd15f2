#pragma once

#include <span>
#include <string_view>

namespace heldenhaus {

struct HtmlAttribute {
    std::string_view name;
    std::string_view value;
};

/// Hears a page in order. Names are in lower case, and each element that opens also closes.
class HtmlListener {
public:
    HtmlListener() = default;
    HtmlListener(const HtmlListener&) = delete;
    HtmlListener(HtmlListener&&) = delete;
    HtmlListener& operator=(const HtmlListener&) = delete;
    HtmlListener& operator=(HtmlListener&&) = delete;
    virtual ~HtmlListener() = default;

    virtual void open(std::string_view tag, std::span<const HtmlAttribute> attributes) = 0;
    virtual void close(std::string_view tag) = 0;
    virtual void write(std::string_view text) = 0;
};

/// Takes UTF-8, whatever the page says of itself. Throws `PastImportLimit`.
void parseHtml(std::string_view html, HtmlListener& listener);

} // namespace heldenhaus
