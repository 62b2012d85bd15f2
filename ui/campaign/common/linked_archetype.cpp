#include "ui/campaign/common/linked_archetype.h"

#include "ui/kit/forms/form.h"
#include "ui/kit/widgets/controls.h"
#include "ui/storage/bundled.h"
#include "ui/storage/file_names.h"
#include "ui/storage/preferences.h"
#include "ui/wording/character/character_words.h"
#include "ui/wording/character/explanation.h"

#include <QDir>
#include <QFileDialog>
#include <QFileInfo>

#include <ranges>

namespace heldenhaus {

QString askForArchetype(QWidget* parent) { return askOpenPath(parent, Tr::tr("Character file"), archetypeFilter()); }

QString askForArchetype(const Workspace& workspace, QWidget* parent) {
    QStringList names;
    for (const auto& open : workspace.documents()) {
        names << open->title();
    }
    int chosen = 0;
    const auto build = [&](Form& form) {
        form.oneOf(Tr::tr("Character"), names + QStringList(Tr::tr("From a file…")), chosen,
                   [&](int index) { chosen = index; });
    };
    if (!names.isEmpty() && !editInDialog(parent, Tr::tr("Character file"), build)) {
        return {};
    }
    if (chosen == names.size()) {
        return askForArchetype(parent);
    }
    CharacterDocument& document = *workspace.documents().at(static_cast<std::size_t>(chosen));
    if (document.path().isEmpty()) {
        const QString path =
            askSavePath(parent, Tr::tr("Save as"), suggestedPath(document.title(), "hero"), archetypeFilter());
        if (path.isEmpty()) {
            return {};
        }
        const FileResult<> free = workspace.checkNotOpen(path, &document);
        if (const FileResult<> saved = free ? document.saveAs(path) : free; !saved) {
            showFailure(parent, saved.error());
        }
    }
    return document.path();
}

QString linkText(const QString& path) {
    return isBundledPath(path) ? Tr::tr("Comes with Heldenhaus") : QDir::toNativeSeparators(path);
}

QString linkToolTip(const std::string& link) {
    return link.empty() ? QString() : plainToolTip(linkText(toQString(link)));
}

std::optional<QStringList> withOwnCopies(const Workspace& workspace, QWidget* parent, QStringList links) {
    std::map<QString, Character> bundled;
    QStringList names;
    for (const QString& link : links) {
        if (const auto character = isBundledPath(link) ? loadAnyArchetype(link, workspace.settings().library())
                                                       : std::unexpected(QString())) {
            bundled.emplace(link, *character);
            names << displayName(*character);
        }
    }
    if (bundled.empty()) {
        return links;
    }
    if (!askToGoAhead(parent, Tr::tr("Character file"),
                      Tr::tr("What comes with Heldenhaus cannot be changed. The campaign can use your own copy of:"),
                      Tr::tr("Save a copy…"), names)) {
        return std::nullopt;
    }
    std::vector<Character> characters;
    std::ranges::copy(std::views::values(bundled), std::back_inserter(characters));
    std::optional<QStringList> paths = saveInFolder(workspace, parent, characters);
    if (!paths) {
        return std::nullopt;
    }
    for (const QString& link : std::views::keys(bundled)) {
        std::ranges::replace(links, link, paths->takeFirst());
    }
    return links;
}

std::optional<QStringList> saveInFolder(const Workspace& workspace, QWidget* parent,
                                        const std::vector<Character>& characters) {
    const QString campaign = workspace.campaign().path();
    const QString folder =
        QFileDialog::getExistingDirectory(parent, Tr::tr("Where shall the new characters be saved?"),
                                          campaign.isEmpty() ? Preferences().lastFolder() : QFileInfo(campaign).path());
    if (folder.isEmpty()) {
        return std::nullopt;
    }
    QStringList paths;
    for (const Character& character : characters) {
        paths << unusedPath(folder, displayName(character), ".hero");
        if (const auto saved = saveArchetype(paths.back(), character); !saved) {
            showFailure(parent, saved.error());
            return std::nullopt;
        }
        Preferences().addKnownArchetype(paths.back());
    }
    return paths;
}

CharacterDocument* openLinked(Workspace& workspace, QWidget* parent, const std::string& link,
                              const std::function<void(const std::string&)>& relink) {
    QString path = toQString(link);
    if (isBundledPath(path)) {
        path = withOwnCopies(workspace, parent, {path}).value_or(QStringList()).value(0);
    } else if (!QFileInfo::exists(path)) {
        const bool looks = askToGoAhead(parent, Tr::tr("Character file"),
                                        aboutFile(path, Tr::tr("There is no such file.")), Tr::tr("Look for it…"));
        path = looks ? askForArchetype(parent) : QString();
    }
    if (path.isEmpty()) {
        return nullptr;
    }
    if (const auto opened = workspace.open(path); !opened) {
        showFailure(parent, opened.error());
        return nullptr;
    }
    relink(path.toStdString());
    return workspace.current();
}

} // namespace heldenhaus
