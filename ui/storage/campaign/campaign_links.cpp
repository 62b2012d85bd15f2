#include "ui/storage/campaign/campaign_links.h"

#include "core/base/algorithms.h"
#include "core/campaign/state/links.h"
#include "core/files/campaign/campaign_file.h"
#include "ui/storage/bundled.h"
#include "ui/storage/campaign/pending_transfer.h"
#include "ui/storage/system.h"

#include <QDir>
#include <QRegularExpression>

namespace heldenhaus {
namespace {

/// Without symbolic links, as far as the path exists.
QString realPathOf(const QString& path) {
    const QString absolute = QDir::current().filePath(path);
    for (qsizetype cut = absolute.size(); cut > 0; cut = absolute.lastIndexOf(u'/', cut - 1)) {
        // The slash keeps "C:" from meaning the current folder of that drive.
        const QString start = absolute.left(cut) + (absolute[cut - 1] == u':' ? "/" : "");
        if (const QString real = QFileInfo(start).canonicalFilePath(); !real.isEmpty()) {
            return QDir::cleanPath(real + (real.endsWith(u'/') ? absolute.mid(cut + 1) : absolute.mid(cut)));
        }
    }
    return QDir::cleanPath(absolute);
}

bool liesIn(const QString& path, const QString& folder) {
    return (path + u'/')
        .startsWith(folder.endsWith(u'/') ? folder : folder + u'/',
                    isWindows || isMacOs ? Qt::CaseInsensitive : Qt::CaseSensitive);
}

/// On this system or on Windows.
bool isAbsoluteLink(const QString& link) {
    static const QRegularExpression start(R"(^([A-Za-z]:)?[/\\])");
    return link.contains(start);
}

QString linkFrom(const QString& folder, const QString& link) {
    return isAbsoluteLink(link) ? link : QDir::cleanPath(folder + u'/' + link);
}

QString relativeLink(const QString& link, const QString& folder) {
    const bool isOfAnotherSystem = isWindows && link.startsWith(u'/') && !link.startsWith("//");
    if (!QDir::isAbsolutePath(link) || isOfAnotherSystem) {
        return link;
    }
    // A symbolic link below the campaign's folder stays on the way, as it travels with that folder.
    for (qsizetype cut = link.lastIndexOf(u'/'); cut > 0; cut = link.lastIndexOf(u'/', cut - 1)) {
        if (const QString real = realPathOf(link.left(cut)); liesIn(real, folder)) {
            return QDir(folder).relativeFilePath(real + link.mid(cut));
        }
    }
    const QFileInfo file(link);
    return QDir(folder).relativeFilePath(realPathOf(file.path()) + u'/' + file.fileName());
}

std::optional<std::string> characterNameIn(const QString& path) {
    const FileResult<Character> character = loadArchetype(path);
    return character ? std::optional(character->profile[ProfileField::Name]) : std::nullopt;
}

/// Version 1 stored absolute links, and not where the campaign itself lay. So in a folder that was copied or moved, the
/// file that a link means is at one of the link's tails below the campaign.
class OldLinks {
public:
    explicit OldLinks(const QString& campaignPath)
        : m_folder(realFolderOf(campaignPath)), m_fileName(QFileInfo(realPathOf(campaignPath)).fileName()) {}

    /// One file stays one file, whoever is linked to it.
    QString fileMeantBy(const QString& link, const std::string& name) {
        const auto known = m_found.find(link);
        return known != m_found.end() ? known->second : m_found.emplace(link, search(link, name)).first->second;
    }

    [[nodiscard]] const QStringList& doubts() const { return m_doubts; }

private:
    QString search(const QString& link, const std::string& name) {
        QString stated = linkFrom(m_folder, link);
        const bool exists = QDir::isAbsolutePath(stated) && QFileInfo::exists(stated);
        if (exists && (!isAbsoluteLink(link) || !relativeLink(stated, m_folder).startsWith("../"))) {
            return stated;
        }
        const QString path = u'/' + QDir::cleanPath(QString(link).replace(u'\\', u'/'));
        for (qsizetype cut = 0; cut >= 0; cut = path.indexOf(u'/', cut + 1)) {
            QString beside = QDir::cleanPath(m_folder + path.mid(cut));
            if (liesIn(beside, m_folder) && QFileInfo(beside).isFile() &&
                (!exists || isCopyOf(beside, stated, path.mid(1, std::max<qsizetype>(cut - 1, 0)), name))) {
                return beside;
            }
        }
        return stated;
    }

