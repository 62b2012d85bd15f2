#include "ui/window/file_commands.h"

#include "core/bundled/bundled.h"
#include "core/character/rule_book.h"
#include "core/files/setting_file.h"
#include "ui/entries/entry_options.h"
#include "ui/kit/forms/form.h"
#include "ui/settings/settings_dialog.h"
#include "ui/storage/bundled.h"
#include "ui/storage/campaign/campaign_links.h"
#include "ui/window/campaign_handover.h"
#include "ui/window/encoding_dialog.h"
#include "ui/window/other_version.h"
#include "ui/wording/numbers.h"

#include <QDir>
#include <QFileInfo>

namespace heldenhaus {

FileCommands::FileCommands(Workspace& workspace, QWidget* window)
    : QObject(window), m_workspace(&workspace), m_window(window), m_imports(new ImportCommands(workspace, window)) {}

void FileCommands::askForNew() {
    const SettingLibrary& library = m_workspace->settings().library();
    Preferences preferences;
    SettingId id = library.find(preferences.lastSetting()) ? preferences.lastSetting() : defaultSettingId();
    std::string name;
    Rank rank = Rank::Novice;
    const auto build = [&](Form& form) {
        form.text(term(ProfileField::Name), name);
        settingField(form, library, id, [] {});
        form.choice(Tr::tr("Starting rank"), rank);
    };
    if (editInDialog(m_window, Tr::tr("New character"), build)) {
        preferences.setLastSetting(id);
        Character character = newCharacter(*library.find(id), rank);
        character.profile[ProfileField::Name] = name;
        if (name.empty()) {
            m_workspace->add(std::move(character));
        } else {
            m_workspace->addUnsaved(std::move(character));
        }
        emit characterBegun();
    }
}

void FileCommands::beginCreature() {
    const SettingLibrary& library = m_workspace->settings().library();
    const auto last = library.find(Preferences().lastSetting());
    m_workspace->add(newCreature(last ? *last : *library.find(defaultSettingId())));
    emit characterBegun();
}

void FileCommands::askToOpen() {
    open(askOpenPaths(
        m_window, Tr::tr("Open"),
        Tr::tr("All that can be read") + " (*.hero *.campaign *.setting *.json *.txt *.md *.db *.htm *.html);;" +
            Tr::tr("Characters and campaigns") + " (*.hero *.campaign);;" + Tr::tr("All files") + " (*)"));
}

void FileCommands::open(const QStringList& paths) {
    Preferences preferences;
    QStringList failures;
    QStringList foreign;
    QStringList own;
    for (const QString& path : paths) {
        (QFileInfo::exists(path) && !kindOfFile(path) ? foreign : own) << path;
    }
    const QHash<QString, Encoding> encodings = askForEncodings(own, m_window);
    // What was said of the last file would be taken to be about these.
    emit news({});

    for (const QString& path : std::as_const(own)) {
        const Encoding encoding = encodings.value(path);
        const std::optional<FileKind> kind = kindOfFile(path, encoding);
        if (kind == FileKind::Setting) {
            const QString name = importSetting(path, m_workspace->settings(), m_window, encoding);
            emit news(name.isEmpty() ? QString() : Tr::tr("The setting “%1” is installed.").arg(name));
        } else if (const auto opened =
                       kind == FileKind::Campaign ? openCampaign(path, encoding) : m_workspace->open(path, encoding)) {
            preferences.addRecentFile(QFileInfo(path).absoluteFilePath());
            if (kind != FileKind::Campaign) {
                preferences.addKnownArchetype(QFileInfo(path).absoluteFilePath());
                if (const QString told = offerAsOtherVersion(*m_workspace, m_window); !told.isEmpty()) {
                    emit news(told);
                }
            }
        } else {
            failures << opened.error();
            if (!QFileInfo::exists(path)) {
                preferences.forgetRecentFile(path);
            }
        }
    }
    emit recentFilesChanged();
    showFailures(m_window, failures);
    if (!foreign.isEmpty()) {
        preferences.setLastFolderTo(foreign.front());
        m_imports->importPaths(foreign);
    }
}

bool FileCommands::save(Document& document) {
    return document.path().isEmpty() ? saveAs(document) : saveInPlace(document);
}

bool FileCommands::saveInPlace(Document& document) {
    enum class Answer : std::uint8_t { SaveAs, Replace, Cancel };
    Answer answer = Answer::Replace;
    if (document.isChangedOnDisk()) {
        answer = static_cast<Answer>(askWhich(m_window, document.title(), changedOnDiskText(document.path()),
                                              {Tr::tr("Save as…"), Tr::tr("Replace"), Tr::tr("Cancel")}));
    }
    if (answer == Answer::SaveAs) {
        return saveAs(document);
    }
    return answer == Answer::Replace && saveTo(document, document.path());
}

bool FileCommands::saveAll() {
    const auto isNewCharacter = [](const Document* document) {
        return document->path().isEmpty() && dynamic_cast<const CharacterDocument*>(document) != nullptr;
    };
    const std::vector<Document*> unsaved = m_workspace->unsaved();
    QString folder;
    if (std::ranges::count_if(unsaved, isNewCharacter) > 1) {
        folder = askFolder(m_window, Tr::tr("Where shall the new characters be saved?"));
        if (folder.isEmpty()) {
            return false;
        }
    }
    return std::ranges::all_of(unsaved, [&](Document* document) {
        if (!folder.isEmpty() && isNewCharacter(document)) {
            return saveTo(*document, unusedPath(folder, document->title(), u'.' + document->suffix()));
        }
        return save(*document);
    });
}

bool FileCommands::saveAs(Document& document) {
    const QString fresh = suggestedPath(document.title(), document.suffix());
    const QString filter =
        &document == &m_workspace->campaign() ? Tr::tr("Campaigns") + " (*.campaign)" : archetypeFilter();
    const QString path =
        askSavePath(m_window, Tr::tr("Save as"), document.path().isEmpty() ? fresh : document.path(), filter);
    if (const auto free = m_workspace->checkNotOpen(path, &document); !free) {
        showFailure(m_window, free.error());
        return false;
    }
    if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(document.path())) {
        return saveInPlace(document);
    }
    return !path.isEmpty() && saveTo(document, path);
}

