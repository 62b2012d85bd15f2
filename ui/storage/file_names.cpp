#include "ui/storage/file_names.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QTextBoundaryFinder>

namespace heldenhaus {

namespace {

/// What common file systems allow, in bytes.
constexpr qsizetype longestFileName = 255;

QString cutToBytes(const QString& text, qsizetype mostBytes) {
    QString kept = text.left(mostBytes + 1);
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, kept);
    characters.toEnd();
    // Half a surrogate pair at the end may count as no bytes.
    while (std::max(kept.size(), kept.toUtf8().size()) > mostBytes) {
        kept.truncate(characters.toPreviousBoundary());
    }
    return kept;
}

} // namespace

QString asFileName(const QString& name) {
    static const QRegularExpression forbidden(R"([\\/:*?"<>|\x00-\x1f])");
    constexpr qsizetype mostBytes = 120;
    // Windows takes these for devices, whatever ending follows.
    static const QRegularExpression device(R"(^([. ]*(?:con|prn|aux|nul|(?:com|lpt)[\d¹²³]))(?= *(\.|$)))",
                                           QRegularExpression::CaseInsensitiveOption);
    return cutToBytes(QString(name).replace(forbidden, " ").simplified().replace(device, R"(\1_)"), mostBytes)
        .trimmed();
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

QString withEnding(const QString& path, const QString& ending) {
    if (hasRoomInName(path, ending.toUtf8().size())) {
        return path + ending;
    }
    // The hash keeps two names apart that differ only in the part that is cut off.
    const QFileInfo file(path);
    const QByteArray hash = QCryptographicHash::hash(file.fileName().toUtf8(), QCryptographicHash::Sha1).toHex();
    return file.dir().filePath(asFileName(file.fileName()) + u'~' + QString::fromLatin1(hash.left(8)) + ending);
}

bool hasRoomInName(const QString& path, qsizetype bytes) {
    return QFileInfo(path).fileName().toUtf8().size() + bytes <= longestFileName;
}

} // namespace heldenhaus