    /// Two signs speak for a copy: the old folder has a campaign of this name, and the character is the same. One sign
    /// is enough, but leaves a doubt.
    bool isCopyOf(const QString& beside, const QString& stated, const QString& oldFolder, const std::string& name) {
        if (QFileInfo(beside) == QFileInfo(stated)) {
            return true;
        }
        const bool hasOriginal = QFileInfo(oldFolder + u'/' + m_fileName).isFile();
        const std::optional<std::string> besideName = characterNameIn(beside);
        const bool isSame =
            besideName && (besideName == characterNameIn(stated) || (!name.empty() && besideName == name));
        if (hasOriginal != isSame) {
            m_doubts << aboutLinked(name, Tr::tr("Two files fit this link. %1 was taken, and not %2.")
                                              .arg(QDir::toNativeSeparators(beside), QDir::toNativeSeparators(stated)));
        }
        return hasOriginal || isSame;
    }

    QString m_folder;
    QString m_fileName;
    std::map<QString, QString> m_found;
    QStringList m_doubts;
};

void anchorLink(std::string& link, const QStringList& files) {
    const QString given = toQString(link);
    if (given.isEmpty() || isAbsoluteLink(given)) {
        return;
    }
    QStringList places;
    for (const QString& file : files) {
        places << linkFrom(realFolderOf(file), given);
    }
    // Scripts for version 1 could count on a file of that name beside the campaign.
    places << linkFrom(realFolderOf(files.front()), QFileInfo(given).fileName());
    const auto found = std::ranges::find_if(places, [](const QString& place) { return QFileInfo(place).isFile(); });
    link = (found != places.end() ? *found : places.front()).toStdString();
}

} // namespace

QString realFolderOf(const QString& path) { return QFileInfo(realPathOf(path)).path(); }

FileResult<OpenedCampaign> openCampaignFile(const QString& path, const Encoding& encoding) {
    return openCampaignFile(path, path, encoding);
}

FileResult<OpenedCampaign> openCampaignFile(const QString& path, const QString& home, const Encoding& encoding) {
    const auto open = [&](const std::string& stored) -> ReadResult<OpenedCampaign> {
        const std::optional<std::string> newer = campaignAfterTransfer(path, readFile(path).value_or(""));
        const std::string& text = newer ? *newer : stored;
        ReadResult<Campaign> campaign = readCampaign(text);
        if (!campaign) {
            return std::unexpected(campaign.error());
        }
        const QString folder = realFolderOf(home);
        const bool isOld = readHeader(text).value_or(FileHeader()).version == 1;
        OldLinks oldLinks(home);
        forEachLink(*campaign, [&](const std::string& name, std::string& link) {
            link =
                (isOld ? oldLinks.fileMeantBy(toQString(link), name) : linkFrom(folder, toQString(link))).toStdString();
        });
        return OpenedCampaign{.campaign = *std::move(campaign), .doubts = oldLinks.doubts()};
    };
    return loadFile(path, open, encoding);
}

std::string campaignTextFor(Campaign campaign, const QString& path) {
    const QString folder = realFolderOf(path);
    forEachLink(campaign, [&](const std::string& /*name*/, std::string& link) {
        link = relativeLink(toQString(link), folder).toStdString();
    });
    return writeCampaign(campaign);
}

QString storedLink(const std::string& link, const QString& path) {
    return path.isEmpty() || isBundledPath(toQString(link)) ? toQString(link)
                                                            : relativeLink(toQString(link), realFolderOf(path));
}

void anchorLinks(CampaignStep& step, QStringList files) {
    files.removeAll(QString());
    visitStep(Overloaded{[&](SetParty& party) {
                             for (PartyMember& member : party.members) {
                                 anchorLink(member.archetype, files);
                             }
                         },
                         [&](AddEncounter& encounter) {
                             for (RequestedContingent& each : encounter.members) {
                                 anchorLink(each.archetype, files);
                             }
                         },
                         [&](auto& what) {
                             if constexpr (requires { what.notables; }) {
                                 for (Notable& notable :
                                      what.notables ? std::span(*what.notables) : std::span<Notable>()) {
                                     anchorLink(notable.archetype, files);
                                 }
                             }
                             if constexpr (requires { what.archetype; }) {
                                 if (what.archetype) {
                                     anchorLink(*what.archetype, files);
                                 }
                             }
                         }},
              step);
}

QString aboutLinked(const std::string& name, const QString& message) {
    return name.empty() ? message : toQString(name) + ": " + message;
}

} // namespace heldenhaus
