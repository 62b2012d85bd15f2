#pragma once

#include "ui/storage/setting_store.h"

namespace heldenhaus {

/// Where a pack keeps its settings, below the campaign's folder.
inline QString packedSettingsFolder() { return "settings"; }

struct NeededSetting {
    SettingId id;
    /// Nothing if it is neither installed nor beside the campaign.
    std::optional<SettingSource> source;
    /// Its file beside the campaign, if it is not installed.
    QString beside;
};

/// The user settings among `ids` and those that they extend, each after its base. `campaignPath` may be empty.
std::vector<NeededSetting> neededSettings(const std::set<SettingId>& ids, const QString& campaignPath,
                                          const SettingStore& store);

/// Those that the campaign or its characters need, and that lie beside it but are not installed.
std::vector<NeededSetting> settingsToOffer(const Campaign& campaign, const QString& path, const SettingStore& store);

} // namespace heldenhaus
