#include "ui/window/campaign_handover.h"

#include "ui/kit/widgets/controls.h"
#include "ui/settings/settings_dialog.h"
#include "ui/storage/campaign/campaign_pack.h"
#include "ui/storage/campaign/campaign_settings.h"

#include <QDir>

namespace heldenhaus {

QString askToPack(const Workspace& workspace, QWidget* parent) {
    const QString place = askFolder(parent, Tr::tr("Where shall the packed folder be made?"));
    if (place.isEmpty()) {
        return {};
    }
    const CampaignDocument& document = workspace.campaign();
    const FileResult<Pack> pack =
        packCampaign({.campaign = document.campaign(),
                      .path = document.path(),
                      .folder = unusedPath(place, document.title(), {}),
                      .characterAt = [&](const QString& path) { return workspace.characterAt(path); }},
                     workspace.settings());
    showFailures(parent, pack ? pack->missing : QStringList{pack.error()});
    return pack ? Tr::tr("%1. Hand on the whole folder.").arg(pack->summary()) : QString();
}

void offerSettingsBeside(Workspace& workspace, QWidget* parent) {
    const CampaignDocument& document = workspace.campaign();
    QStringList files;
    for (const NeededSetting& setting : settingsToOffer(document.campaign(), document.path(), workspace.settings())) {
        files << setting.beside;
    }
    QStringList shownFiles;
    std::ranges::transform(files, std::back_inserter(shownFiles), QDir::toNativeSeparators);
    if (files.isEmpty() ||
        !askToGoAhead(parent, Tr::tr("Import a setting"),
                      Tr::tr("The campaign or its characters need settings that lie beside it and are not installed:"),
                      Tr::tr("Install"), shownFiles)) {
        return;
    }
    for (const QString& file : files) {
        importSetting(file, workspace.settings(), parent);
    }
}

} // namespace heldenhaus
