#include "ui/storage/campaign/campaign_pack.h"

#include "core/campaign/state/links.h"
#include "core/files/archetype_file.h"
#include "core/files/campaign/campaign_file.h"
#include "core/files/setting_file.h"
#include "ui/storage/campaign/campaign_links.h"
#include "ui/storage/campaign/campaign_settings.h"
#include "ui/wording/campaign/town_words.h"

#include <QDir>
#include <QRegularExpression>

namespace heldenhaus {
namespace {

/// A pack's files before they are written, by their paths within it.
class PackFiles {
public:
    /// Names differ in more than their case, which the other game master's system may ignore.
    QString freshName(const QString& folder, const QString& name, const QString& suffix) {
        static const QRegularExpression hiding("^[. ]+");
        const QString base = asFileName(name).remove(hiding);
        const QString stem = (folder.isEmpty() ? folder : folder + u'/') + (base.isEmpty() ? "_" : base);
        QString path = stem + suffix;
        for (int count = 2; !m_taken.insert(path.toCaseFolded()).second; ++count) {
            path = stem + u'-' + QString::number(count) + suffix;
        }
        return path;
    }

    void add(const QString& name, std::string text) { m_files.emplace_back(name, std::move(text)); }

    [[nodiscard]] FileResult<> writeInto(const QDir& folder) const {
        QStringList paths;
        for (const auto& [name, text] : m_files) {
            const QString path = folder.filePath(name);
            const FileResult<> made = makeFolder(QFileInfo(path).path());
            if (auto written = made ? writeDocument(path, text) : made; !written) {
                takeBack(paths, folder);
                return written;
            }
            paths << path;
        }
        return {};
    }

private:
    static void takeBack(const QStringList& paths, const QDir& folder) {
        for (const QString& path : paths) {
            QFile::remove(path);
        }
        for (const QString& subfolder : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            folder.rmdir(subfolder);
        }
    }

    std::set<QString> m_taken;
    std::vector<std::pair<QString, std::string>> m_files;
};

/// Also points the campaign's links at the copies, even of what is missing. Gives the characters' settings.
std::set<SettingId> packCharacters(PackOrder& order, PackFiles& files, Pack& pack) {
    std::set<SettingId> settings;
    std::map<QString, QString> copies;
    forEachLink(order.campaign, [&](const std::string& name, std::string& link) {
        const QString path = toQString(link);
        QString& copy = copies[QFileInfo::exists(path) ? QFileInfo(path).canonicalFilePath() : path];
        if (copy.isEmpty()) {
            copy = files.freshName("characters", QFileInfo(path.section(u'\\', -1)).completeBaseName(), ".hero");
            if (const FileResult<Character> character = order.characterAt(path)) {
                files.add(copy, writeArchetype(*character));
                settings.insert(character->rules.id);
                ++pack.characters;
            } else {
                pack.missing << Tr::tr("Not packed: %1").arg(aboutLinked(name, character.error()));
            }
        }
        link = copy.toStdString();
    });
    return settings;
}

} // namespace

QString Pack::summary() const {
    return Tr::tr("Packed as %1. Characters: %2, settings: %3, missing: %4")
        .arg(QDir::toNativeSeparators(path), QString::number(characters), QString::number(settings),
             QString::number(missing.size()));
}

FileResult<Pack> packCampaign(PackOrder order, const SettingStore& store) {
    const QDir folder(order.folder);
    if (folder.exists() && !folder.isEmpty(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot)) {
        return std::unexpected(aboutFile(order.folder, Tr::tr("This folder is not empty. Name a new or empty one.")));
    }
    Pack pack;
    PackFiles files;
    std::set<SettingId> settings = packCharacters(order, files, pack);
    settings.insert(order.campaign.setting);
    for (const NeededSetting& setting : neededSettings(settings, order.path, store)) {
        const QString id = toQString(setting.id.str());
        if (setting.source) {
            files.add(files.freshName(packedSettingsFolder(), id, ".setting"), writeSetting(*setting.source));
            ++pack.settings;
        } else {
            pack.missing << Tr::tr("Not packed: %1").arg(Tr::tr("The setting “%1” is not installed").arg(id));
        }
    }
    const QString name = files.freshName(
        {}, order.path.isEmpty() ? campaignName(order.campaign) : QFileInfo(order.path).completeBaseName(),
        ".campaign");
    files.add(name, writeCampaign(order.campaign));
    if (const auto written = files.writeInto(folder); !written) {
        return std::unexpected(written.error());
    }
    pack.path = folder.filePath(name);
    return pack;
}

} // namespace heldenhaus
