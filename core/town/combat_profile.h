#pragma once

#include "core/base/enum_array.h"
#include "core/setting/entries.h"

namespace heldenhaus {

KEYED_ENUM(UnitValue, (Hp, "hp"), (Damage, "damage"), (AttackSpeed, "attackSpeed"), (Armor, "armor"),
           (MagicResist, "magicResist"), (CritChance, "critChance"), (CritMultiplier, "critMultiplier"), (Mana, "mana"),
           (SpellDamage, "spellDamage"));
using Unit = EnumArray<UnitValue, double>;

KEYED_ENUM(CombatRole, (Other, "other"), (Tank, "tank"), (Caster, "caster"));

KEYED_ENUM(Bonus, (AdPct, "ad_pct"), (ApFlat, "ap_flat"), (AsPct, "as_pct"), (HpFlat, "hp_flat"), (HpPct, "hp_pct"),
           (Armor, "armor"), (Mr, "mr"), (CritChance, "crit_chance"), (CritDamage, "crit_damage"),
           (ManaFlat, "mana_flat"), (DamageAmp, "damage_amp"), (Dr, "dr"));

/// The numbers of the profile's formulas. Their values are in `settings/town/rules.json`.
struct CombatRules {
    int mostStars{};
    int mostItems{};
    double hpPerStar{};
    double damagePerStar{};
    double resistToDouble{};
    double mostCasts{};
    double leastManaCost{};
    double spellCapInAutos{};
    EnumArray<CombatRole, double> manaGain;
    /// A trait variable with one of these tokens describes a mechanic, and is skipped.
    std::vector<std::string> mechanicTokens;

    bool operator==(const CombatRules&) const = default;
};

/// An item's or a party trait's numbers, under the name that the result shows.
struct BonusGiver {
    Text name;
    NamedNumbers numbers;
};

struct ProfileRequest {
    Unit unit;
    int stars = 1;
    CombatRole role = CombatRole::Other;
    double spellCap = 0;
    std::vector<BonusGiver> items;
    std::vector<BonusGiver> traits;
};

struct BonusPart {
    Text giver;
    Bonus bonus = Bonus::AdPct;
    double amount = 0;
};

/// The results, with each figure on the way to them.
struct CombatProfile {
    EnumArray<Bonus, double> bonuses;
    std::vector<BonusPart> parts;
    std::vector<Text> modelledItems;
    std::vector<Text> recognisedTraits;

    double starredHp = 0;
    double hp = 0;
    double resistFactor = 1;
    double ehp = 0;
    double starredDamage = 0;
    double speed = 0;
    double critFactor = 1;
    double autoDps = 0;
    double casts = 0;
    double uncappedSpellDps = 0;
    double spellDps = 0;
    double dps = 0;
};

CombatProfile combatProfile(const ProfileRequest& request, const CombatRules& rules);

/// What an item's number adds; nothing for a key that the model does not know.
std::optional<BonusPart> readItemNumber(const NamedNumber& number);
std::optional<BonusPart> readTraitNumber(const NamedNumber& number, const CombatRules& rules);

/// The names that the editor offers: each item key, and a variable for each bonus.
std::vector<std::string> knownItemKeys();
std::vector<std::string> usualTraitVariables();

} // namespace heldenhaus
