#pragma once

#include "core/base/enum_array.h"
#include "core/setting/entries.h"

namespace heldenhaus {

enum class UnitValue : std::uint8_t {
    Hp,
    Damage,
    AttackSpeed,
    Armor,
    MagicResist,
    CritChance,
    CritMultiplier,
    Mana,
    SpellDamage
};
constexpr auto keysOf(UnitValue /*tag*/) {
    return keys("hp", "damage", "attackSpeed", "armor", "magicResist", "critChance", "critMultiplier", "mana",
                "spellDamage");
}
using Unit = EnumArray<UnitValue, double>;

enum class CombatRole : std::uint8_t { Other, Tank, Caster };
constexpr auto keysOf(CombatRole /*tag*/) { return keys("other", "tank", "caster"); }

enum class Bonus : std::uint8_t {
    AdPct,
    ApFlat,
    AsPct,
    HpFlat,
    HpPct,
    Armor,
    Mr,
    CritChance,
    CritDamage,
    ManaFlat,
    DamageAmp,
    Dr
};
constexpr auto keysOf(Bonus /*tag*/) {
    return keys("ad_pct", "ap_flat", "as_pct", "hp_flat", "hp_pct", "armor", "mr", "crit_chance", "crit_damage",
                "mana_flat", "damage_amp", "dr");
}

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
