#include "ui/storage/file_io.h"

#include "core/formats/archetype_file.h"
#include "core/formats/campaign_file.h"
#include "core/formats/setting_file.h"
#include "core/formats/text_decoding.h"
#include "ui/storage/campaign_links.h"
#include "ui/storage/staged_file.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QFileInfo>
#include <QRegularExpression>

namespace heldenhaus {

namespace {

std::optional<ReadError> newerVersionIn(const std::string& bytes) {
    const auto errorOf = [](const auto& read) { return read ? ReadError() : read.error(); };
    ReadError error = errorOf(readArchetype(bytes));
    if (error.problem == ReadProblem::OtherFormat) {
        error = errorOf(readCampaign(bytes));
    }
    if (error.problem == ReadProblem::OtherFormat) {
        error = errorOf(readSetting(bytes));
    }
    return error.problem == ReadProblem::NewerVersion ? std::optional(error) : std::nullopt;
}

/// "archetype", "campaign" or "setting", even if the file is damaged further on. Empty for any other text.
QString documentKindOf(const std::string& bytes) {
    static const QRegularExpression format(R"re("format"\s*:\s*"heldenhaus-(archetype|campaign|setting)")re",
                                           QRegularExpression::CaseInsensitiveOption);
    return format.match(toQString(decodeText(bytes))).captured(1).toLower();
}

std::unexpected<QString> refusalToReplace(const QString& path) {
    return std::unexpected(aboutFile(
        path, Tr::tr("This file holds a character, a campaign or a setting, and would be lost. Choose another name.")));
}

FileResult<> backUp(const QString& path, const std::string& replacement) {
    const FileResult<std::string> old = QFileInfo(path).isFile() ? readFile(path) : std::string();
    if (!old) {
        return std::unexpected(old.error());
    }
    if (old->empty() || *old == replacement) {
        return {};
    }
    if (const std::optional<ReadError> newer = newerVersionIn(*old)) {
        return std::unexpected(readErrorText(path, *newer));
    }
    if (const QString kind = documentKindOf(*old); !kind.isEmpty() && kind != documentKindOf(replacement)) {
        return refusalToReplace(path);
    }
    StagedFile backup(withEnding(path, ".bak"));
    if (auto written = backup.write(*old); !written) {
        return written;
    }
    // As private as the original, but replaceable.
    backup.setPermissions(QFile::permissions(path) | QFile::WriteOwner);
    return backup.commit();
}

} // namespace

FileResult<std::string> readFile(const QString& path) {
    const auto failure = [&](const QString& cause) { return std::unexpected(aboutFile(path, cause)); };
    if (const QFileInfo info(path); !info.exists() || info.isDir()) {
        return failure(info.isDir() ? Tr::tr("This is a folder, not a file.") : Tr::tr("There is no such file."));
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return failure(Tr::tr("The file cannot be read: %1").arg(file.errorString()));
    }
    std::string bytes;
    constexpr qint64 chunkSize = 1 << 16;
    while (std::max(bytes.size(), static_cast<std::size_t>(file.size())) <= mostFileBytes) {
        const QByteArray chunk = file.read(chunkSize);
        if (file.error() != QFileDevice::NoError) {
            return failure(Tr::tr("The file cannot be read: %1").arg(file.errorString()));
        }
        if (chunk.isEmpty()) {
            return bytes;
        }
        bytes.append(chunk.constData(), static_cast<std::size_t>(chunk.size()));
    }
    return std::unexpected(readErrorText(path, {.problem = ReadProblem::TooLarge}));
}

QByteArray fingerprintOf(const std::string& bytes) {
    return QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha1).toHex();
}

FileResult<> writeFile(const QString& path, QByteArrayView bytes) {
    StagedFile file(path);
    const FileResult<> written = file.write(bytes);
    return written ? file.commit() : written;
}

FileResult<> writeExport(const QString& path, QByteArrayView bytes) {
    static const QRegularExpression ownSuffix(R"(\.(hero|campaign|setting)(\.bak)?$)",
                                              QRegularExpression::CaseInsensitiveOption);
    // The suffix protects a file that is too damaged to tell its kind.
    if (const QFileInfo old(path);
        old.isFile() && old.size() > 0 &&
        (path.contains(ownSuffix) || !documentKindOf(readFile(path).value_or("")).isEmpty())) {
        return refusalToReplace(path);
    }
    return writeFile(path, bytes);
}

FileResult<> writeDocument(const QString& path, const std::string& text) {
    if (text.size() > mostFileBytes) {
        return std::unexpected(readErrorText(path, {.problem = ReadProblem::TooLarge}));
    }
    // Staged first, so that a save that fails leaves the older backup too.
    StagedFile file(path);
    if (auto written = file.write(text); !written) {
        return written;
    }
    const FileResult<> backedUp = backUp(path, text);
    return backedUp ? file.commit() : backedUp;
}

FileResult<Character> loadArchetype(const QString& path) { return loadFile(path, readArchetype); }

FileResult<> saveArchetype(const QString& path, const Character& character) {
    return writeDocument(path, writeArchetype(character));
}

FileResult<Campaign> loadCampaign(const QString& path) {
    auto opened = openCampaignFile(path);
    return opened ? FileResult<Campaign>(std::move(opened->campaign)) : std::unexpected(opened.error());
}

FileResult<> saveCampaign(const QString& path, const Campaign& campaign) {
    return writeDocument(path, campaignTextFor(campaign, path));
}

bool isCampaignFile(const QString& path) {
    const auto bytes = QFileInfo(path).isFile() ? readFile(path) : std::string();
    const bool hasSuffix = path.endsWith(".campaign", Qt::CaseInsensitive);
    if (!bytes || !decodeText(*bytes).contains("heldenhaus-")) {
        return hasSuffix;
    }
    const auto campaign = readCampaign(*bytes);
    // Damaged JSON does not tell its format, so then the suffix must.
    return campaign ||
           (campaign.error().problem != ReadProblem::OtherFormat && (hasSuffix || !campaign.error().place.empty()));
}

bool isArchetypeFile(const QString& path) {
    const auto bytes = QFileInfo(path).isFile() ? readFile(path) : std::string();
    return path.endsWith(".hero", Qt::CaseInsensitive) ||
           (bytes && decodeText(*bytes).contains("heldenhaus-archetype"));
}

QStringList filesAmong(const QStringList& paths, const QStringList& patterns) {
    QStringList files;
    for (const QString& path : paths) {
        QStringList found;
        for (QDirIterator walk(path, patterns, QDir::Files, QDirIterator::Subdirectories); walk.hasNext();) {
            found << walk.next();
        }
        found.sort();
        files << (QFileInfo(path).isDir() ? found : QStringList{path});
    }
    return files;
}

FileResult<> makeFolder(const QString& path) {
    return QDir().mkpath(path) ? FileResult<>()
                               : std::unexpected(aboutFile(path, Tr::tr("The folder cannot be made.")));
}

} // namespace heldenhaus
