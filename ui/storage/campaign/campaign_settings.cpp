#include "ui/storage/campaign/campaign_settings.h"

#include "core/campaign/state/links.h"
#include "core/files/setting_file.h"
#include "ui/storage/campaign/campaign_links.h"

#include <QDir>

namespace heldenhaus {
namespace {

using SettingsById = std::map<SettingId, NeededSetting>;

/// Of two files with one id, the later revision counts.
SettingsById uninstalledBeside(const QString& campaignPath, const SettingStore& store) {
    SettingsById found;
    if (campaignPath.isEmpty()) {
        return found;
    }
    const QDir folder(realFolderOf(campaignPath));
    for (const QDir& place : {folder, QDir(folder.filePath(packedSettingsFolder()))}) {
        for (const QFileInfo& file : place.entryInfoList({"*.setting"}, QDir::Files, QDir::Name)) {
            const auto source = loadFile(file.filePath(), readSettingInPart);
            if (!source || store.library().source(source->own.id) != nullptr) {
                continue;
            }
            NeededSetting& known = found[source->own.id];
            if (!known.source || known.source->own.revision < source->own.revision) {
                known = {.id = source->own.id, .source = *source, .beside = file.filePath()};
            }
        }
    }
    return found;
}

std::vector<NeededSetting> withBases(const std::set<SettingId>& ids, const SettingsById& beside,
                                     const SettingStore& store) {
    std::vector<NeededSetting> needed;
    std::set<SettingId> seen;
    for (SettingId id : ids) {
        const auto place = std::ssize(needed);
        while (!id.empty() && !store.isBuiltIn(id) && seen.insert(id).second) {
            NeededSetting setting = beside.contains(id) ? beside.at(id) : NeededSetting{.id = id};
            if (const SettingSource* installed = store.library().source(id)) {
                setting.source = *installed;
            }
            id = setting.source ? setting.source->extends : SettingId();
            needed.insert(needed.begin() + place, std::move(setting));
        }
    }
    return needed;
}

} // namespace

std::vector<NeededSetting> neededSettings(const std::set<SettingId>& ids, const QString& campaignPath,
                                          const SettingStore& store) {
    return withBases(ids, uninstalledBeside(campaignPath, store), store);
}

std::vector<NeededSetting> settingsToOffer(const Campaign& campaign, const QString& path, const SettingStore& store) {
    const SettingsById beside = uninstalledBeside(path, store);
    if (beside.empty()) {
        return {};
    }
    std::set<std::string> links;
    forEachLink(campaign, [&](const std::string& /*name*/, const std::string& link) { links.insert(link); });
    std::set<SettingId> ids{campaign.setting};
    for (const std::string& link : links) {
        if (const auto character = loadArchetype(toQString(link))) {
            ids.insert(character->rules.id);
        }
    }
    std::vector<NeededSetting> needed = withBases(ids, beside, store);
    std::erase_if(needed, [](const NeededSetting& setting) { return setting.beside.isEmpty(); });
    return needed;
}

} // namespace heldenhaus
