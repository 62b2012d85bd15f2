#pragma once

#include <QByteArray>

#include <optional>
#include <string>

namespace heldenhaus {

/// What the user says a file is written in, if that is not Unicode.
struct Encoding {
    /// Such as "windows-1250". Empty if the user has said nothing.
    QByteArray name;

    [[nodiscard]] bool isKnown() const;
};

/// As UTF-8. Text is UTF-8, or UTF-16 with its mark; any other needs its encoding named, by the user or else by the
/// page of HTML that it is. Empty if the bytes are none of that.
std::optional<std::string> decodedText(QByteArrayView bytes, const Encoding& encoding = {});

} // namespace heldenhaus
