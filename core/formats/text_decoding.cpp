#include "core/formats/text_decoding.h"

#include <iconv.h>
#include <simdjson.h>

#include <array>
#include <bit>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <system_error>

namespace heldenhaus {
namespace {

class Transcoder {
public:
    Transcoder(const char* encoding, std::size_t unitBytes) : m_unitBytes(unitBytes) {
        iconv_t handle = iconv_open("UTF-8", encoding);
        if (std::bit_cast<std::intptr_t>(handle) == -1) {
            throw std::system_error(errno, std::generic_category(), encoding);
        }
        m_handle.reset(handle);
    }

    /// A unit that stands for no character becomes U+FFFD, and half a unit at the end is left out.
    void append(std::string_view bytes, std::string& text) const {
        // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): iconv only reads it.
        char* input = const_cast<char*>(bytes.data());
        std::size_t left = bytes.size();
        std::array<char, 1024> buffer{};
        while (left >= m_unitBytes) {
            char* output = buffer.data();
            std::size_t room = buffer.size();
            const bool isStuck = iconv(m_handle.get(), &input, &left, &output, &room) == SIZE_MAX && errno != E2BIG;
            text.append(buffer.data(), output);
            if (isStuck && left >= m_unitBytes) {
                text += "\uFFFD";
                input += m_unitBytes;
                left -= m_unitBytes;
            }
        }
    }

private:
    std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> m_handle{nullptr, iconv_close};
    std::size_t m_unitBytes;
};

/// Takes the longest start that is UTF-8 throughout, or nowhere.
std::string_view takeRun(std::string_view& bytes, bool isUtf8) {
    std::size_t length = 0;
    while (length < bytes.size()) {
        std::string_view rest = bytes.substr(length);
        const CodePoint next = takeCodePoint(rest);
        if ((next.value >= 0) != isUtf8) {
            break;
        }
        length += next.bytes.size();
    }
    const std::string_view run = bytes.substr(0, length);
    bytes.remove_prefix(length);
    return run;
}

/// Judges each byte alone, so a file that two editors have saved in turn reads too.
std::string fromUtf8OrWindows1252(std::string_view bytes) {
    if (simdjson::validate_utf8(bytes)) {
        return std::string(bytes);
    }
    const Transcoder windows1252("WINDOWS-1252", 1);
    std::string text;
    while (!bytes.empty()) {
        text += takeRun(bytes, true);
        windows1252.append(takeRun(bytes, false), text);
    }
    return text;
}

} // namespace

std::string decodeText(std::string_view bytes) {
    const bool isBigEndian = bytes.starts_with("\xFE\xFF") || (bytes.size() > 1 && bytes[0] == 0);
    const bool isLittleEndian = bytes.starts_with("\xFF\xFE") || (bytes.size() > 1 && bytes[1] == 0);
    std::string text;
    if (isBigEndian || isLittleEndian) {
        Transcoder(isBigEndian ? "UTF-16BE" : "UTF-16LE", 2).append(bytes, text);
    } else {
        text = fromUtf8OrWindows1252(bytes);
    }
    constexpr std::string_view byteOrderMark = "\uFEFF";
    std::size_t start = 0;
    while (std::string_view(text).substr(start).starts_with(byteOrderMark)) {
        start += byteOrderMark.size();
    }
    text.erase(0, start);
    return text;
}

} // namespace heldenhaus
