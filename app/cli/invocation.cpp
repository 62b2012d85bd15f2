#include "app/cli/invocation.h"

#include "app/cli/commands.h"
#include "core/files/archetype_file.h"
#include "core/files/setting_file.h"
#include "ui/storage/bundled.h"
#include "ui/storage/campaign/campaign_links.h"
#include "ui/wording/campaign/town_words.h"

#include <QFileInfo>

namespace heldenhaus {
namespace {

bool isSameFile(const QString& one, const QString& other) {
    return QFileInfo::exists(one) && QFileInfo(one) == QFileInfo(other);
}

} // namespace

ExitStatus Invocation::fail(const QString& message) const {
    *err << message << Qt::endl;
    return ExitStatus::Failure;
}

FileResult<> Invocation::checkSource(const QString& path) const {
    if (isSameFile(path, output) && !isSameFile(path, on)) {
        return std::unexpected(aboutFile(path, Tr::tr("The output would overwrite its own source.")));
    }
    return {};
}

FileResult<Character> Invocation::characterIn(const QString& path) const {
    return isBundledPath(path) ? loadAnyArchetype(path, settings->library()) : load(path, readArchetype);
}

bool Invocation::isCampaign(const QString& path) const { return kindOfFile(path, encoding) == FileKind::Campaign; }

FileResult<> Invocation::save(const std::string& text) const {
    if (force || isSameFile(output, on) || !holdsDocument(output)) {
        return writeDocument(output, text);
    }
    const FileResult<> forcible = checkReplaceable(output, text);
    return std::unexpected(forcible ? aboutFile(output, Tr::tr("This file holds work that the command has not read. "
                                                               "Choose another name, or give --force to replace it."))
                                    : forcible.error());
}

FileResult<Campaign> Invocation::campaignIn(const QString& path) const {
    const FileResult<> allowed = checkSource(path);
    auto opened = allowed ? openCampaignFile(path, encoding) : std::unexpected(allowed.error());
    if (!opened) {
        return std::unexpected(opened.error());
    }
    for (const QString& doubt : opened->doubts) {
        *err << aboutFile(path, doubt) << Qt::endl;
    }
    return std::move(opened->campaign);
}

FileResult<std::shared_ptr<const Setting>> Invocation::namedSetting(const SettingId& id) const {
    auto found = settings->named(id);
    return found || files.isEmpty() ? found : std::unexpected(aboutFile(files.front(), found.error()));
}

} // namespace heldenhaus
