#include "ui/storage/staged_file.h"

#include "ui/storage/system.h"
#include "ui/wording/language.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QThread>

#include <filesystem>

namespace heldenhaus {

namespace {

/// QSaveFile adds seven bytes to a name, so a file whose name has no room for them is saved under a shorter one first.
QString firstPathFor(const QString& path) { return hasRoomInName(path, 7) ? path : withEnding(path, ".saving"); }

} // namespace

StagedFile::StagedFile(const QString& path)
    : m_path(path), m_target(QFileInfo::exists(path) ? QFileInfo(path).canonicalFilePath() : path),
      m_file(firstPathFor(m_target)) {}

std::unexpected<QString> StagedFile::failure(const QString& cause) const {
    return std::unexpected(aboutFile(m_path, Tr::tr("The file cannot be written: %1").arg(cause)));
}

FileResult<> StagedFile::write(QByteArrayView bytes) {
    m_bytes = bytes.toByteArray();
    return stage();
}

FileResult<> StagedFile::stage() {
    QByteArrayView bytes = m_bytes;
    const QFileInfo old(m_target);
    if (old.exists() && !old.isFile()) {
        return failure(Tr::tr("This is not an ordinary file."));
    }
    if (old.exists() && !old.isWritable()) {
        return failure(Tr::tr("It is write-protected."));
    }
    if (!m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        return failure(m_file.errorString());
    }
    // A write that falls short has no cause, and commit() would accept it. Writing the rest brings the cause out.
    while (!bytes.isEmpty()) {
        const qint64 count = m_file.write(bytes.data(), bytes.size());
        if (count <= 0) {
            return failure(m_file.errorString());
        }
        bytes = bytes.sliced(count);
    }
    if (m_permissions || old.exists()) {
        m_file.setPermissions(m_permissions.value_or(old.permissions()));
    }
    return {};
}

FileResult<> StagedFile::commit() {
    // On Windows no file can be replaced while a virus scanner or a sync tool looks at it, which soon passes.
    const QDeadlineTimer patience(std::chrono::seconds(isWindows ? 3 : 0));
    while (!m_file.commit()) {
        if (patience.hasExpired()) {
            return failure(m_file.errorString());
        }
        QThread::msleep(100);
        if (auto staged = stage(); !staged) {
            return staged;
        }
    }
    std::error_code error;
    if (m_file.fileName() != m_target) {
        std::filesystem::rename(m_file.fileName().toStdU16String(), m_target.toStdU16String(), error);
    }
    if (error) {
        QFile::remove(m_file.fileName());
        return failure(QString::fromStdString(error.message()));
    }
    return {};
}

} // namespace heldenhaus
