#pragma once

#include <QByteArrayView>
#include <QString>

#include <optional>

namespace heldenhaus {

// Qt for Windows comes without ICU, and so knows only Unicode. The system has the other encodings.

/// Nothing if Windows has no code page of that name, or the bytes are not text in it, and on any other system.
std::optional<QString> decodedByWindows(const QByteArray& name, QByteArrayView bytes);

} // namespace heldenhaus
