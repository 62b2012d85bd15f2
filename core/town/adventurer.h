#pragma once

#include "core/town/town_rules.h"

namespace heldenhaus {

using AdventurerId = Id<struct AdventurerTag>;
using BuildingId = Id<struct BuildingTag>;
using BountyId = Id<struct BountyTag>;

KEYED_ENUM(Activity, (Idle, "idle"), (MovingToBounty, "moving_to_bounty"), (Exploring, "exploring"),
           (Patrolling, "patrolling"), (Repairing, "repairing"), (Fighting, "fighting"), (Returning, "returning"),
           (Lodging, "lodging"));

/// What an adventurer is doing. Each state uses only some of the members.
struct Errand {
    Activity state = Activity::Idle;
    /// Where they lodge or repair.
    BuildingId building;
    /// Theirs from taking it until they are back in town.
    BountyId bounty;
    /// The drive that drew them to the bounty most.
    Drive motive = Drive::Greed;
    EnemyId enemy;
    /// Of the journey or the exploring.
    int daysLeft = 0;
    int foesLeft = 0;
    bool succeeded = false;
    /// The chronicle has told that there is no bed.
    bool waitsForBed = false;
    UnknownKeys unknown;

    bool operator==(const Errand&) const = default;
};

struct Loadout {
    int stars = 1;
    std::vector<CombatItemId> items;
    UnknownKeys unknown;

    bool operator==(const Loadout&) const = default;
};

struct Adventurer {
    AdventurerId id;
    std::string name;
    ClassId vocation;
    int level = 1;
    /// Within the level.
    int xp = 0;
    int hp = 1;
    /// With what the levels have added.
    Aptitudes aptitudes;
    Personality personality;
    Money gold;
    /// The building that a guard never leaves.
    BuildingId post;
    Errand errand;
    bool inBand = false;
    /// Beyond those that the class counts for.
    std::vector<BandTraitId> bandTraits;
    Loadout loadout;
    Loadout alternative;
    /// The path of the linked archetype.
    std::string archetype;
    /// For the name of the class.
    bool isFemale = false;
    UnknownKeys unknown;

    [[nodiscard]] bool isAway() const {
        return errand.state == Activity::MovingToBounty || errand.state == Activity::Exploring ||
               errand.state == Activity::Fighting || errand.state == Activity::Returning;
    }
    bool operator==(const Adventurer&) const = default;
};

constexpr int highestAptitude = 100'000;

/// A blow or a day's repair multiplies it further, and must still fit an int.
constexpr int highestRating = 10'000'000;

/// Files and steps never let an unknown class through.
const AdventurerClass& classOf(const Adventurer& adventurer, const TownRules& rules);

/// The value that the rating starts from, if any.
std::optional<Aptitude> aptitudeBehind(Rating rating, const AdventurerClass& ownClass);

double baseRating(const Adventurer& adventurer, Rating rating, const TownRules& rules);
/// (base + all additions) x all factors.
double ratingOf(const Adventurer& adventurer, Rating rating, const TownRules& rules);

/// What one ability adds to a rating, or multiplies it by.
struct RatingPart {
    const ClassAbility* ability = nullptr;
    double amount = 0;
};
/// A rating with all that makes it up. It points into the rules.
struct RatingSum {
    std::optional<Aptitude> from;
    double base = 0;
    std::vector<RatingPart> additions;
    std::vector<RatingPart> factors;
    double total = 0;
};
RatingSum ratingSumOf(const Adventurer& adventurer, Rating rating, const TownRules& rules);

int maxHpOf(const Adventurer& adventurer, const TownRules& rules);
bool isWounded(const Adventurer& adventurer, const TownRules& rules);

/// The HP that a day in bed gives back, and the condition that a day of work does.
int dailyHealing(const Adventurer& adventurer, const TownRules& rules);
int dailyRepair(const Adventurer& adventurer, const TownRules& rules);

/// The whole price of leaving the level; 0 at the top.
int xpToLeave(int level, const TownRules& rules);
/// What is still missing for that level.
int xpToReach(const Adventurer& adventurer, int level, const TownRules& rules);
/// Raises levels as far as the XP reaches. New maximum HP come unhurt.
void gainXp(Adventurer& adventurer, std::int64_t xp, const TownRules& rules);

Unit unitOf(const Adventurer& adventurer, const TownRules& rules);

} // namespace heldenhaus
