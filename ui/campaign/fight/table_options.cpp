#include "ui/campaign/fight/table_options.h"

#include "core/campaign/state/places.h"
#include "ui/campaign/common/campaign_page.h"
#include "ui/output/maps/shown_plan.h"
#include "ui/wording/campaign/plan_words.h"
#include "ui/wording/numbers.h"

namespace heldenhaus {

void askForTableOptions(CampaignController& controller, QWidget* parent) {
    TableHabits habits = controller.campaign().habits;
    std::vector<HouseRule> rules = controller.campaign().settingRules;
    const auto build = [&](Form& form) {
        form.flag(Tr::tr("The players roll real dice, and I enter their totals"), habits.rollsOwnDice[Side::Heroes]);
        form.flag(Tr::tr("I roll real dice for the foes"), habits.rollsOwnDice[Side::Foes]);
        form.flag(Tr::tr("I deal real Action Cards"), habits.dealsOwnCards);
        form.checklist(Tr::tr("Setting rules for everyone"), rules, {rulesOfFights.begin(), rulesOfFights.end()});
        form.remark(Tr::tr("They hold from the next fight on, beside those that a character has by itself."));
    };
    performFromForm(controller, parent, Tr::tr("Dice, cards and rules"), build,
                    [&] { return SetTable{.habits = habits, .settingRules = rules}; });
}

void askToReveal(CampaignController& controller, QWidget* parent) {
    const std::optional<TrackedFight> fight = controller.campaign().fight;
    const std::optional<PlanOwner> owner = fight ? planOwner(controller.campaign(), fight->plan) : std::nullopt;
    if (!fight || !owner) {
        return;
    }
    const ShownPlan shown = showPlan(*owner, controller.campaign());
    Options spaces;
    for (int floor = FloorPlan::lowestFloor; floor <= FloorPlan::highestFloor; ++floor) {
        for (const Space* space : shown.keyOf(floor)) {
            spaces.emplace_back(space->id.str(), dotted({floorName(floor), number(shown.of(*space).number) + u' ' +
                                                                               shown.of(*space).name}));
        }
    }
    const auto isRevealed = [&](const std::string& id) {
        return contains(controller.campaign().fight.value_or(*fight).revealed, SpaceId(id));
    };
    QUndoStack& steps = controller.document().undoStack();
    const int before = steps.index();
    const bool isKept = editInDialog(parent, Tr::tr("Reveal spaces"), [&](Form& form) {
        form.remark(Tr::tr("Each tick shows at once in the window for the players."));
        form.checklist(shown.title, spaces, isRevealed, [&](const std::string& id, bool on) {
            controller.perform(ActInFight{Reveal{SpaceId(id), on}});
        });
    });
    if (!isKept) {
        steps.setIndex(before);
    }
}

} // namespace heldenhaus
