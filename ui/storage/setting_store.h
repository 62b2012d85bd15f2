#pragma once

#include "core/bundled/bundled.h"
#include "ui/storage/file_io.h"

#include <QObject>

namespace heldenhaus {

/// The built-in settings and those in the user's data folder.
class SettingStore : public QObject {
    Q_OBJECT

public:
    explicit SettingStore(QString folder = defaultFolder());
    static QString defaultFolder();

    [[nodiscard]] const Library& library() const { return m_library; }
    /// By id or name; an empty one means the default. The message names those that there are.
    [[nodiscard]] FileResult<std::shared_ptr<const Setting>> named(const SettingId& id) const;
    /// The installed setting, else the character's own definitions.
    [[nodiscard]] std::shared_ptr<const Setting> settingOf(const Character& character) const;
    [[nodiscard]] QString installedIds() const;
    /// A message for each file that could not be used.
    [[nodiscard]] const QStringList& problems() const { return m_problems; }
    /// Users could give their own settings any other id before a built-in one had it, so theirs take its place.
    [[nodiscard]] static bool isReserved(const SettingId& id);
    /// False for one whose place a user's setting has taken.
    [[nodiscard]] bool isBuiltIn(const SettingId& id) const;
    /// Empty for one that is built in or not installed.
    [[nodiscard]] QString pathOf(const SettingId& id) const;

    /// An id for a new setting of that name.
    [[nodiscard]] SettingId freshSettingId(const QString& name) const;

    FileResult<> save(const SettingSource& source);
    /// Moves the file to the trash, or keeps it under another name where there is none.
    FileResult<> remove(const SettingId& id);
    /// Reads a setting that could be saved here.
    [[nodiscard]] FileResult<SettingSource> readForImport(const QString& path, const Encoding& encoding = {}) const;
    /// Folds in the user settings that it extends, so that the file is all another user needs.
    [[nodiscard]] FileResult<> exportTo(const SettingId& id, const QString& path) const;
    void reload();

signals:
    void changed();

private:
    QString m_folder;
    Library m_library;
    std::map<SettingId, QString> m_paths;
    QStringList m_problems;
};

} // namespace heldenhaus
