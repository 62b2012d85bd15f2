#include "core/fight/fighter.h"

#include "core/fight/gaps.h"
#include "core/fight/moves.h"
#include "core/fight/strikes.h"

namespace heldenhaus {
namespace {

TraitRoll lineRoll(Die die, const TraitLine* line) {
    return {.sides = die.sides(),
            .modifier = die.modifier() + (line != nullptr ? line->roll.total : 0),
            .wildSides = line != nullptr ? line->wildSides : sidesOfWildDie};
}

void addRolls(Fighter& fighter, const Constants& constants, const Sheet& sheet) {
    for (const TraitLine& line : sheet.traits) {
        fighter.traits.emplace_back(line.id, lineRoll(line.die, &line));
    }
    const Derived& derived = sheet.derived;
    fighter.recovery = fighter.roll(constants.recoveryTrait).plus(derived.recovery.total);
    fighter.vigor = fighter.roll(constants.soakTrait);
    fighter.soak = fighter.vigor.plus(derived.soak.total);
    fighter.evasion = fighter.roll(constants.evasionTrait).plus(derived.knacks[Knack::Evasion]);
    if (!sheet.forNextEdge.arcaneSkills.empty()) {
        fighter.arcaneSkill = sheet.forNextEdge.arcaneSkills.front();
    }
}

} // namespace

TraitRoll rollOf(const Sheet& sheet, const TraitId& trait) { return lineRoll(sheet.die(trait), sheet.trait(trait)); }

TraitRoll Fighter::roll(const TraitId& trait) const {
    const auto* known = findBy(traits, &std::pair<TraitId, TraitRoll>::first, trait);
    return known != nullptr ? known->second : lineRoll({}, nullptr);
}

std::size_t Fighter::storeFor(const Store& store) {
    const Store* known = store.item.empty() ? nullptr : findBy(stores, &Store::item, store.item);
    return static_cast<std::size_t>((known != nullptr ? known : &stores.emplace_back(store)) - stores.data());
}

Fighter fighterOf(const Character& character, const Sheet& sheet) {
    const Derived& derived = sheet.derived;
    const Constants& constants = character.rules.constants;
    Fighter fighter{.wildCard = sheet.wildCard,
                    .parry = derived.parry.total,
                    .toughness = derived.toughness.total,
                    .size = derived.size.total,
                    .scale = derived.scale,
                    .pace = std::max(derived.pace.total, derived.flyingPace.total),
                    .flies = derived.flyingPace.total > 0,
                    .runningSides = derived.runningDie.sides(),
                    .wounds = derived.wounds.total,
                    .fatigueLevels = constants.fatigueLevels,
                    .worstPenalty = constants.worstPenalty,
                    .ignoredWounds = derived.ignoredWoundPenalty.total,
                    .bennies = sheet.wildCard ? derived.bennies.total : 0,
                    .powerPoints = std::max(0, derived.powerPoints.total),
                    .recoveryBonus = derived.recovery.total,
                    .strength = sheet.die(constants.strengthAttribute),
                    .knacks = derived.knacks,
                    .wards = derived.wards,
                    .cover = std::max(derived.cover, derived.knacks[Knack::RangedDefence])};
    for (const BodyPart part : allOf<BodyPart>()) {
        fighter.armor[part] = derived.armor(part).total;
    }
    for (const HouseRule rule : allOf<HouseRule>()) {
        fighter.rules[rule] = character.has(rule);
    }
    addRolls(fighter, constants, sheet);
    addStrikes(fighter, character, sheet);
    addMoves(fighter, character, sheet);
    fighter.isArmedInMelee =
        std::ranges::any_of(fighter.strikes, [](const Strike& strike) { return strike.isMelee && strike.isArmed; });
    const auto hasAny = [&](auto... knacks) { return ((derived.knacks[knacks] > 0) || ...); };
    fighter.hasFinesse = hasAny(Knack::LowCardRelief, Knack::DoubleTap, Knack::SteadyAim, Knack::HitsWounded,
                                Knack::DuelBonus, Knack::OnlyWild, Knack::DamageToVulnerable);
    fighter.redraws = hasAny(Knack::ExtraCards, Knack::WorseCards, Knack::RedrawsUpTo);
    fighter.hasTurnEffects =
        hasAny(Knack::Regeneration) || fighter.triggers[Trigger::Start] || fighter.triggers[Trigger::Turn];
    fighter.gaps = gapsOf(character, sheet, fighter);
    return fighter;
}

} // namespace heldenhaus
