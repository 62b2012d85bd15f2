#pragma once

#include "core/files/setting_file.h"
#include "core/setting/setting_library.h"

#include <QString>

namespace heldenhaus::tests {

const Setting& builtIn(const std::string& id);

/// The file of a setting "home" that extends "heldenhaus", with further members.
std::string homeFile(const std::string& members);
SettingSource homeSource(const std::string& members);
Setting homeSetting(const std::string& members);

/// The bytes of a file in `tests/samples`.
std::string sample(const QString& name);

inline QString text(std::string_view utf8) { return QString::fromStdString(std::string(utf8)); }

} // namespace heldenhaus::tests
