#include "ui/storage/setting_store.h"

#include "core/files/setting_file.h"
#include "core/setting/setting_edit.h"
#include "ui/storage/system.h"

#include <QDir>

#include <span>

namespace heldenhaus {
namespace {

QString takenIdText(const SettingId& id) {
    return Tr::tr("Another setting already has the id “%1”.").arg(toQString(id.str()));
}

} // namespace

SettingStore::SettingStore(QString folder) : m_folder(std::move(folder)) { reload(); }

QString SettingStore::defaultFolder() { return userFolder("settings"); }

FileResult<std::shared_ptr<const Setting>> SettingStore::named(const SettingId& id) const {
    if (auto found = m_library.findNamed(id.empty() ? defaultSettingId().str() : id.str())) {
        return found;
    }
    return std::unexpected(
        Tr::tr("There is no setting “%1”. Installed are: %2.").arg(toQString(id.str()), installedIds()));
}

std::shared_ptr<const Setting> SettingStore::settingOf(const Character& character) const {
    const auto installed = m_library.find(character.rules.id);
    return installed ? installed : std::make_shared<const Setting>(character.rules);
}

QString SettingStore::installedIds() const {
    return joinedWords(m_library.settings(), [](const auto& each) { return toQString(each->id.str()); });
}

bool SettingStore::isReserved(const SettingId& id) {
    return id == builtInSettings().front().own.id || id == defaultSettingId();
}

bool SettingStore::isBuiltIn(const SettingId& id) const {
    return !m_paths.contains(id) &&
           std::ranges::any_of(builtInSettings(), [&](const SettingSource& source) { return source.own.id == id; });
}

SettingId SettingStore::freshSettingId(const QString& name) const {
    return SettingId(
        freshId(name.toStdString(), [&](const std::string& id) { return m_library.source(SettingId(id)) != nullptr; }));
}

QString SettingStore::pathOf(const SettingId& id) const {
    const auto known = m_paths.find(id);
    return known != m_paths.end() ? known->second : QString();
}

void SettingStore::reload() {
    // The setting editor and `check` name all.
    constexpr std::size_t mostNamedEntries = 5;
    std::vector<SettingSource> sources;
    m_paths.clear();
    m_problems.clear();
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({"*.setting"}, QDir::Files, QDir::Name)) {
        auto source = loadFile(file.filePath(), readSettingInPart);
        if (!source) {
            m_problems << source.error();
        } else if (isReserved(source->own.id) || !m_paths.emplace(source->own.id, file.filePath()).second) {
            m_problems << aboutFile(file.filePath(), takenIdText(source->own.id));
        } else {
            for (const UnreadEntry& unread :
                 std::span(source->unread).first(std::min(source->unread.size(), mostNamedEntries))) {
                m_problems << unreadEntryText(file.filePath(), unread);
            }
            sources.push_back(*std::move(source));
        }
    }
    LoadedLibrary loaded = libraryWith(sources);
    m_library = std::move(loaded.library);
    for (const auto& [id, part, fault] : loaded.faults) {
        m_problems << readErrorText(pathOf(id), fault);
    }
    for (const auto& [id, path] : m_paths) {
        if (const SettingSource* source = m_library.source(id); !m_library.find(id)) {
            m_problems << aboutFile(path, settingFindingText(m_library.check(*source).front(), RuleWords(source->own)));
        }
    }
    emit changed();
}

FileResult<> SettingStore::save(const SettingSource& source) {
    const auto known = m_paths.find(source.own.id);
    const QString path =
        known != m_paths.end() ? known->second : unusedPath(m_folder, toQString(source.own.id.str()), ".setting");
    if (const SettingSource* read = m_library.source(source.own.id); known != m_paths.end() && read != nullptr &&
                                                                     QFileInfo::exists(path) &&
                                                                     loadFile(path, readSettingInPart) != *read) {
        reload();
        return std::unexpected(aboutFile(path, Tr::tr("This file was changed by another program. Save again to replace "
                                                      "it; that version is then kept as a backup.")));
    }
    QDir().mkpath(m_folder);
    const FileResult<> written = writeDocument(path, writeSetting(source));
    if (written) {
        reload();
    }
    return written;
}

FileResult<> SettingStore::remove(const SettingId& id) {
    QFile file(pathOf(id));
    if (!file.moveToTrash() && !file.rename(unusedPath(m_folder, QFileInfo(file).fileName(), ".deleted"))) {
        return std::unexpected(aboutFile(file.fileName(), file.errorString()));
    }
    reload();
    return {};
}

FileResult<SettingSource> SettingStore::readForImport(const QString& path, const Encoding& encoding) const {
    auto source = loadFile(path, readSettingInPart, encoding);
    if (!source) {
        return source;
    }
    if (isReserved(source->own.id)) {
        return std::unexpected(aboutFile(path, takenIdText(source->own.id)));
    }
    if (const auto base = m_library.baseOf(*source); !base) {
        return std::unexpected(aboutFile(path, settingFindingText(base.error(), RuleWords(source->own))));
    }
    return source;
}

FileResult<> SettingStore::exportTo(const SettingId& id, const QString& path) const {
    SettingSource source = *m_library.source(id);
    while (m_library.find(id) && !source.extends.empty() && !isBuiltIn(source.extends)) {
        source = foldedInto(*m_library.source(source.extends), source);
    }
    return writeExport(path, writeSetting(source));
}

} // namespace heldenhaus
