#include "core/files/file_header.h"

#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/json/text.h"

#include <array>

namespace heldenhaus {
namespace {

/// Listens for `format` and `version` in the outermost object, and stops once it has both.
class HeaderListener final : public nlohmann::json_sax<json::Input> {
public:
    [[nodiscard]] const std::string& format() const { return m_format; }
    [[nodiscard]] std::uint64_t version() const { return m_version; }

    bool key(string_t& name) override {
        if (m_depth == 1) {
            m_key = lowerCase(name);
        }
        return m_format.empty() || m_version == 0;
    }
    bool string(string_t& value) override {
        if (m_depth == 1 && m_key == "format") {
            m_format = lowerCase(trimmed(value));
        }
        return true;
    }
    bool number_unsigned(number_unsigned_t value) override {
        if (m_depth == 1 && m_key == "version") {
            m_version = value;
        }
        return true;
    }

    bool start_object(std::size_t /*size*/) override { return ++m_depth <= mostNesting; }
    bool start_array(std::size_t /*size*/) override { return m_depth > 0 && start_object(0); }
    bool end_object() override { return --m_depth > 0; }
    bool end_array() override { return --m_depth > 0; }
    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return false; }
    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const json::Input::exception& /*error*/) override {
        return false;
    }

private:
    std::size_t m_depth = 0;
    std::string m_key;
    std::string m_format;
    std::uint64_t m_version = 0;
};

} // namespace

std::optional<FileHeader> readHeader(std::string_view text) {
    constexpr std::array kinds{
        std::pair{"heldenhaus-archetype", FileKind::Archetype}, std::pair{"heldenhaus-campaign", FileKind::Campaign},
        std::pair{"heldenhaus-setting", FileKind::Setting}, std::pair{"heldenhaus-layout", FileKind::Layout}};
    HeaderListener listener;
    json::scan(text, listener);
    for (const auto& [format, kind] : kinds) {
        if (listener.format() == format) {
            return FileHeader{.kind = kind, .version = listener.version()};
        }
    }
    return std::nullopt;
}

} // namespace heldenhaus
