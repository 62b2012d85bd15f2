#include "core/base/algorithms.h"
#include "core/evaluation/casting.h"
#include "core/evaluation/derived.h"
#include "core/evaluation/wielding.h"

namespace heldenhaus {
namespace {

Attack attackWith(const TraitId& skill, const Character& character, const Sheet& sheet) {
    Attack attack{.skill = skill,
                  .skillDie = sheet.die(skill),
                  .strength = sheet.die(character.rules.constants.strengthAttribute)};
    if (const TraitLine* line = sheet.trait(skill)) {
        attack.modifier = line->roll;
    }
    return attack;
}

/// At each range.
void changeDamage(Attack& attack, const auto& change) {
    if (attack.damage) {
        change(*attack.damage);
    }
    if (attack.rules.fartherDamage) {
        std::ranges::for_each(*attack.rules.fartherDamage, change);
    }
}

void addRules(Attack& attack, const WeaponRules& rules, const Source& source) {
    attack.rules = rules;
    attack.modifier.add(source, rules.toHit);
}

Attack weaponAttack(const Item& item, const Wielding& wielding, const Character& character, const Holdings& holdings,
                    const Sheet& sheet) {
    const Constants& constants = character.rules.constants;
    Attack attack = attackWith(item.skill.empty() ? constants.parrySkill : item.skill, character, sheet);
    attack.item = item.id;
    attack.damage = item.damage;
    attack.range = item.range;
    attack.armorPiercing = item.armorPiercing;
    attack.area = item.area;
    addRules(attack, item.rules, entrySource(item.id));
    holdings.forEach<StatBonus>([&](const StatBonus& bonus, const ActiveEffect& active) {
        if (bonus.stat == Stat::WeaponAttack && meansWeapon(active.detail, item)) {
            attack.modifier.add(active.source, bonus.amount, active.counts);
        }
    });
    attack.reach = wielding.isUnwieldy(item) ? 0 : item.reach;
    attack.parry = wielding.parryOf(item).total;
    const Die strength = wielding.strength();
    changeDamage(attack, [&](Damage& damage) {
        if (damage.addsStrength && damage.sides > strength.sides()) {
            damage.sides = strength.sides();
            attack.capped = true;
        }
    });
    // What is thrown loses only damage.
    const bool isThrown = attack.skill == constants.throwingSkill && item.damage && item.damage->addsStrength;
    if (!item.range.empty() && !isThrown) {
        attack.modifier.add({.origin = Origin::MinStrength, .entry = item.ref()},
                            -wielding.missingStrength(item) * constants.minStrengthPenalty);
    }
    return attack;
}

void addPowerAttacks(std::vector<Attack>& attacks, const Character& character, const Sheet& sheet) {
    const auto attackPower = [&](const PowerId& id) {
        const Power* power = character.rules.powers.find(id);
        return power != nullptr && power->isAttack ? power : nullptr;
    };
    const auto add = [&](const Casting& casting, const std::string& trapping) {
        if (casting.skill.empty()) {
            return;
        }
        Attack attack = attackWith(casting.skill, character, sheet);
        attack.kind = AttackKind::Power;
        attack.modifier.add(Origin::HouseRule, casting.modifier);
        attack.damage = casting.damage;
        attack.range = casting.rangeInches.empty() ? "" : std::to_string(casting.rangeInches.front());
        attack.area = casting.area;
        attack.power = casting.power;
        attack.holder = casting.holder;
        attack.cost = casting.cost;
        attack.rules.kinds = kindsMentionedIn(trapping + " magic");
        attacks.push_back(std::move(attack));
    };
    for (const HeldPower& held : sheet.powers) {
        if (const Power* power = attackPower(held.power)) {
            add(castingOf(*power, character, sheet), held.trapping);
        }
    }
    for (const Casting& casting : itemCastingsOf(character, sheet)) {
        if (attackPower(casting.power) != nullptr) {
            add(casting, {});
        }
    }
}

void addUnarmedTraining(Attack& attack, Damage damage, const Holdings& holdings) {
    attack.modifier.add(holdings.bonus(Stat::UnarmedAttack));
    if (const int steps = holdings.bonus(Stat::UnarmedDie).total; steps > 0) {
        const Die die{.level = (damage.count > 0 ? (damage.sides / 2) - 1 : 0) + steps};
        damage.count = std::max(damage.count, 1);
        damage.sides = die.sides();
        damage.bonus += die.modifier();
    }
    attack.damage = damage;
}

} // namespace

std::vector<Attack> listAttacks(const Character& character, const Holdings& holdings, const Sheet& sheet) {
    const TraitId& melee = character.rules.constants.parrySkill;
    const Wielding wielding(character, holdings, sheet);
    std::vector<Attack> attacks;
    for (const Possession& possession : character.gear) {
        const Item* item = character.rules.items.find(possession.item);
        if (item != nullptr && item->type == ItemType::Weapon && possession.placement != Placement::Stored &&
            findBy(attacks, &Attack::item, item->id) == nullptr) {
            attacks.push_back(weaponAttack(*item, wielding, character, holdings, sheet));
        }
    }
    holdings.forEach<NaturalWeapon>([&](const NaturalWeapon& weapon, const ActiveEffect& active) {
        Attack attack = attackWith(weapon.skill.empty() ? melee : weapon.skill, character, sheet);
        attack.kind = AttackKind::Natural;
        attack.range = weapon.range;
        attack.area = weapon.area;
        attack.ability = weapon.ability;
        attack.name = weapon.name;
        attack.damage = weapon.damage;
        attack.armorPiercing = weapon.armorPiercing;
        attack.reach = weapon.reach;
        addRules(attack, weapon.rules, active.source);
        if (weapon.countsAsUnarmed) {
            addUnarmedTraining(attack, weapon.damage, holdings);
        }
        if (active.counts) {
            attacks.push_back(std::move(attack));
        }
    });
    addPowerAttacks(attacks, character, sheet);

    Attack unarmed = attackWith(melee, character, sheet);
    unarmed.kind = AttackKind::Unarmed;
    unarmed.rules.kinds = {DamageKind::Blunt};
    addUnarmedTraining(unarmed, {.addsStrength = true}, holdings);
    attacks.push_back(std::move(unarmed));
    const int strengthDamage = holdings.bonus(Stat::StrengthDamage).total;
    const int weaponDamage = holdings.bonus(Stat::WeaponDamage).total;
    const Sum<int> toHit = holdings.bonus(Stat::Attacks);
    for (Attack& attack : attacks) {
        const int ofWeapon = attack.kind == AttackKind::Power ? 0 : weaponDamage;
        changeDamage(attack,
                     [&](Damage& damage) { damage.bonus += ofWeapon + (damage.addsStrength ? strengthDamage : 0); });
        attack.modifier.add(toHit);
        if (sheet.derived.knacks[Knack::BaneAttacks] > 0) {
            attack.rules.kinds.push_back(DamageKind::Bane);
        }
        attack.rules.isHeavy = attack.rules.isHeavy || sheet.derived.knacks[Knack::HeavyAttacks] > 0;
        attack.reach += attack.isMelee() ? sheet.derived.reach.total : 0;
    }
    return attacks;
}

} // namespace heldenhaus
