#include "ui/storage/file_io.h"

#include "core/files/archetype_file.h"
#include "core/files/campaign/campaign_file.h"
#include "core/files/setting_file.h"
#include "ui/storage/campaign/campaign_links.h"
#include "ui/storage/staged_file.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QFileInfo>

namespace heldenhaus {

namespace {

/// Our header is ASCII, so it can be read in a file whose encoding nobody has named.
std::optional<FileHeader> headerOf(const QString& path, const Encoding& encoding = {}) {
    const std::string bytes = QFileInfo(path).isFile() ? readFile(path).value_or("") : "";
    return readHeader(decodedText(bytes, encoding).value_or(bytes));
}

std::unexpected<QString> refusalToReplace(const QString& path) {
    return std::unexpected(aboutFile(path, Tr::tr("This file holds a character, a campaign, a setting or a layout, and "
                                                  "would be lost. Choose another name.")));
}

FileResult<> backUp(const QString& path, const std::string& replacement) {
    const FileResult<std::string> old = QFileInfo(path).isFile() ? readFile(path) : std::string();
    if (!old) {
        return std::unexpected(old.error());
    }
    if (old->empty() || *old == replacement) {
        return {};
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

FileResult<std::string> readText(const QString& path, const Encoding& encoding) {
    const FileResult<std::string> bytes = readFile(path);
    if (!bytes) {
        return std::unexpected(bytes.error());
    }
    if (std::optional<std::string> text = decodedText(*bytes, encoding)) {
        return *std::move(text);
    }
    return std::unexpected(
        readErrorText(path, {.problem = ReadProblem::NotUtf8, .expected = encoding.name.toStdString()}));
}

std::optional<FileKind> kindOfFile(const QString& path, const Encoding& encoding) {
    if (const std::optional<FileHeader> header = headerOf(path, encoding)) {
        return header->kind;
    }
    for (const auto& [suffix, kind] : {std::pair{".hero", FileKind::Archetype},
                                       {".campaign", FileKind::Campaign},
                                       {".setting", FileKind::Setting},
                                       {".layout", FileKind::Layout}}) {
        if (path.endsWith(suffix, Qt::CaseInsensitive) ||
            path.endsWith(suffix + QString(".bak"), Qt::CaseInsensitive)) {
            return kind;
        }
    }
    return std::nullopt;
}

bool holdsDocument(const QString& path) {
    const QFileInfo file(path);
    return file.isFile() && file.size() > 0 && kindOfFile(path).has_value();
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
    return holdsDocument(path) ? refusalToReplace(path) : writeFile(path, bytes);
}

FileResult<> checkReplaceable(const QString& path, const std::string& text) {
    const std::optional<FileHeader> old = headerOf(path);
    if (!old) {
        return {};
    }
    const std::optional<FileHeader> fresh = readHeader(text);
    if (!fresh || fresh->kind != old->kind) {
        return refusalToReplace(path);
    }
    if (old->version > fresh->version) {
        return std::unexpected(readErrorText(path, {.problem = ReadProblem::NewerVersion,
                                                    .found = std::to_string(old->version),
                                                    .expected = std::to_string(fresh->version)}));
    }
    return {};
}

FileResult<> writeDocument(const QString& path, const std::string& text) {
    if (text.size() > mostFileBytes) {
        return std::unexpected(readErrorText(path, {.problem = ReadProblem::TooLarge}));
    }
    if (auto allowed = checkReplaceable(path, text); !allowed) {
        return allowed;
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

FileResult<> saveCampaign(const QString& path, const Campaign& campaign) {
    return writeDocument(path, campaignTextFor(campaign, path));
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
