#pragma once

#include "core/base/enums.h"

#include <algorithm>
#include <vector>

namespace heldenhaus {

/// What the printed rules call setting rules. They hold for one character or for a whole setting.
KEYED_ENUM(HouseRule, (MoreSkillPoints, "more_skill_points"),
           /// The same as `BornAHero`.
           (IgnoreRankAtCreation, "ignore_rank_at_creation"), (NoPowerPoints, "no_power_points"),
           (BornAHero, "born_a_hero"), (Conviction, "conviction"), (CreativeCombat, "creative_combat"),
           (DumbLuck, "dumb_luck"), (DynamicBacklash, "dynamic_backlash"), (Fanatics, "fanatics"),
           (FastHealing, "fast_healing"), (GrittyDamage, "gritty_damage"), (HardChoices, "hard_choices"),
           (HeroesNeverDie, "heroes_never_die"), (HighAdventure, "high_adventure"),
           (MultipleLanguages, "multiple_languages"), (SkillSpecialization, "skill_specialization"),
           (UnarmoredHero, "unarmored_hero"), (WoundCap, "wound_cap"), (Wealth, "wealth"));

/// Those that change a fight or the rest after it.
inline constexpr std::array rulesOfFights{
    HouseRule::Conviction,     HouseRule::CreativeCombat, HouseRule::DumbLuck,      HouseRule::DynamicBacklash,
    HouseRule::Fanatics,       HouseRule::FastHealing,    HouseRule::GrittyDamage,  HouseRule::HardChoices,
    HouseRule::HeroesNeverDie, HouseRule::HighAdventure,  HouseRule::NoPowerPoints, HouseRule::UnarmoredHero,
    HouseRule::WoundCap};

/// Of two names for one rule, the printed one.
constexpr HouseRule usualName(HouseRule rule) {
    return rule == HouseRule::IgnoreRankAtCreation ? HouseRule::BornAHero : rule;
}

inline bool isAmong(const std::vector<HouseRule>& rules, HouseRule rule) {
    return std::ranges::find(rules, usualName(rule), usualName) != rules.end();
}

} // namespace heldenhaus
