#pragma once

#include "core/base/read_error.h"
#include "core/setting/setting_check.h"
#include "ui/wording/character/rule_words.h"

namespace heldenhaus {

/// Names the file, the place in it and the cause.
QString readErrorText(const QString& path, const ReadError& error);

/// Names the place in the setting and the cause.
QString settingFindingText(const SettingFinding& finding, const RuleWords& words);

QString unreadEntryText(const QString& path, const UnreadEntry& unread);
/// "path: message".
QString aboutFile(const QString& path, const QString& message);

QString changedOnDiskText(const QString& path);

} // namespace heldenhaus
