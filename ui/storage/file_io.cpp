#include "ui/storage/file_io.h"

#include "core/formats/archetype_file.h"
#include "core/formats/campaign_file.h"
#include "core/formats/setting_file.h"
#include "core/formats/text_decoding.h"

#include <QDirIterator>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>

namespace heldenhaus {

namespace {

std::optional<ReadError> newerVersionIn(const std::string& bytes) {
    const auto errorOf = [](const auto& read) { return read ? ReadError() : read.error(); };
    ReadError error = errorOf(readArchetype(bytes));
    error = error.problem == ReadProblem::OtherFormat ? errorOf(readCampaign(bytes)) : error;
    error = error.problem == ReadProblem::OtherFormat ? errorOf(readSetting(bytes)) : error;
    return error.problem == ReadProblem::NewerVersion ? std::optional(error) : std::nullopt;
}

std::unexpected<QString> writeFailure(const QString& path, const QString& cause) {
    return std::unexpected(aboutFile(path, Tr::tr("The file cannot be written: %1").arg(cause)));
}

/// Writes beside the file, which stays as it is until `commit`.
FileResult<> stage(QSaveFile& file, QByteArrayView bytes) {
    if (const QFileInfo info(file.fileName()); info.exists() && !info.isFile()) {
        return writeFailure(file.fileName(), Tr::tr("This is not an ordinary file."));
    }
    // commit() can succeed after a short write, so the count and the flush are checked first.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), bytes.size()) != bytes.size() || !file.flush()) {
        return writeFailure(file.fileName(), file.errorString());
    }
    return {};
}

FileResult<> commit(QSaveFile& file) {
    return file.commit() ? FileResult<>() : writeFailure(file.fileName(), file.errorString());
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
    QSaveFile backup(path + ".bak");
    const FileResult<> staged = stage(backup, *old);
    // As private as the original, but replaceable. Some file systems know no permissions.
    std::ignore = staged && backup.setPermissions(QFile::permissions(path) | QFile::WriteOwner);
    return staged ? commit(backup) : staged;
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

FileResult<> writeFile(const QString& path, QByteArrayView bytes) {
    QSaveFile file(path);
    const FileResult<> staged = stage(file, bytes);
    return staged ? commit(file) : staged;
}

FileResult<> writeDocument(const QString& path, const std::string& text) {
    if (text.size() > mostFileBytes) {
        return std::unexpected(readErrorText(path, {.problem = ReadProblem::TooLarge}));
    }
    // Staged first, so that a save that fails leaves the older backup too.
    QSaveFile file(path);
    const FileResult<> staged = stage(file, text);
    const FileResult<> backedUp = staged ? backUp(path, text) : staged;
    return backedUp ? commit(file) : backedUp;
}

FileResult<Character> loadArchetype(const QString& path) { return loadFile(path, readArchetype); }

FileResult<> saveArchetype(const QString& path, const Character& character) {
    return writeDocument(path, writeArchetype(character));
}

FileResult<Campaign> loadCampaign(const QString& path) { return loadFile(path, readCampaign); }

FileResult<> saveCampaign(const QString& path, const Campaign& campaign) {
    return writeDocument(path, writeCampaign(campaign));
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

QString resolveLink(const std::string& link, const QString& documentPath) {
    const QString path = toQString(link);
    const QString beside = QFileInfo(documentPath).absolutePath() + u'/' + QFileInfo(path).fileName();
    return !QFileInfo::exists(path) && !documentPath.isEmpty() && QFileInfo::exists(beside) ? beside : path;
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

QString unusedPath(const QString& folder, const QString& name, const QString& suffix) {
    static const QRegularExpression hiding("^[. ]+");
    const QString base = asFileName(name).remove(hiding);
    const QString stem = QDir(folder).filePath(base.isEmpty() ? "_" : base);
    QString path = stem + suffix;
    for (int number = 2; QFileInfo::exists(path); ++number) {
        path = stem + u'-' + QString::number(number) + suffix;
    }
    return path;
}

QString asFileName(const QString& name) {
    static const QRegularExpression forbidden(R"([\\/:*?"<>|\x00-\x1f])");
    return QString(name).replace(forbidden, " ").simplified().left(80);
}

} // namespace heldenhaus
