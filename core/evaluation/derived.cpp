#include "core/evaluation/derived.h"

#include "core/base/algorithms.h"
#include "core/evaluation/play_values.h"
#include "core/evaluation/wielding.h"

namespace heldenhaus {
namespace {

using Items = std::vector<const Item*>;

void addHalfOf(Sum<int>& sum, const Sheet& sheet, const TraitId& trait) {
    if (const Die die = sheet.die(trait); die.isTrained()) {
        sum.add({.origin = Origin::HalfOfTrait, .entry = refTo(trait)}, halfOf(die.totalValue()));
    }
}

/// Takes back what penalties with a stop have taken below it.
void applyStops(Sum<int>& sum, Stat stat, const Holdings& holdings) {
    holdings.forEach<StatBonus>([&](const StatBonus& bonus, const ActiveEffect& active) {
        if (bonus.stat == stat && bonus.stopsAt && canStop(bonus) && active.counts) {
            sum.add(Origin::Limit, std::clamp(*bonus.stopsAt - sum.total, 0, -bonus.amount));
        }
    });
}

Sum<int> armorAt(BodyPart part, const Holdings& holdings, Items layers) {
    std::erase_if(layers,
                  [&](const Item* item) { return item->type != ItemType::Armor || !contains(item->covers, part); });
    std::ranges::stable_sort(layers, std::greater(), &Item::armor);
    Sum<int> armor = holdings.bonus(Stat::Armor);
    for (std::size_t index = 0; index < layers.size(); ++index) {
        const Item& item = *layers[index];
        if (index == 1) {
            armor.add({.origin = Origin::SecondLayer, .entry = item.ref()}, halfOf(item.armor));
        } else {
            armor.add(entrySource(item.id), item.armor, index == 0);
        }
    }
    return armor;
}

void deriveDefences(const Character& character, const Holdings& holdings, Sheet& sheet) {
    const Constants& constants = character.rules.constants;
    const Items equipped = equippedItems(character);
    Derived& derived = sheet.derived;

    derived.parry.add(Origin::Base, constants.baseParry);
    addHalfOf(derived.parry, sheet, constants.parrySkill);
    derived.parry.add(holdings.bonus(Stat::Parry));
    derived.parry.add(Wielding(character, holdings, sheet).parry());

    for (const Item* item : equipped) {
        derived.cover = std::max(derived.cover, item->cover);
    }
    for (const BodyPart part : allOf<BodyPart>()) {
        derived.armorByPart.at(static_cast<std::size_t>(part)) = armorAt(part, holdings, equipped);
    }
    derived.size = fromBase(0, holdings.bonus(Stat::Size));
    derived.toughness.add(Origin::Base, constants.baseToughness);
    addHalfOf(derived.toughness, sheet, constants.toughnessAttribute);
    // A penalty to Size that stops still costs Toughness.
    derived.toughness.add(Origin::Size, derived.size.total);
    applyStops(derived.size, Stat::Size, holdings);
    derived.toughness.add(holdings.bonus(Stat::Toughness));
    derived.toughness.add(Origin::Armor, derived.armor().total);

    derived.wounds =
        fromBase(sheet.wildCard ? constants.wildCardWounds : constants.extraWounds, holdings.bonus(Stat::Wounds));
    derived.wounds.add(Origin::Size,
                       std::clamp(derived.size.total / constants.sizePerWound, 0, constants.mostSizeWounds));
    derived.wounds.keepAtLeast(0);
    derived.bennies = fromBase(constants.baseBennies, holdings.bonus(Stat::Bennies));
    derived.bennies.add(Origin::GameMaster, character.freeBuild.on && character.freeBuild.gameMasters
                                                ? constants.gameMasterBennies - constants.baseBennies
                                                : 0);
    derived.bennies.keepAtLeast(0);
    if (!sheet.wildCard) {
        derived.bennies = {.parts = {{.source = {.origin = Origin::Extra}}}};
    }
}

void deriveLoad(const Character& character, const Holdings& holdings, Sheet& sheet) {
    const Constants& constants = character.rules.constants;
    Derived& derived = sheet.derived;
    const auto perLevel = whole<Weight>(constants.loadKgPerLevel);
    derived.loadLimit.add(entrySource(constants.strengthAttribute),
                          perLevel * sheet.die(constants.strengthAttribute).level);
    for (const auto& [stat, unit] : {std::pair(Stat::LoadSteps, perLevel), std::pair(Stat::LoadKg, whole<Weight>(1))}) {
        for (const auto& part : holdings.bonus(stat).parts) {
            derived.loadLimit.add(part.source, unit * part.amount, part.counts);
        }
    }
    derived.loadLimit.keepAtLeast({});
    for (const Possession& possession : character.gear) {
        const Item* item = character.rules.items.find(possession.item);
        if (item != nullptr && possession.placement != Placement::Stored) {
            derived.load.add(entrySource(item->id), item->weightOnOwner() * possession.quantity);
        }
    }
}

void deriveMovement(const Character& character, const Holdings& holdings, Sheet& sheet) {
    const Constants& constants = character.rules.constants;
    Derived& derived = sheet.derived;
    const Creature* creature = character.creature();
    const Creature own = creature != nullptr ? *creature : Creature();
    derived.runningLevel =
        fromBase(own.runningDie.value_or(constants.runningDie).level, holdings.bonus(Stat::RunningDie));
    applyStops(derived.runningLevel, Stat::RunningDie, holdings);
    derived.runningDie = {.level = std::max(derived.runningLevel.total, Die::d4Level)};
    derived.runningRoll = holdings.bonus(Stat::RunningRoll);
    derived.runningRoll.add(Origin::Limit, derived.runningLevel.total - derived.runningDie.level);

    Sum<int> burden;
    burden.add(Origin::Overload, derived.load.total > derived.loadLimit.total ? -constants.overloadPenalty : 0);
    derived.runningRoll.add(burden);
    const Wielding wielding(character, holdings, sheet);
    for (const Item* item : equippedItems(character)) {
        const int missing = wielding.missingStrength(*item);
        if (missing > 0) {
            sheet.findings.push_back(
                {.code = FindingCode::BelowMinStrength, .subject = item->ref(), .amount = missing});
        }
        if (item->type == ItemType::Armor || item->type == ItemType::Shield) {
            burden.add({.origin = Origin::MinStrength, .entry = item->ref()}, -missing * constants.minStrengthPenalty);
        }
    }
    derived.pace = fromBase(own.pace.value_or(constants.basePace), holdings.bonus(Stat::Pace));
    derived.pace.add(burden);
    for (const auto& part : holdings.bonus(Stat::PacePercent).parts) {
        derived.pace.add(part.source, std::clamp(derived.pace.total, 0, 1000) * part.amount / 100, part.counts);
    }
    derived.pace.keepAtLeast(creature != nullptr ? 0 : constants.minimumPace);
    for (TraitLine& trait : sheet.traits) {
        if (trait.id == constants.encumberedAttribute || trait.linked == constants.encumberedAttribute) {
            trait.roll.add(burden);
        }
    }
}

void derivePowers(const Character& character, const Holdings& holdings, Sheet& sheet) {
    Derived& derived = sheet.derived;
    derived.powerSlots = holdings.bonus(Stat::PowerSlots);
    // The first powers that a folk brings fill the slots of the background that they bring.
    const auto* innate = findBy(derived.powerSlots.parts, &Sum<int>::Part::source,
                                entrySource(character.rules.constants.innateBackground));
    int toFill = holdings.hasInnateBackground && innate != nullptr ? innate->amount : 0;
    std::map<PowerId, std::size_t> places;
    for (const auto& [power, source] : holdings.grantedPowers) {
        if (places.try_emplace(power, sheet.powers.size()).second) {
            sheet.powers.push_back({.power = power, .from = source});
            derived.powerSlots.add(source, toFill-- > 0 ? 0 : 1);
        }
    }
    for (const PowerPick& pick : character.powers) {
        if (const auto place = places.find(pick.power); place != places.end()) {
            sheet.powers[place->second].trapping = pick.trapping;
            sheet.powers[place->second].limitations = pick.limitations;
        } else if (!pick.onlyTrapping) {
            places.emplace(pick.power, sheet.powers.size());
            sheet.powers.push_back({.power = pick.power,
                                    .trapping = pick.trapping,
                                    .from = {.origin = Origin::Creation},
                                    .limitations = pick.limitations});
        }
    }
    derived.powerPoints = holdings.bonus(Stat::PowerPoints);
    derived.powerPoints.add(Origin::HouseRule,
                            character.has(HouseRule::NoPowerPoints) ? -derived.powerPoints.total : 0);
}

} // namespace

void deriveValues(const Character& character, const Holdings& holdings, Sheet& sheet) {
    deriveDefences(character, holdings, sheet);
    deriveLoad(character, holdings, sheet);
    deriveMovement(character, holdings, sheet);
    derivePowers(character, holdings, sheet);
    derivePlayValues(character, holdings, sheet);
}

} // namespace heldenhaus