void FileCommands::newCampaign() {
    if (mayClose(m_workspace->campaign())) {
        m_workspace->newCampaign();
    }
}

void FileCommands::openSampleCampaign() {
    if (mayClose(m_workspace->campaign())) {
        m_workspace->setCampaign(sampleCampaign(m_workspace->settings().library()), {});
    }
}

FileResult<> FileCommands::openCampaign(const QString& path, const Encoding& encoding) {
    if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(m_workspace->campaign().path())) {
        m_workspace->showCampaign();
        return {};
    }
    auto opened = openCampaignFile(path, encoding);
    if (!opened) {
        return std::unexpected(opened.error());
    }
    if (mayClose(m_workspace->campaign())) {
        m_workspace->setCampaign(std::move(opened->campaign), QFileInfo(path).absoluteFilePath());
        if (!opened->doubts.isEmpty()) {
            askWhich(m_window, Tr::tr("Character files"),
                     Tr::tr("Please check these links before you change the characters:"), {Tr::tr("Close")},
                     opened->doubts);
        }
        offerSettingsBeside(*m_workspace, m_window);
    }
    return {};
}

bool FileCommands::saveTo(Document& document, const QString& path) {
    if (const auto saved = document.saveAs(path); !saved) {
        showFailure(m_window, saved.error());
        return false;
    }
    Preferences().addRecentFile(document.path());
    if (dynamic_cast<const CharacterDocument*>(&document) != nullptr) {
        Preferences().addKnownArchetype(document.path());
    }
    emit recentFilesChanged();
    return true;
}

bool FileCommands::mayClose(Document& document) {
    if (!document.isModified()) {
        return true;
    }
    m_workspace->activate(document);
    const SaveAnswer answer = askToSave(m_window, document.title());
    return answer == SaveAnswer::Discard || (answer == SaveAnswer::Save && save(document));
}

bool FileCommands::close(CharacterDocument& document) {
    const bool closes = mayClose(document);
    if (closes) {
        m_workspace->close(document);
    }
    return closes;
}

bool FileCommands::mayCloseAll() {
    const std::vector<Document*> unsaved = m_workspace->unsaved();
    if (unsaved.size() <= 1) {
        return unsaved.empty() || mayClose(*unsaved.front());
    }
    QStringList titles;
    for (const Document* document : unsaved) {
        titles << withDetail(document->title(), QDir::toNativeSeparators(document->path()));
    }
    enum class Answer : std::uint8_t { Save, Discard, Cancel };
    const auto answer = static_cast<Answer>(
        askWhich(m_window, Tr::tr("Unsaved changes"),
                 Tr::tr("%n document(s) with unsaved changes:", nullptr, static_cast<int>(titles.size())),
                 {Tr::tr("Save all"), Tr::tr("Discard all"), Tr::tr("Cancel")}, titles));
    return answer == Answer::Discard || (answer == Answer::Save && saveAll());
}

} // namespace heldenhaus
