#include "ui/campaign/encounters/encounter_place.h"

#include "core/bundled/bundled.h"
#include "core/floor_plan/plan_key.h"
#include "ui/output/maps/battle_map.h"
#include "ui/output/maps/plan_pages.h"
#include "ui/wording/campaign/plan_words.h"
#include "ui/wording/numbers.h"

namespace heldenhaus {
namespace {

QString spaceText(const Space& space, const ShownPlan& shown) {
    return dotted({floorName(space.floor), number(shown.of(space).number) + u' ' + shown.of(space).name});
}

} // namespace

void addPlaceFields(Form& form, Encounter& encounter, const Campaign& campaign) {
    QStringList names{Tr::tr("On no plan")};
    std::vector<PlanId> plans{PlanId()};
    for (const PlanOwner& each : planOwnersOf(campaign)) {
        if (!planKeyOf(**each.plan).empty()) {
            names << toQString(each.name);
            plans.push_back(each.id);
        }
    }
    if (plans.size() == 1) {
        return;
    }
    form.oneOf(Tr::tr("Where"), names, static_cast<int>(std::ranges::find(plans, encounter.plan) - plans.begin()),
               [&encounter, plans](int index) {
                   encounter.plan = plans.at(static_cast<std::size_t>(index));
                   encounter.space = {};
               });
    if (const std::optional<PlanOwner> owner = planOwner(campaign, encounter.plan)) {
        const ShownPlan shown = showPlan(*owner, campaign);
        Options spaces;
        for (const KeyEntry& entry : planKeyOf(*shown.plan)) {
            spaces.emplace_back(entry.space->id.str(), spaceText(*entry.space, shown));
        }
        form.entry(Tr::tr("Space"), encounter.space, spaces);
    }
}

QString placeText(const Encounter& encounter, const Campaign& campaign) {
    const std::optional<Scene> scene = sceneOf(encounter, campaign);
    return scene ? dotted({scene->shown.title, spaceText(*spaceOf(encounter, campaign), scene->shown)}) : QString();
}

Printable battleMapOf(const Encounter& encounter, const Campaign& campaign) {
    const Space space = *spaceOf(encounter, campaign);
    // Whoever fights in a hidden space has found it.
    const CampaignOutcome found = apply(
        campaign, EditPlan{encounter.plan, DescribeSpace{.space = space.id, .isHidden = false}}, builtInLibrary());
    const ShownPlan shown = showPlan(PlayersView(found.value_or(campaign)), encounter.plan);
    return {toQString(encounter.name) + " – " + Tr::tr("Battle map"), [=](const QPageSize& paper) {
                return layOutBattleMap(shown, space.floor, space.shape.bounds().grown(1), paper,
                                       Preferences().mapStyle());
            }};
}

} // namespace heldenhaus
