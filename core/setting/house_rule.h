#pragma once

#include "core/base/enums.h"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace heldenhaus {

/// What the printed rules call setting rules. They hold for one character or for a whole setting.
enum class HouseRule : std::uint8_t {
    MoreSkillPoints,
    /// The same as `BornAHero`.
    IgnoreRankAtCreation,
    NoPowerPoints,
    BornAHero,
    Conviction,
    CreativeCombat,
    DumbLuck,
    DynamicBacklash,
    Fanatics,
    FastHealing,
    GrittyDamage,
    HardChoices,
    HeroesNeverDie,
    HighAdventure,
    MultipleLanguages,
    SkillSpecialization,
    UnarmoredHero,
    WoundCap,
    Wealth,
};
constexpr auto keysOf(HouseRule /*tag*/) {
    return keys("more_skill_points", "ignore_rank_at_creation", "no_power_points", "born_a_hero", "conviction",
                "creative_combat", "dumb_luck", "dynamic_backlash", "fanatics", "fast_healing", "gritty_damage",
                "hard_choices", "heroes_never_die", "high_adventure", "multiple_languages", "skill_specialization",
                "unarmored_hero", "wound_cap", "wealth");
}

/// Of two names for one rule, the printed one.
constexpr HouseRule usualName(HouseRule rule) {
    return rule == HouseRule::IgnoreRankAtCreation ? HouseRule::BornAHero : rule;
}

inline bool isAmong(const std::vector<HouseRule>& rules, HouseRule rule) {
    return std::ranges::find(rules, usualName(rule), usualName) != rules.end();
}

} // namespace heldenhaus
