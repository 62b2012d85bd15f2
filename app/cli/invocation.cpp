#include "app/cli/commands.h"
#include "core/formats/setting_file.h"
#include "ui/storage/bundled.h"
#include "ui/storage/campaign_links.h"
#include "ui/wording/town_words.h"

namespace heldenhaus {

ExitStatus Invocation::fail(const QString& message) const {
    *err << message << Qt::endl;
    return ExitStatus::Failure;
}

FileResult<Campaign> Invocation::campaignIn(const QString& path) const {
    auto opened = openCampaignFile(path);
    if (!opened) {
        return std::unexpected(opened.error());
    }
    for (const QString& doubt : opened->doubts) {
        *err << aboutFile(path, doubt) << Qt::endl;
    }
    useCurrencyOf(opened->campaign);
    return std::move(opened->campaign);
}

QString Invocation::installedSettings() const {
    QStringList ids;
    for (const auto& each : settings->library().settings()) {
        ids << toQString(each->id.str());
    }
    return joined(ids);
}

FileResult<std::shared_ptr<const Setting>> Invocation::namedSetting(const SettingId& id) const {
    if (auto found = settings->library().findNamed(id.empty() ? defaultSettingId().str() : id.str())) {
        return found;
    }
    const QString message =
        Tr::tr("There is no setting “%1”. Installed are: %2.").arg(toQString(id.str()), installedSettings());
    return std::unexpected(files.isEmpty() ? message : aboutFile(files.front(), message));
}

std::shared_ptr<const Setting> Invocation::settingOf(const Character& character) const {
    const auto installed = settings->library().find(character.rules.id);
    return installed ? installed : std::make_shared<const Setting>(character.rules);
}

} // namespace heldenhaus
