#pragma once

#include "core/campaign/campaign.h"
#include "core/setting/setting_library.h"
#include "ui/storage/file_io.h"

namespace heldenhaus {

/// Played from its script, in the current language.
Campaign sampleCampaign(const SettingLibrary& settings);

/// Their paths among the program's resources.
QStringList bundledArchetypes();
/// A file, or a bundled archetype, which is built from its script in the current language.
FileResult<Character> loadAnyArchetype(const QString& path);

/// Today, where the user lives.
RealDay realToday();

} // namespace heldenhaus
