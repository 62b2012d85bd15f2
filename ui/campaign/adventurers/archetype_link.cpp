#include "ui/campaign/adventurers/archetype_link.h"

#include "core/bundled/bundled.h"
#include "core/campaign/town/hirelings.h"
#include "core/files/setting_file.h"
#include "core/town/as_archetype.h"
#include "ui/campaign/common/campaign_page.h"
#include "ui/campaign/common/linked_archetype.h"
#include "ui/documents/character_controller.h"
#include "ui/entries/entry_options.h"
#include "ui/kit/widgets/controls.h"

namespace heldenhaus {
namespace {

const Setting& settingOf(const CampaignDocument& document) {
    return document.setting() != nullptr ? *document.setting()
                                         : *document.settings().library().find(defaultSettingId());
}

void orderFields(Form& form, HirelingOrder& order, const Setting& setting) {
    order.folk = order.folk.empty() ? setting.constants.defaultFolk : order.folk;
    form.entry(term(EntryKind::Folk), order.folk, optionsOf(setting.folks));
    form.flag(Tr::tr("Wild Card"), order.wildCard);
}

} // namespace

void makeArchetype(CampaignController& controller, Workspace& workspace, QWidget* parent,
                   const Adventurer& adventurer) {
    const Setting& setting = settingOf(controller.document());
    HirelingOrder order{.language = currentLanguage()};
    if (!editInDialog(parent, toQString(adventurer.name), [&](Form& form) { orderFields(form, order, setting); })) {
        return;
    }
    const QString suggested = suggestedPath(toQString(adventurer.name), "hero");
    const QString path = askSavePath(parent, Tr::tr("Make a character"), suggested, archetypeFilter());
    if (path.isEmpty()) {
        return;
    }
    const FileResult<> free = workspace.checkNotOpen(path, nullptr);
    if (const auto saved =
            free ? saveArchetype(path, characterOf(adventurer, controller.campaign(), setting, order)) : free;
        !saved) {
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
    if (CharacterDocument* document = openArchetype(controller, workspace, parent, adventurer)) {
        CharacterController editing(*document, nullptr);
        QObject::connect(&editing, &CharacterController::news, [&](const QString& refusal) {
            if (!refusal.isEmpty()) {
                showFailure(parent, refusal);
            }
        });
        editing.replace(updatedFrom(adventurer, document->character(), controller.campaign(), document->setting(),
                                    currentLanguage()),
                        Tr::tr("Character file"));
    }
}

void hireAsGuard(CampaignController& controller, Workspace& /*workspace*/, QWidget* parent,
                 const Adventurer& adventurer) {
    Options houses;
    for (const House& house : controller.campaign().houses) {
        houses.emplace_back(house.id.str(), toQString(house.name));
    }
    if (houses.empty()) {
        emit controller.news(Tr::tr("No houses yet"));
        return;
    }
    HireAsGuard step{.who = adventurer.id};
    performFromForm(
        controller, parent, Tr::tr("Hire as a guard"),
        [&](Form& form) { form.entry(Tr::tr("House"), step.house, houses); }, [&] { return step; });
}

void hireAsCompanion(CampaignController& controller, Workspace& workspace, QWidget* parent,
                     const Adventurer& adventurer) {
    QStringList names;
    for (const auto& document : workspace.documents()) {
        names << document->title();
    }
    if (names.isEmpty()) {
        emit controller.news(Tr::tr("Open the hero's character first."));
        return;
    }
    const Setting& setting = settingOf(controller.document());
    HirelingOrder order{.wildCard = false, .language = currentLanguage()};
    int chosen = 0;
    const auto build = [&](Form& form) {
        form.oneOf(Tr::tr("With"), names, chosen, [&](int index) { chosen = index; });
        orderFields(form, order, setting);
        form.remark(Tr::tr("The adventurer stays on the roster, until you dismiss them there."));
    };
    if (editInDialog(parent, Tr::tr("Companion"), build)) {
        CharacterDocument& hero = *workspace.documents().at(static_cast<std::size_t>(chosen));
        CharacterController(hero, parent)
            .perform(PutCompanion{.companion = {.character = std::make_shared<const Character>(
                                                    characterOf(adventurer, controller.campaign(), setting, order))}});
        workspace.activate(hero);
    }
}

} // namespace heldenhaus
