#include "ui/documents/library_index.h"

#include "core/generator/bestiary.h"
#include "ui/storage/system.h"
#include "ui/wording/character/character_words.h"
#include "ui/wording/terms.h"

#include <QDirIterator>
#include <QGuiApplication>
#include <QSet>
#include <QtConcurrentMap>

namespace heldenhaus {

namespace {

LibraryEntry entryFor(const QFileInfo& file, const Library& library) {
    LibraryEntry entry{
        .path = file.filePath(), .name = file.completeBaseName(), .modified = file.lastModified(), .size = file.size()};
    const FileResult<Character> character = loadAnyArchetype(entry.path, library);
    if (!character) {
        entry.damage = character.error();
        entry.search = SearchText(entry.name.toStdString());
        return entry;
    }
    const Sheet sheet = evaluate(*character);
    const CharacterWords words(*character, sheet, character->rules);
    const QString role = toQString(character->profile[ProfileField::Concept]).simplified();
    if (!trimmed(character->profile[ProfileField::Name]).empty()) {
        entry.name = displayName(*character);
    }
    entry.detail = dotted({words.rankAndFolk(), role});
    entry.setting = localised(character->rules.name);
    entry.folk = words.name(character->creation.folk);
    entry.rank = sheet.rank;
    entry.kind = character->creature() != nullptr ? term(character->creature()->kind) : QString();
    entry.bodySize = sheet.derived.size.total;
    const BestiaryEntry* bundled = bestiaryEntryAt(entry.path, library);
    for (const Era era : allOf<Era>()) {
        if (era != Era::Any &&
            shareAnEra({era}, bundled != nullptr ? bundled->eras : character->rules.constants.eras)) {
            entry.genres << term(era);
        }
    }
    const QString otherName = bundled != nullptr ? toQString(bundled->name.en + ' ' + bundled->name.de) : QString();
    for (const HeldEdge& held : sheet.edges) {
        entry.edges << words.name(held.edge);
    }
    std::ranges::transform(character->profile.tags, std::back_inserter(entry.tags), toQString);
    entry.hasFindings = std::ranges::any_of(
        sheet.findings, [](const Finding& finding) { return severityOf(finding.code) != Severity::Info; });
    entry.search = SearchText(
        (QStringList{entry.name, entry.detail, file.completeBaseName(), otherName} + entry.edges + entry.tags)
            .join(u' ')
            .toStdString());
    return entry;
}

} // namespace

LibraryIndex::LibraryIndex(const SettingStore& settings, QObject* parent) : QObject(parent), m_settings(&settings) {
    // Saving a file is several changes in a row.
    constexpr int settlingTime = 200;
    m_settling.setSingleShot(true);
    m_settling.setInterval(settlingTime);
    connect(&m_settling, &QTimer::timeout, this, &LibraryIndex::startScan);
    connect(&settings, &SettingStore::changed, this, [this] {
        // A setting brings creatures.
        m_hasNewSettings = true;
        m_settling.start();
    });
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settling, qOverload<>(&QTimer::start));
    if (auto* application = qobject_cast<QGuiApplication*>(QCoreApplication::instance()); isWindows) {
        connect(application, &QGuiApplication::applicationStateChanged, &m_settling, qOverload<>(&QTimer::start));
    }
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
}

LibraryIndex::~LibraryIndex() {
    m_isStopping = true;
    m_worker.waitForDone();
}

void LibraryIndex::setFolders(const QStringList& folders, const QStringList& files) {
    m_folders = folders;
    m_files = files;
    startScan();
    emit changed();
}

