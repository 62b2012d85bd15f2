#pragma once

#include "core/base/read_error.h"
#include "core/setting/setting.h"

namespace heldenhaus {

ReadResult<SettingSource> readSetting(std::string_view bytes);
/// Sets a broken entry aside in `unread`, where `readSetting` refuses the whole file.
ReadResult<SettingSource> readSettingInPart(std::string_view bytes);
std::string writeSetting(const SettingSource& source);

} // namespace heldenhaus
