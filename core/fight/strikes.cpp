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

/// Whoever carries no ammunition for a weapon is taken to have enough, as stat blocks seldom list any.
void addAmmunition(Strike& strike, const Item& weapon, Fighter& fighter, const Character& character) {
    const Item* pack = character.rules.items.find(weapon.ammunition);
    const std::int64_t packs = pack != nullptr ? piecesAtHand(pack->id, character) : 0;
    if (packs > 0) {
        const auto rounds =
            static_cast<int>(std::min<std::int64_t>(packs * std::max(1, pack->shots), Possession::mostPieces));
        strike.draw = {fighter.storeFor({pack->id, rounds}), 1};
        // A gun begins loaded.
        fighter.stores[strike.draw.store].amount += weapon.shots > 1 ? weapon.shots : 0;
    }
}

void addLimits(Strike& strike, const Attack& attack, Fighter& fighter, const Character& character) {
    if (const Item* holder = character.rules.items.find(attack.holder)) {
        strike.draw = {fighter.storeFor({holder->id, holder->powerPoints}), std::exchange(strike.cost, 0)};
    }
    if (attack.kind == AttackKind::Natural && attack.area != AreaOfEffect::None && fighter.knacks[Knack::WindUp] > 0) {
        strike.windsUp = true;
        strike.reload = fighter.knacks[Knack::WindUp];
    }
    strike.shots = strike.reload > 0 ? 1 : 0;
    const Item* weapon = character.rules.items.find(attack.item);
    strike.needsBothHands = weapon != nullptr && weapon->twoHanded && !weapon->alsoOneHanded;
    if (weapon == nullptr || strike.isMelee) {
        return;
    }
    constexpr int highestRate = 6;
    strike.rateOfFire = std::clamp(weapon->rateOfFire, 1, highestRate);
    if (strike.reload == 0 && attack.skill == character.rules.constants.throwingSkill && weapon->ammunition.empty()) {
        strike.draw = {fighter.storeFor({weapon->id, piecesAtHand(weapon->id, character)}), 1};
    } else {
        strike.shots = std::max(strike.shots, weapon->shots);
        addAmmunition(strike, *weapon, fighter, character);
    }
}

EnumArray<RangeBand, DamageRoll> damageRolls(Damage usual, const Attack& attack) {
    const auto rolled = [&](Damage damage) { return damageRollOf(damage, attack.strength); };
    const auto [medium, farthest] = attack.rules.fartherDamage.value_or(std::array{usual, usual});
    return {{rolled(usual), rolled(usual), rolled(medium), rolled(farthest)}};
}

void addTwins(Fighter& fighter, const Character& character, const Sheet& sheet) {
    const auto piecesOf = [&](const Strike& strike) {
        return strike.needsBothHands ? 0 : piecesAtHand(sheet.attacks[strike.attack].item, character);
    };
    for (Strike& strike : fighter.strikes) {
        int alike = 0;
        for (const Strike& other : fighter.strikes) {
            alike += other.isMelee == strike.isMelee ? piecesOf(other) : 0;
        }
        const bool isOwnLimb = strike.isMelee && sheet.attacks[strike.attack].kind != AttackKind::Weapon;
        strike.hasTwin = isOwnLimb || (piecesOf(strike) > 0 && alike > 1);
    }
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

int piecesAtHand(const ItemId& item, const Character& character) {
    int pieces = 0;
    for (const Possession& row : character.gear) {
        pieces += row.item == item && row.placement != Placement::Stored ? row.quantity : 0;
    }
    return std::min(pieces, Possession::mostPieces);
}

void addStrikes(Fighter& fighter, const Character& character, const Sheet& sheet) {
    std::vector<Strike>& strikes = fighter.strikes;
    const bool hasFeats = std::ranges::any_of(sheet.feats, [](const HeldFeat& held) {
        return held.feat->trigger >= Trigger::Hit && held.feat->trigger <= Trigger::Wound;
    });
    // A venom is in the fangs, if there are any.
    const bool hasNatural = findBy(sheet.attacks, &Attack::kind, AttackKind::Natural) != nullptr;
    for (std::size_t index = 0; index < sheet.attacks.size(); ++index) {
        const Attack& attack = sheet.attacks[index];
        if (!attack.damage) {
            continue;
        }
        strikes.push_back({.place = strikes.size(),
                           .attack = index,
                           .roll = {attack.skillDie.sides(), attack.skillDie.modifier() + attack.modifier.total,
                                    fighter.roll(attack.skill).wildSides},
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
                           .bearsFeats = hasFeats && (hasNatural ? attack.kind == AttackKind::Natural
                                                                 : attack.kind != AttackKind::Power),
                           .swat = swatOf(attack, character, sheet),
                           .kinds = attack.rules.kinds});
        addLimits(strikes.back(), attack, fighter, character);
    }
    addTwins(fighter, character, sheet);
}

} // namespace heldenhaus
