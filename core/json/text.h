#pragma once

#include "core/base/read_error.h"

#include <nlohmann/json.hpp>

/// The toolkit for files, scripts and imports. Nothing outside `core/` includes it.
namespace heldenhaus::json {

using Input = nlohmann::json;
using Output = nlohmann::ordered_json;

/// Carries an error out of nested readers, up to `catchingErrors`.
class Failure : public std::exception {
public:
    explicit Failure(ReadError error) : m_error(std::make_shared<const ReadError>(std::move(error))) {}
    [[nodiscard]] const ReadError& error() const { return *m_error; }

private:
    std::shared_ptr<const ReadError> m_error;
};

template <class Read> auto catchingErrors(const Read& read) -> ReadResult<decltype(read())> {
    try {
        return read();
    } catch (const Failure& failure) {
        return std::unexpected(failure.error());
    }
}

/// Other programs' readers let the last of two equal keys count, so their files can have them.
enum class RepeatedKeys : std::uint8_t { Refused, LastCounts };

/// Tells the listener each value of a text, which may have comments, until that returns false.
void scan(std::string_view text, nlohmann::json_sax<Input>& listener);

/// Parses UTF-8 within the limits on size, nesting and length of lists. Throws `Failure`.
Input parse(std::string_view text, RepeatedKeys repeated = RepeatedKeys::Refused);

/// For what the program wrote itself. All parsing stays in this file, where it is compiled once and optimised.
Output parseInOrder(std::string_view text);
/// Indented, with a final line break.
std::string print(const Output& value);

} // namespace heldenhaus::json
