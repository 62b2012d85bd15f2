#pragma once

#include "core/base/random.h"
#include "core/fight/fighter.h"
#include "core/fight/marker.h"

namespace heldenhaus {

constexpr int hoursInDay = 24;

struct Injury {
    Shared<Influence> what;
    Mending mending = Mending::Healed;
    /// Of one that lasts a day.
    int hoursRested = 0;
    bool operator==(const Injury&) const = default;
};

/// What rest needs to know of a hero, whose file the core cannot read.
struct Constitution {
    TraitRoll vigor;
    bool wildCard = true;
    int recharge = 0;
    bool healsFast = false;
    bool operator==(const Constitution&) const = default;
};

/// What a hero brings from one fight to the next. It counts what is spent, and so stays true when the hero advances.
struct HeroState {
    int wounds = 0;
    int fatigue = 0;
    /// Below 0 for more than a session begins with.
    int benniesSpent = 0;
    int pointsSpent = 0;
    int conviction = 0;
    bool isDead = false;
    /// Rounds, things thrown, potions and the points in wands.
    std::vector<Store> used;
    std::vector<Injury> injuries;
    /// Towards the next roll for natural healing.
    int hoursRested = 0;
    Constitution constitution;

    bool operator==(const HeroState&) const = default;
};

Constitution constitutionOf(const Fighter& fighter);
/// Ends the injuries that last only until all Wounds are healed, if they are.
void tidy(HeroState& state);
/// Points come back, Fatigue passes, and Vigor is rolled for natural healing whenever that is due.
void rest(HeroState& state, std::int64_t hours, Random& random, const FightRules& rules,
          const std::vector<HouseRule>& settingRules);

} // namespace heldenhaus
