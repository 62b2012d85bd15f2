#pragma once

#include "core/character/character.h"
#include "ui/storage/bundled.h"
#include "ui/storage/setting_store.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QThreadPool>
#include <QTimer>

#include <atomic>

namespace heldenhaus {

/// What the library shows of one archetype, in the language of its scan.
struct LibraryEntry {
    /// A bundled archetype's lies among the program's resources.
    QString path;
    QString name;
    QString detail;
    QString setting;
    QString folk;
    Rank rank = Rank::Novice;
    QStringList edges;
    QStringList tags;
    /// Empty for all but creatures.
    QString kind;
    int bodySize = 0;
    QStringList genres;
    /// Errors or warnings.
    bool hasFindings = false;
    /// Why the file cannot be read.
    QString damage;
    SearchText search;
    /// These two tell whether the file has changed.
    QDateTime modified;
    qint64 size = 0;

    [[nodiscard]] bool isBundled() const { return isBundledPath(path); }
};

/// The bundled archetypes and those in and below the user's folders. It scans in the background, and again after
/// any change on disk. The first scan reports the bestiary and the bundled archetypes ahead of the files.
class LibraryIndex : public QObject {
    Q_OBJECT

public:
    explicit LibraryIndex(const SettingStore& settings, QObject* parent = nullptr);
    Q_DISABLE_COPY_MOVE(LibraryIndex)
    ~LibraryIndex() override;

    /// Those of `files` that exist are listed too.
    void setFolders(const QStringList& folders, const QStringList& files = {});
    [[nodiscard]] const std::vector<LibraryEntry>& entries() const { return m_entries; }
    [[nodiscard]] bool isScanning() const { return m_isScanning; }

signals:
    void changed();

private:
    struct Scan {
        std::vector<LibraryEntry> entries;
        QStringList watched;
    };

    void startScan();
    /// Sorted by name. What is `known` and unchanged is not read again.
    [[nodiscard]] std::vector<LibraryEntry> entriesFor(const QStringList& files, const std::vector<LibraryEntry>& known,
                                                       const Library& library) const;
    [[nodiscard]] Scan scan(const QStringList& folders, const QStringList& singleFiles,
                            const std::vector<LibraryEntry>& known, const Library& library) const;
    void showEarly(std::vector<LibraryEntry> entries);
    void finishScan(Scan result);

    const SettingStore* m_settings;
    bool m_hasNewSettings = false;
    QStringList m_folders;
    QStringList m_files;
    std::vector<LibraryEntry> m_entries;
    bool m_isScanning = false;
    bool m_isOutdated = false;
    std::atomic<bool> m_isStopping = false;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
    QThreadPool m_worker;
};

} // namespace heldenhaus
