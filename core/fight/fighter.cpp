#include "core/fight/fighter.h"

#include "core/base/algorithms.h"
#include "core/evaluation/casting.h"
#include "core/evaluation/holdings/abilities.h"

#include <sstream>

namespace heldenhaus {

namespace {

/// "12/24/48", or one number that is short range all the way. Any other text sets no limit.
std::array<int, 3> rangeBands(const Attack& attack) {
    constexpr int templateReach = 9;
    constexpr int unlimited = 100'000;
    if (attack.range.empty()) {
        const int reach = attack.isMelee() || attack.area == AreaOfEffect::None ? 1 + attack.reach : templateReach;
        return {reach, reach, reach};
    }
    std::istringstream text(attack.range);
    std::array<int, 3> bands{};
    int last = unlimited;
    for (int& band : bands) {
        if (int inches = 0; text >> inches) {
            last = inches;
        }
        band = last;
        text.ignore();
    }
    return bands;
}

void addLimits(Strike& strike, const Attack& attack, const Character& character) {
    if (const Item* holder = character.rules.items.find(attack.holder)) {
        strike.shots = attack.cost > 0 ? std::max(1, holder->powerPoints / attack.cost) : 0;
        strike.cost = 0;
    }
    const Item* weapon = character.rules.items.find(attack.item);
    if (weapon == nullptr || strike.isMelee) {
        return;
    }
    constexpr int highestRate = 6;
    strike.rateOfFire = std::clamp(weapon->rateOfFire, 1, highestRate);
    strike.canBeReloaded = attack.skill != character.rules.constants.throwingSkill || !weapon->ammunition.empty();
    strike.shots =
        strike.canBeReloaded ? weapon->shots : findBy(character.gear, &Possession::item, weapon->id)->quantity;
}

std::vector<Strike> strikesOf(const Character& character, const Sheet& sheet) {
    std::vector<Strike> strikes;
    for (std::size_t index = 0; index < sheet.attacks.size(); ++index) {
        const Attack& attack = sheet.attacks[index];
        if (!attack.damage) {
            continue;
        }
        const Damage& damage = *attack.damage;
        strikes.push_back({.attack = index,
                           .roll = {attack.skillDie.sides(), attack.skillDie.modifier() + attack.modifier.total},
                           .damage = {.strengthSides = damage.addsStrength ? attack.strength.sides() : damage.leadSides,
                                      .count = damage.count,
                                      .sides = damage.sides,
                                      .bonus = damage.bonus + (damage.addsStrength ? attack.strength.modifier() : 0)},
                           .armorPiercing = attack.armorPiercing,
                           .isMelee = attack.isMelee(),
                           .isPower = attack.kind == AttackKind::Power,
                           .range = rangeBands(attack),
                           .area = attack.area,
                           .cost = character.has(HouseRule::NoPowerPoints) ? 0 : attack.cost});
        addLimits(strikes.back(), attack, character);
    }
    return strikes;
}

bool hasOnlyWords(const Effects& effects) {
    return std::ranges::all_of(
        effects, [](const Effect& effect) { return std::holds_alternative<SituationalBonus>(effect.what); });
}

void addPowersAndGaps(Fighter& fighter, const Character& character, const Sheet& sheet) {
    const auto leaveOut = [&](const Text& name) {
        if (!contains(fighter.notModelled, name)) {
            fighter.notModelled.push_back(name);
        }
    };
    for (const Casting& casting : castingsOf(character, sheet)) {
        const Power* power = character.rules.powers.find(casting.power);
        if (power == nullptr) {
            continue;
        }
        if (power->healsWounds && !casting.skill.empty()) {
            fighter.healing =
                Healing{.roll = rollOf(sheet, casting.skill), .cost = casting.usesPoints ? casting.cost : 0};
            fighter.healing->roll.modifier += casting.modifier;
        } else if (!power->isAttack || !power->damage) {
            leaveOut(power->name);
        }
    }
    for (const HeldEdge& held : sheet.edges) {
        const Edge* edge = character.rules.edges.find(held.edge);
        const bool isPeaceful = edge == nullptr || edge->category == EdgeCategory::Social ||
                                (!edge->effects.empty() && edge->category != EdgeCategory::Combat);
        if (!isPeaceful && hasOnlyWords(edge->effects)) {
            leaveOut(edge->name);
        }
    }
    for (const HeldAbility& held : abilitiesOf(character)) {
        if (held.ability.effects.empty()) {
            leaveOut(held.ability.name);
        }
    }
    for (const Companion& companion : character.companions) {
        leaveOut(sameInBoth(companion.character->profile[ProfileField::Name]));
    }
}

} // namespace

TraitRoll rollOf(const Sheet& sheet, const TraitId& trait) {
    const TraitLine* line = sheet.trait(trait);
    const Die die = sheet.die(trait);
    return {.sides = die.sides(), .modifier = die.modifier() + (line != nullptr ? line->roll.total : 0)};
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
                    .strikes = strikesOf(character, sheet)};
    addPowersAndGaps(fighter, character, sheet);
    return fighter;
}

} // namespace heldenhaus
