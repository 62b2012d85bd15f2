#include "core/fight/strikes.h"

#include "core/base/algorithms.h"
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
    if (attack.rules.reload > 0) {
        strike.canBeReloaded = true;
        strike.shots = 1;
    }
    const Item* weapon = character.rules.items.find(attack.item);
    if (weapon == nullptr || strike.isMelee) {
        return;
    }
    strike.needsBothHands = weapon->twoHanded && !weapon->alsoOneHanded;
    constexpr int highestRate = 6;
    strike.rateOfFire = std::clamp(weapon->rateOfFire, 1, highestRate);
    strike.canBeReloaded =
        strike.canBeReloaded || attack.skill != character.rules.constants.throwingSkill || !weapon->ammunition.empty();
    strike.shots = strike.canBeReloaded ? std::max(strike.shots, weapon->shots)
                                        : findBy(character.gear, &Possession::item, weapon->id)->quantity;
}

EnumArray<RangeBand, DamageRoll> damageRolls(Damage usual, const Attack& attack) {
    const auto rolled = [&](Damage damage) {
        return DamageRoll{.strengthSides = damage.addsStrength ? attack.strength.sides() : damage.leadSides,
                          .count = damage.count,
                          .sides = damage.sides,
                          .bonus = damage.bonus + (damage.addsStrength ? attack.strength.modifier() : 0)};
    };
    const auto [medium, farthest] = attack.rules.fartherDamage.value_or(std::array{usual, usual});
    return {{rolled(usual), rolled(usual), rolled(medium), rolled(farthest)}};
}

/// "Tail" names a Tail Lash, and so does "claws and tail". No detail names all.
bool namesAttack(const Text& detail, const Text& attack) {
    return detail.empty() || std::ranges::any_of(allOf<Language>(), [&](Language language) {
               const std::string name = slug(attack.in(language));
               const std::string named = slug(detail.in(language));
               return !name.empty() && (name.contains(named) || named.contains(name.substr(0, name.find('-'))));
           });
}

int swatOf(const Attack& attack, const Character& character, const Sheet& sheet) {
    int swat = sheet.derived.knacks[Knack::Swat];
    if (swat == 0) {
        return 0;
    }
    const Item* weapon = character.rules.items.find(attack.item);
    for (const auto& [ability, source] : abilitiesOf(character)) {
        for (const Effect& effect : ability.effects) {
            const auto* knack = std::get_if<FightKnack>(&effect.what);
            if (knack != nullptr && knack->knack == Knack::Swat &&
                !namesAttack(ability.pick.detail, weapon != nullptr ? weapon->name : attack.name)) {
                swat -= knack->amount;
            }
        }
    }
    return std::max(0, swat);
}

} // namespace

std::vector<Strike> strikesOf(const Character& character, const Sheet& sheet) {
    std::vector<Strike> strikes;
    for (std::size_t index = 0; index < sheet.attacks.size(); ++index) {
        const Attack& attack = sheet.attacks[index];
        if (!attack.damage) {
            continue;
        }
        strikes.push_back({.attack = index,
                           .roll = {attack.skillDie.sides(), attack.skillDie.modifier() + attack.modifier.total,
                                    rollOf(sheet, attack.skill).wildSides},
                           .damage = damageRolls(*attack.damage, attack),
                           .armorPiercing = attack.armorPiercing,
                           .isMelee = attack.isMelee(),
                           .isPower = attack.kind == AttackKind::Power,
                           .range = rangeBands(attack),
                           .area = attack.area,
                           .cost = character.has(HouseRule::NoPowerPoints) ? 0 : attack.cost,
                           .reload = attack.rules.reload,
                           .hasRecoil = !attack.rules.noRecoil && sheet.derived.knacks[Knack::NoRecoil] == 0,
                           .isHeavy = attack.rules.isHeavy,
                           .isArmed = attack.kind != AttackKind::Unarmed || attack.damage->count > 0,
                           .swat = swatOf(attack, character, sheet),
                           .kinds = attack.rules.kinds});
        addLimits(strikes.back(), attack, character);
    }
    return strikes;
}

} // namespace heldenhaus
