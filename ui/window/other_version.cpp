#include "ui/window/other_version.h"

#include "ui/campaign/common/party_members.h"
#include "ui/documents/character_controller.h"
#include "ui/kit/widgets/controls.h"
#include "ui/storage/bundled.h"
#include "ui/wording/character/character_words.h"
#include "ui/wording/character/version_words.h"
#include "ui/wording/language.h"

#include <QDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace heldenhaus {
namespace {

bool askToTake(const QString& name, const QStringList& lines, QWidget* parent) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Another version"));
    QPlainTextEdit* differences = readingPane(Tr::tr("What changes"));
    differences->setPlainText(lines.join(u'\n'));
    QPushButton* look = button(Tr::tr("Only look at it"), [&] { dialog.reject(); });
    setPaddedLayout(
        &dialog,
        vbox({plainLabel(
                  Tr::tr(
                      "%1 is in the party already, and this file differs. “!” marks what only you could have granted.")
                      .arg(name)),
              growing(differences),
              hbox({Stretch(), look, button(Tr::tr("Take this version"), [&] { dialog.accept(); })})}));
    look->setDefault(true);
    resizeWithinScreen(dialog, {620, 440});
    return dialog.exec() == QDialog::Accepted;
}

} // namespace

QString offerAsOtherVersion(Workspace& workspace, QWidget* parent) {
    CharacterDocument& opened = *workspace.current();
    const Character fresh = opened.character();
    const std::vector<PartyMember> party = workspace.campaign().campaign().party;
    const auto isOwnFile = [&](const PartyMember& each) {
        return workspace.documentAt(toQString(each.archetype)) == &opened;
    };
    if (opened.path().isEmpty() || std::ranges::any_of(party, isOwnFile)) {
        return {};
    }
    for (const PartyMember& member : party) {
        const FileResult<Character> known = characterOf(member, workspace);
        const QString path = toQString(member.archetype);
        if (!known || isBundledPath(path) || displayName(*known) != displayName(fresh)) {
            continue;
        }
        const QStringList lines = compareVersions(*known, fresh, opened.setting()).lines();
        if (lines.isEmpty()) {
            return Tr::tr("This file is the same as the party's %1.").arg(displayName(fresh));
        }
        if (!askToTake(displayName(fresh), lines, parent)) {
            return {};
        }
        if (const FileResult<> own = workspace.open(path); !own) {
            return own.error();
        }
        CharacterDocument& target = *workspace.current();
        const bool wasSaved = !target.isModified() && !target.isChangedOnDisk();
        CharacterController(target, parent).replace(fresh, Tr::tr("Take this version"));
        const FileResult<> saved = wasSaved ? target.saveAs(path) : FileResult<>();
        return saved
                   ? Tr::tr("The party's %1 is now this version. Undo brings the old one back.").arg(displayName(fresh))
                   : saved.error();
    }
    return {};
}

} // namespace heldenhaus
