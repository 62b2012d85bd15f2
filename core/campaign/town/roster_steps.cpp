#include "core/campaign/state/edit.h"
#include "core/campaign/town/band.h"
#include "core/campaign/town/steps.h"
#include "core/campaign/town/town_life.h"

#include <cmath>

namespace heldenhaus {
namespace {

CampaignVerdict setValues(Adventurer& adventurer, const EnumArray<Aptitude, std::optional<int>>& aptitudes,
                          const EnumArray<Drive, std::optional<double>>& personality) {
    for (const Aptitude aptitude : allOf<Aptitude>()) {
        if (auto objection = setInRange(keyOf(aptitude), adventurer.aptitudes[aptitude], aptitudes[aptitude],
                                        aptitude == Aptitude::Hp ? 1 : 0, highestAptitude)) {
            return objection;
        }
    }
    for (const Drive drive : allOf<Drive>()) {
        if (auto objection = setInRange(keyOf(drive), adventurer.personality[drive], personality[drive], 0, 1)) {
            return objection;
        }
    }
    return std::nullopt;
}

void drawValues(Adventurer& recruit, const AdventurerClass& ownClass, Random& random) {
    const auto draw = [&](Range range, int parts) {
        return random.between(static_cast<int>(std::lround(range.least * parts)),
                              static_cast<int>(std::lround(range.most * parts)));
    };
    for (const Aptitude aptitude : allOf<Aptitude>()) {
        recruit.aptitudes[aptitude] = draw(ownClass.aptitudes[aptitude], 1);
    }
    for (const Drive drive : allOf<Drive>()) {
        recruit.personality[drive] = draw(ownClass.personality[drive], 100) / 100.0;
    }
}

CampaignVerdict setLoadout(const CampaignEdit& edit, Loadout& loadout, const std::optional<Loadout>& wanted) {
    if (!wanted) {
        return std::nullopt;
    }
    loadout.stars = wanted->stars;
    loadout.items = wanted->items;
    const Catalogue<CombatItem> items = combatItemsOf(edit.campaign, edit.setting);
    return firstObjection({checkRange("stars", loadout.stars, 1, edit.rules().combat.mostStars),
                           checkRange("items", loadout.items.size(), 0, edit.rules().combat.mostItems),
                           resolveNames(items, loadout.items)});
}

CampaignVerdict setLevelAndValues(const CampaignEdit& edit, Adventurer& adventurer, const EditAdventurer& step) {
    const int hpBefore = adventurer.hp;
    const bool wasWhole = adventurer.hp == maxHpOf(adventurer, edit.rules());
    if (auto objection = setInRange("level", adventurer.level, step.level, 1, edit.rules().topLevel)) {
        return objection;
    }
    const int mostXp = std::max(0, xpToLeave(adventurer.level, edit.rules()) - 1);
    adventurer.xp = std::min(adventurer.xp, mostXp);
    if (auto objection = firstObjection({setInRange("xp", adventurer.xp, step.xp, 0, mostXp),
                                         setValues(adventurer, step.aptitudes, step.personality)})) {
        return objection;
    }
    const int maxHp = maxHpOf(adventurer, edit.rules());
    if (wasWhole || adventurer.hp > maxHp) {
        adventurer.hp = maxHp;
    }
    if (auto objection = setInRange("hp", adventurer.hp, step.hp, 0, maxHp)) {
        return objection;
    }
    if (adventurer.errand.state == Activity::Lodging && adventurer.hp < hpBefore) {
        return refuse(TownReason::LodgerIsSafe, adventurer.name);
    }
    return std::nullopt;
}

} // namespace

CampaignVerdict perform(CampaignEdit& edit, const Recruit& step) {
    const auto found = named(edit.rules().classes, step.vocation);
    if (auto objection = firstObjection({checkFound(found), checkRange("count", step.count, 1, mostRecruitsAtOnce),
                                         checkRange("level", step.level, 1, edit.rules().topLevel)})) {
        return objection;
    }
    if (auto objection = payFromTown(edit, edit.rules().economy.recruitPrice * step.count)) {
        return objection;
    }
    const AdventurerClass& ownClass = **found;
    std::set<std::string> names;
    std::ranges::transform(edit.campaign.adventurers, std::inserter(names, names.end()), &Adventurer::name);
    for (int number = 1; number <= step.count; ++number) {
        Adventurer recruit{.id = AdventurerId(nextIdIn(edit.campaign, "adventurer")),
                           .name = std::string(trimmed(step.name)),
                           .vocation = ownClass.id,
                           .level = step.level,
                           .inBand = ownClass.duty == Duty::Bounties,
                           .archetype = step.archetype.value_or("")};
        if (recruit.name.empty()) {
            recruit.name = drawName(edit.campaign, step.language, names);
        } else if (step.count > 1) {
            recruit.name += ' ' + std::to_string(number);
        }
        recruit.isFemale = contains(edit.rules().femaleNames, recruit.name.substr(0, recruit.name.find(' ')));
        drawValues(recruit, ownClass, edit.campaign.random);
        if (auto objection = setValues(recruit, step.aptitudes, step.personality)) {
            return objection;
        }
        recruit.hp = maxHpOf(recruit, edit.rules());
        record(edit.campaign, {.occasion = Occasion::Recruited, .who = recruit.name, .vocation = ownClass.id});
        edit.campaign.adventurers.add(std::move(recruit));
    }
    const auto isHall = [&](const Building& building) {
        return building.stands() && building.type == ownClass.building;
    };
    if (std::ranges::none_of(edit.campaign.buildings, isHall)) {
        return edit.ask({.reason = TownReason::NoClassBuilding, .subject = ownClass.id.str()});
    }
    return std::nullopt;
}

CampaignVerdict perform(CampaignEdit& edit, Adventurer& adventurer, const EditAdventurer& step) {
    adventurer.gold = step.gold.value_or(adventurer.gold);
    adventurer.isFemale = step.isFemale.value_or(adventurer.isFemale);
    adventurer.inBand = step.inBand.value_or(adventurer.inBand);
    adventurer.archetype = step.archetype.value_or(adventurer.archetype);
    adventurer.bandTraits = step.bandTraits.value_or(adventurer.bandTraits);
    const Catalogue<BandTrait> traits = bandTraitsOf(edit.campaign, edit.setting);
    return firstObjection({
        step.name ? setName(adventurer.name, step.name) : std::nullopt,
        setLevelAndValues(edit, adventurer, step),
        checkAmount("gold", adventurer.gold),
        setLoadout(edit, adventurer.loadout, step.loadout),
        setLoadout(edit, adventurer.alternative, step.alternative),
        step.bandTraits ? resolveNames(traits, adventurer.bandTraits) : std::nullopt,
    });
}

CampaignVerdict perform(CampaignEdit& edit, Adventurer& adventurer, const AwardXp& step) {
    if (auto objection = checkRange("xp", step.xp, 0, mostXpAtOnce)) {
        return objection;
    }
    awardXp(edit.campaign, adventurer, step.xp);
    return std::nullopt;
}

CampaignVerdict perform(CampaignEdit& edit, const Adventurer& adventurer, const DismissAdventurer& step) {
    record(edit.campaign, {.occasion = Occasion::Dismissed, .who = adventurer.name});
    return removeNamed(edit.campaign.adventurers, step.who);
}

} // namespace heldenhaus
