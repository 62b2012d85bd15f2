#pragma once

#include "core/fight/encounter.h"
#include "core/household/house.h"
#include "core/town/adventurer.h"

#include <span>

namespace heldenhaus {

struct Bounty {
    static constexpr double farthest = 10'000;
    BountyId id;
    std::string name;
    BountyKind kind = BountyKind::Hunt;
    Money reward;
    double fame = 0;
    double danger = 0;
    double distance = 0;
    /// Is posted again once it is done.
    bool repeats = false;
    /// Whom it is about. Without one, the danger picks the foes.
    EnemyId enemy;
    UnknownKeys unknown;
    std::string text;
    /// An open bounty lapses on this day.
    std::optional<int> deadline;
    /// From the bestiary. The danger follows from them.
    CreatureId creature;
    int count = 1;
    /// No adventurer takes it.
    bool isForPlayers = false;
    std::string patron;
    /// For the game master alone.
    std::string complication;
    /// In which it is fought out. Without a creature, that one's foes are the bounty's.
    EncounterId encounter;
    /// It was left undone once, and strikes the town if it is again.
    bool isThreat = false;
    /// Whose fight it is, if an event brought it. It ends with that fight.
    HouseId house;

    bool operator==(const Bounty&) const = default;
};

KEYED_ENUM(AttractionTerm, (Reward, "reward"), (Fame, "fame"), (Danger, "danger"), (Curiosity, "curiosity"),
           (Distance, "distance"), (Wounds, "wounds"));

struct Attraction {
    EnumArray<AttractionTerm, double> terms;

    [[nodiscard]] double total() const;
    [[nodiscard]] Drive strongestDrive() const;
};

Attraction attractionOf(const Adventurer& adventurer, const Bounty& bounty, const TownRules& rules);

/// The most attractive bounty above the threshold, the first of equals; null if there is none, or for a guard or
/// builder.
const Bounty* chooseBounty(const Adventurer& adventurer, std::span<const Bounty* const> open, const TownRules& rules);

/// The smallest reward, in whole coins, at which the adventurer would choose `bounty` from those open, which must
/// include it. Nothing if no reward would do.
std::optional<Money> winningReward(const Adventurer& adventurer, const Bounty& bounty,
                                   std::span<const Bounty* const> open, const TownRules& rules);

/// Never less than that of its enemy.
double dangerOf(const Bounty& bounty, const TownRules& rules);
int travelDays(const Bounty& bounty, const TownRules& rules);

} // namespace heldenhaus
