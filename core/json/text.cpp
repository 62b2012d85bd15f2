#include "core/json/text.h"

#include "core/base/unicode.h"
#include "core/character/character.h"

namespace heldenhaus::json {
namespace {

/// Builds the tree itself, since the library's parser can neither limit the depth cheaply nor notice a repeated key.
class BoundedBuilder final : public nlohmann::json_sax<Input> {
public:
    BoundedBuilder(std::string_view text, Input& root, RepeatedKeys repeated)
        : m_text(text), m_next(&root), m_repeated(repeated) {}

    bool null() override { return put(nullptr); }
    bool boolean(bool value) override { return put(value); }
    bool number_integer(number_integer_t value) override { return put(value); }
    bool number_unsigned(number_unsigned_t value) override { return put(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return put(value); }
    bool string(string_t& value) override { return put(value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Input::object()); }
    bool start_array(std::size_t /*size*/) override { return open(Input::array()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        Level& level = m_levels.back();
        const auto [member, isNew] = level.container->get_ref<Input::object_t&>().try_emplace(name);
        level.key = &member->first;
        if (!isNew && m_repeated == RepeatedKeys::Refused) {
            throw Failure({.problem = ReadProblem::DuplicateKey, .place = place()});
        }
        m_next = &member->second;
        return true;
    }

    bool parse_error(std::size_t position, const std::string& token, const Input::exception& /*error*/) override {
        constexpr std::size_t longestQuote = 40;
        const std::string_view read = m_text.substr(0, position > 0 ? position - 1 : 0);
        const std::size_t lineStart = read.rfind('\n') + 1;
        const std::size_t quoteStart = std::max(lineStart, read.size() - std::min(read.size(), longestQuote / 2));
        const std::string line =
            excerpt(m_text, quoteStart, std::min(m_text.find('\n', quoteStart) - quoteStart, longestQuote));
        throw Failure(
            {.problem = position > m_text.size() && !m_levels.empty() ? ReadProblem::CutOff : ReadProblem::Syntax,
             .line = 1 + static_cast<int>(std::ranges::count(read, '\n')),
             .found = trimmed(line).empty() ? excerpt(token, 0, longestQuote) : std::string(trimmed(line))});
    }

private:
    struct Level {
        Input* container = nullptr;
        const std::string* key = nullptr;
    };

    Input& slot() {
        Input* container = m_levels.empty() ? nullptr : m_levels.back().container;
        if (container != nullptr && container->size() + (container->is_array() ? 1 : 0) > mostListEntries) {
            m_levels.pop_back();
            throw Failure({.problem = ReadProblem::TooManyEntries,
                           .place = place(),
                           .expected = std::to_string(mostListEntries)});
        }
        return container != nullptr && container->is_array() ? container->emplace_back() : *m_next;
    }

    bool put(Input value) {
        slot() = std::move(value);
        return true;
    }

    bool open(Input empty) {
        if (m_levels.size() >= mostNesting) {
            throw Failure({.problem = ReadProblem::TooDeep, .expected = std::to_string(mostNesting)});
        }
        Input& container = slot() = std::move(empty);
        m_levels.push_back({.container = &container});
        return true;
    }

    bool close() {
        m_levels.pop_back();
        return true;
    }

    [[nodiscard]] std::string place() const {
        std::string path;
        for (const Level& level : m_levels) {
            path += level.key != nullptr ? (path.empty() ? "" : ".") + *level.key
                                         : '[' + std::to_string(level.container->size()) + ']';
        }
        return path;
    }

    std::string_view m_text;
    Input* m_next;
    RepeatedKeys m_repeated;
    std::vector<Level> m_levels;
};

} // namespace

void scan(std::string_view text, nlohmann::json_sax<Input>& listener) {
    Input::sax_parse(text, &listener, Input::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
}

Input parse(std::string_view text, RepeatedKeys repeated) {
    if (text.size() > mostFileBytes) {
        throw Failure({.problem = ReadProblem::TooLarge});
    }
    if (trimmed(text).empty()) {
        throw Failure({.problem = ReadProblem::Empty});
    }
    Input root;
    BoundedBuilder builder(text, root, repeated);
    scan(text, builder);
    return root;
}

Output parseInOrder(std::string_view text) { return Output::parse(text); }

std::string print(const Output& value) { return value.dump(2, ' ', false, Output::error_handler_t::replace) + '\n'; }

} // namespace heldenhaus::json
