#include "ui/output/maps/shown_plan.h"

#include "core/bundled/bundled.h"
#include "core/floor_plan/plan_key.h"
#include "ui/wording/campaign/estate_words.h"
#include "ui/wording/campaign/household_words.h"
#include "ui/wording/language.h"

namespace heldenhaus {

const ShownSpace& ShownPlan::of(const Space& space) const {
    static const ShownSpace none;
    const auto found = key.find(space.id);
    return found != key.end() ? found->second : none;
}

std::vector<const Space*> ShownPlan::keyOf(int floor) const {
    std::vector<const Space*> spaces;
    for (const Space& each : plan->spaces) {
        if (each.floor == floor && of(each).number > 0) {
            spaces.push_back(&each);
        }
    }
    std::ranges::sort(spaces, {}, [this](const Space* each) { return of(*each).number; });
    return spaces;
}

ShownPlan showPlan(const PlanOwner& owner, const Campaign& campaign) {
    const HouseholdRules& rules = campaign.rules->household;
    ShownPlan shown{.title = toQString(owner.name),
                    .subtitle = owner.house != nullptr ? houseLine(*owner.house, rules) : QString(),
                    .plan = *owner.plan};
    for (const KeyEntry& entry : planKeyOf(*shown.plan)) {
        ShownSpace& space = shown.key[entry.space->id] = {
            .number = entry.number,
            .name = toQString(nameOf(*entry.space, rules, builtInPlanStock(), currentLanguage())),
            .readAloud = toQString(readAloudOf(entry, builtInPlanStock(), currentLanguage())),
            .note = toQString(entry.space->note)};
        const Room* room = owner.house != nullptr ? findBy(*owner.house->rooms, &Room::id, entry.space->id) : nullptr;
        if (room != nullptr && !room->isUsable()) {
            space.state = roomStateText(*room, *owner.house, campaign);
            space.repair = room->isDamaged ? Repair::Damaged : Repair::BuildingSite;
            // The usual lines tell of a room that is in use.
            space.readAloud = toQString(entry.space->readAloud.value_or(""));
        }
    }
    return shown;
}

ShownPlan showPlan(const PlayersView& view, const PlanId& id) {
    const std::optional<PlanOwner> owner = planOwner(view.known(), id);
    ShownPlan shown = owner ? showPlan(*owner, view.known()) : ShownPlan();
    for (auto& [space, words] : shown.key) {
        words.readAloud.clear();
    }
    return shown;
}

} // namespace heldenhaus
