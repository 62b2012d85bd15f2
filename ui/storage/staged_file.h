#pragma once

#include "ui/storage/file_io.h"

#include <QFile>
#include <QSaveFile>

namespace heldenhaus {

/// A file's next version. It is written beside the file, which stays as it is until `commit`.
class StagedFile {
public:
    explicit StagedFile(const QString& path);

    FileResult<> write(QByteArrayView bytes);
    /// Where the file system knows permissions.
    void setPermissions(QFile::Permissions permissions) { m_file.setPermissions(m_permissions.emplace(permissions)); }
    FileResult<> commit();

private:
    FileResult<> stage();

    [[nodiscard]] std::unexpected<QString> failure(const QString& cause) const;

    QString m_path;
    /// The file itself, where the path is a link.
    QString m_target;
    QSaveFile m_file;
    // For staging it again, as a failed commit discards what was staged.
    QByteArray m_bytes;
    std::optional<QFile::Permissions> m_permissions;
};

} // namespace heldenhaus
