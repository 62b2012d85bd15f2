#include "ui/campaign/adventurers/archetype_link.h"

#include "core/formats/setting_file.h"
#include "core/roster/as_archetype.h"
#include "ui/campaign/common/linked_archetype.h"
#include "ui/documents/character_controller.h"
#include "ui/kit/widgets/controls.h"

#include <QFileDialog>

namespace heldenhaus {
namespace {

Character archetypeOf(const Adventurer& adventurer, const CampaignDocument& document) {
    const Setting* setting = document.setting() != nullptr
                                 ? document.setting()
                                 : document.settings().library().find(defaultSettingId()).get();
    return asArchetype(adventurer, *document.campaign().rules, *setting, currentLanguage());
}

} // namespace

void makeArchetype(CampaignController& controller, Workspace& workspace, QWidget* parent,
                   const Adventurer& adventurer) {
    const QString suggested = Preferences().lastFolder() + u'/' + asFileName(toQString(adventurer.name)) + ".hero";
    const QString path =
        askSavePath(parent, Tr::tr("Make an archetype"), suggested, Tr::tr("Archetypes") + " (*.hero)");
    if (path.isEmpty()) {
        return;
    }
    const FileResult<> free = workspace.checkNotOpen(path, nullptr);
    if (const auto saved = free ? saveArchetype(path, archetypeOf(adventurer, controller.document())) : free; !saved) {
        showFailure(parent, saved.error());
        return;
    }
    openArchetype(controller, workspace, parent, {.id = adventurer.id, .archetype = path.toStdString()});
}

CharacterDocument* openArchetype(CampaignController& controller, Workspace& workspace, QWidget* parent,
                                 const Adventurer& adventurer) {
    return openLinked(workspace, parent, adventurer.archetype, [&](const std::string& path) {
        controller.perform(EditAdventurer{.who = adventurer.id, .archetype = path});
    });
}

void updateArchetype(CampaignController& controller, Workspace& workspace, QWidget* parent,
                     const Adventurer& adventurer) {
    Character fresh = archetypeOf(adventurer, controller.document());
    const QString question = Tr::tr("Build the archetype anew from the adventurer's present values? Its profile stays; "
                                    "other changes made by hand are replaced. You can undo this.");
    if (!askToGoAhead(parent, Tr::tr("Archetype"), question, Tr::tr("Update"))) {
        return;
    }
    if (CharacterDocument* document = openArchetype(controller, workspace, parent, adventurer)) {
        fresh.profile = document->character().profile;
        CharacterController editing(*document, nullptr);
        QObject::connect(&editing, &CharacterController::news,
                         [&](const QString& refusal) { showFailure(parent, refusal); });
        editing.replace(std::move(fresh), Tr::tr("Archetype"));
    }
}

} // namespace heldenhaus