void LibraryIndex::startScan() {
    m_isOutdated = std::exchange(m_isScanning, true);
    if (m_isOutdated) {
        return;
    }
    std::vector<LibraryEntry> entries = m_entries;
    if (std::exchange(m_hasNewSettings, false)) {
        std::erase_if(entries, std::mem_fn(&LibraryEntry::isBundled));
    }
    m_worker.start([this, folders = m_folders, files = m_files, known = std::move(entries),
                    library = m_settings->library()]() mutable {
        if (known.empty()) {
            for (const QStringList& bundled : {bestiaryPaths(library), bundledArchetypes() + bestiaryPaths(library)}) {
                known = entriesFor(bundled, known, library);
                QMetaObject::invokeMethod(this, [this, known] { showEarly(known); }, Qt::QueuedConnection);
            }
        }
        QMetaObject::invokeMethod(
            this, [this, result = scan(folders, files, known, library)]() mutable { finishScan(std::move(result)); },
            Qt::QueuedConnection);
    });
}

std::vector<LibraryEntry> LibraryIndex::entriesFor(const QStringList& files, const std::vector<LibraryEntry>& known,
                                                   const Library& library) const {
    QHash<QString, const LibraryEntry*> byPath;
    for (const LibraryEntry& entry : known) {
        byPath[entry.path] = &entry;
    }
    auto entries = QtConcurrent::blockingMapped<std::vector<LibraryEntry>>(files, [&](const QString& path) {
        const QFileInfo file(path);
        const LibraryEntry* old = byPath.value(path);
        if (old != nullptr &&
            (old->isBundled() || (old->modified == file.lastModified() && old->size == file.size()))) {
            return *old;
        }
        return m_isStopping ? LibraryEntry() : entryFor(file, library);
    });
    std::ranges::stable_sort(entries, sortsBefore, &LibraryEntry::name);
    return entries;
}

LibraryIndex::Scan LibraryIndex::scan(const QStringList& folders, const QStringList& singleFiles,
                                      const std::vector<LibraryEntry>& known, const Library& library) const {
    Scan result;
    QStringList files = bundledArchetypes() + bestiaryPaths(library);
    for (const QString& folder : folders) {
        // A folder that is gone is noticed again through the one above it.
        result.watched << (QFileInfo::exists(folder) ? folder : QFileInfo(folder).path());
        for (QDirIterator walk(folder, {"*.hero"}, QDir::Files | QDir::AllDirs | QDir::NoDotAndDotDot,
                               QDirIterator::Subdirectories);
             walk.hasNext() && !m_isStopping;) {
            const QFileInfo found = walk.nextFileInfo();
            (found.isDir() ? result.watched : files) << found.filePath();
        }
    }
    std::ranges::copy_if(singleFiles, std::back_inserter(files),
                         [](const QString& path) { return QFileInfo::exists(path); });
    files.removeDuplicates();
    result.entries = entriesFor(files, known, library);
    for (const LibraryEntry& entry : result.entries) {
        if (!entry.isBundled()) {
            // On Windows, watching a file opens it at each change in its folder, which blocks a rename.
            result.watched << (isWindows ? QFileInfo(entry.path).path() : entry.path);
        }
    }
    result.watched.removeDuplicates();

    // The system limits the watches. Folders come first, and see all but a file that is rewritten in place.
    constexpr qsizetype mostWatches = 4000;
    result.watched = result.watched.mid(0, mostWatches);
    return result;
}

void LibraryIndex::showEarly(std::vector<LibraryEntry> entries) {
    m_entries = std::move(entries);
    emit changed();
}

void LibraryIndex::finishScan(Scan result) {
    m_entries = std::move(result.entries);
    m_isScanning = false;
    const QStringList before = m_watcher.files() + m_watcher.directories();
    const QSet<QString> watched(before.begin(), before.end());
    const QSet<QString> wanted(result.watched.begin(), result.watched.end());
    if (const QSet<QString> gone = watched - wanted; !gone.isEmpty()) {
        m_watcher.removePaths(gone.values());
    }
    // What changed between the scan and its watch would go unseen, so new watches bring one more look.
    const QSet<QString> fresh = wanted - watched;
    const bool watchesMore = !fresh.isEmpty() && m_watcher.addPaths(fresh.values()).size() < fresh.size();
    if (m_isOutdated) {
        startScan();
    } else if (watchesMore) {
        m_settling.start();
    }
    emit changed();
}

} // namespace heldenhaus
