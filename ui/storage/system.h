#pragma once

#include <QOperatingSystemVersion>
#include <QString>

namespace heldenhaus {

inline constexpr bool isWindows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;
inline constexpr bool isMacOs = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS;

/// Where the user's own settings, layouts or recovery files lie. `XDG_DATA_HOME` moves them on any system.
QString userFolder(const QString& name);

} // namespace heldenhaus
