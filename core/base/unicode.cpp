#include "core/base/unicode.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

namespace heldenhaus {
namespace {

bool isAscii(std::string_view text) {
    return std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

// NOLINTBEGIN(cppcoreguidelines-pro-type-reinterpret-cast): utf8proc's bytes are unsigned.
const utf8proc_uint8_t* bytesOf(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}
const char* charsOf(const utf8proc_uint8_t* bytes) { return reinterpret_cast<const char*>(bytes); }
// NOLINTEND(cppcoreguidelines-pro-type-reinterpret-cast)

/// Ends behind a byte that is not UTF-8, or within a run of more marks than Unicode's stream-safe text has, as sorting
/// them takes time by the square.
std::string_view takePiece(std::string_view& text) {
    constexpr int mostMarks = 30;
    const std::string_view whole = text;
    for (int marks = 0; !text.empty() && marks < mostMarks;) {
        std::string_view rest = text;
        const int code = takeCodePoint(rest).value;
        if (code < 0) {
            text.remove_prefix(text.size() == whole.size() ? 1 : 0);
            break;
        }
        const utf8proc_category_t category = utf8proc_category(code);
        marks = category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME ? marks + 1 : 0;
        text = rest;
    }
    return whole.substr(0, whole.size() - text.size());
}

std::string mapped(std::string_view text, utf8proc_option_t options) {
    std::string result;
    while (!text.empty()) {
        const std::string_view piece = takePiece(text);
        utf8proc_uint8_t* bytes = nullptr;
        const utf8proc_ssize_t length = utf8proc_map(bytesOf(piece), std::ssize(piece), &bytes, options);
        const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(bytes, std::free);
        result += length < 0 ? piece : std::string_view(charsOf(bytes), static_cast<std::size_t>(length));
    }
    return result;
}

} // namespace

CodePoint takeCodePoint(std::string_view& text) {
    utf8proc_int32_t code = 0;
    const utf8proc_ssize_t length = utf8proc_iterate(bytesOf(text), std::ssize(text), &code);
    const std::string_view bytes = text.substr(0, length > 0 ? static_cast<std::size_t>(length) : 1);
    text.remove_prefix(bytes.size());
    return {.value = length > 0 ? code : -1, .bytes = bytes};
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (std::size_t at = 0; at < text.size();) {
        if (const char byte = text[at]; static_cast<unsigned char>(byte) < 0x80) {
            lower[at++] = byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
            continue;
        }
        std::string_view rest = text.substr(at);
        const auto [code, bytes] = takeCodePoint(rest);
        std::array<utf8proc_uint8_t, 4> encoded{};
        if (code >= 0 && utf8proc_encode_char(utf8proc_tolower(code), encoded.data()) == std::ssize(bytes)) {
            std::copy_n(encoded.begin(), bytes.size(), &lower[at]);
        }
        at += bytes.size();
    }
    return lower;
}

std::string composed(std::string_view text) {
    return isAscii(text) ? std::string(text) : mapped(text, UTF8PROC_COMPOSE);
}

std::string foldedCase(std::string_view text) {
    return isAscii(text) ? lowerCase(text)
                         : mapped(text, static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD));
}

/// utf8proc's own option would also strip the vowels of Indic scripts.
std::string withoutAccents(std::string_view text) {
    constexpr int firstAccent = 0x300;
    constexpr int lastAccent = 0x36F;
    if (isAscii(text)) {
        return std::string(text);
    }
    const std::string decomposed = mapped(text, UTF8PROC_DECOMPOSE);
    std::string bare;
    for (std::string_view rest = decomposed; !rest.empty();) {
        if (const auto [code, bytes] = takeCodePoint(rest); code < firstAccent || code > lastAccent) {
            bare += bytes;
        }
    }
    return bare;
}

std::string excerpt(std::string_view text, std::size_t start, std::size_t length) {
    const auto startOfCharacter = [&](std::size_t index) {
        while (index > 0 && index < text.size() && (static_cast<unsigned char>(text[index]) & 0xC0U) == 0x80U) {
            --index;
        }
        return std::min(index, text.size());
    };
    const std::size_t first = startOfCharacter(start);
    return std::string(text.substr(first, startOfCharacter(start + length) - first));
}

} // namespace heldenhaus
