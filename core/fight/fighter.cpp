#include "core/fight/fighter.h"

#include "core/evaluation/casting.h"
#include "core/fight/gaps.h"
#include "core/fight/strikes.h"

namespace heldenhaus {

namespace {

std::optional<Healing> healingOf(const Character& character, const Sheet& sheet) {
    for (const Casting& casting : castingsOf(character, sheet)) {
        const Power* power = character.rules.powers.find(casting.power);
        if (power != nullptr && power->healsWounds && !casting.skill.empty()) {
            return Healing{.roll = rollOf(sheet, casting.skill).plus(casting.modifier),
                           .cost = casting.usesPoints ? casting.cost : 0};
        }
    }
    return std::nullopt;
}

} // namespace

TraitRoll rollOf(const Sheet& sheet, const TraitId& trait) {
    const TraitLine* line = sheet.trait(trait);
    const Die die = sheet.die(trait);
    return {.sides = die.sides(),
            .modifier = die.modifier() + (line != nullptr ? line->roll.total : 0),
            .wildSides = line != nullptr ? line->wildSides : sidesOfWildDie};
}

Fighter fighterOf(const Character& character, const Sheet& sheet) {
    const Derived& derived = sheet.derived;
    const Constants& constants = character.rules.constants;
    Fighter fighter{.wildCard = sheet.wildCard,
                    .parry = derived.parry.total,
                    .toughness = derived.toughness.total,
                    .armor = derived.armor().total,
                    .size = derived.size.total,
                    .scale = derived.scale,
                    .pace = std::max(derived.pace.total, derived.flyingPace.total),
                    .runningSides = derived.runningDie.sides(),
                    .wounds = derived.wounds.total,
                    .fatigueLevels = constants.fatigueLevels,
                    .worstPenalty = constants.worstPenalty,
                    .ignoredWounds = derived.ignoredWoundPenalty.total,
                    .bennies = sheet.wildCard ? derived.bennies.total : 0,
                    .powerPoints = derived.powerPoints.total,
                    .recovery = rollOf(sheet, constants.recoveryTrait).plus(derived.recovery.total),
                    .soak = rollOf(sheet, constants.soakTrait).plus(derived.soak.total),
                    .vigor = rollOf(sheet, constants.soakTrait),
                    .evasion = rollOf(sheet, constants.evasionTrait),
                    .recoveryBonus = derived.recovery.total,
                    .knacks = derived.knacks,
                    .strikes = strikesOf(character, sheet),
                    .healing = healingOf(character, sheet),
                    .wards = derived.wards,
                    .cover = std::max(derived.cover, derived.knacks[Knack::RangedDefence]),
                    .hasWoundCap = character.has(HouseRule::WoundCap),
                    .gaps = gapsOf(character, sheet)};
    fighter.isArmedInMelee =
        std::ranges::any_of(fighter.strikes, [](const Strike& strike) { return strike.isMelee && strike.isArmed; });
    return fighter;
}

} // namespace heldenhaus
