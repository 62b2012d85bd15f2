#pragma once

#include "core/base/random.h"
#include "core/campaign/state/chronicle_entry.h"
#include "core/campaign/state/loose_ends.h"
#include "core/fight/encounter.h"
#include "core/fight/tracker/tracker.h"
#include "core/floor_plan/plan_stock.h"
#include "core/household/family.h"
#include "core/household/housekeeping.h"
#include "core/town/bounty.h"

#include <chrono>

namespace heldenhaus {

struct Building {
    static constexpr int whole = 100;
    BuildingId id;
    std::string name;
    BuildingTypeId type;
    /// At 0 it is a ruin, until the game master rebuilds it.
    int condition = whole;
    UnknownKeys unknown;

    [[nodiscard]] bool stands() const { return condition > 0; }
    bool operator==(const Building&) const = default;
};

/// One archetype of the players' party. It keeps the name, as the file may go.
struct PartyMember {
    static constexpr int mostOfOneKind = 30;

    std::string name;
    std::string archetype;
    /// How many there are of an Extra.
    int count = 1;
    HeroState state;
    UnknownKeys unknown;

    bool operator==(const PartyMember&) const = default;
};

/// A floor plan without a household.
struct Place {
    PlanId id;
    std::string name;
    /// What another plan is drawn by. Empty for one that began as an empty sheet.
    BlueprintId blueprint;
    Shared<FloorPlan> plan;
    UnknownKeys unknown;

    bool operator==(const Place&) const = default;
};

/// A day of the real calendar.
using RealDay = std::chrono::sys_days;

struct Campaign {
    static constexpr int lastDay = 100'000'000;
    std::string name;
    /// Lends combat items and party traits, and the rules for archetypes.
    SettingId setting;
    /// Raids, roaming, household events and births by chance.
    bool events = true;
    bool allowsDeath = false;
    int day = 0;
    Random random;
    int lastNumber = 0;
    SharedList<Adventurer> adventurers;
    SharedList<Adventurer> fallen;
    std::vector<Building> buildings;
    SharedList<Bounty> bounties;
    std::vector<PartyMember> party;
    SharedList<House> houses;
    SharedList<Place> places;
    Family family;
    /// The real day that the live clock has reached, while it is on.
    std::optional<RealDay> liveClock;
    SharedList<ChronicleEntry> chronicle;
    /// Copies of what the adventurers use, for when the setting is missing.
    Catalogue<CombatItem> keptItems;
    Catalogue<BandTrait> keptTraits;
    /// Those it is played by. Only adopting others changes them.
    SharedTownRules rules;
    /// Named servants are numbered apart from all else.
    int lastNotableNumber = 0;
    SharedList<Encounter> encounters;
    /// The one that is being played.
    std::optional<TrackedFight> fight;
    /// The game master's Bennies.
    int pool = 0;
    TableHabits habits;
    /// For everyone in its fights, beside their own.
    std::vector<HouseRule> settingRules;
    /// The town has a treasury, and posts bounties by itself.
    bool hasEconomy = false;
    Money treasury;
    bool diesOfAge = false;
    /// Whether the window halts time at an event to decide.
    bool stopsAtEvents = true;
    /// Of the names and texts that chance brings in.
    Language language = Language::English;
    /// A copy of the setting's, unless it has its own. Empty stands for gold.
    std::string currency;
    /// Of the routine that the chronicle has dropped.
    SharedList<Digest> digests;
    /// Where "since last time" begins.
    int lastSession = 0;
    std::vector<HouseFight> houseFights;
    std::vector<Delivery> deliveries;
    OwnWorld own;
    UnknownKeys unknown;

    bool operator==(const Campaign&) const = default;
};

/// Null while they do not count.
inline const StakeRules* stakesOf(const Campaign& campaign) {
    const std::optional<StakeRules>& stakes = campaign.rules->household.stakes;
    return campaign.events && stakes ? &*stakes : nullptr;
}

Outlook outlookOf(const House& house, const Campaign& campaign);
std::vector<const Adventurer*> lodgersOf(const Campaign& campaign, const BuildingId& building);
/// Null while the bounty is open.
const Adventurer* takerOf(const Campaign& campaign, const BountyId& bounty);
std::vector<const Bounty*> openBounties(const Campaign& campaign);
/// Whether the building stands and takes in that class. Its beds may be full.
bool welcomes(const Building& building, const AdventurerClass& ownClass, const TownRules& rules);

/// Such as `house-7`.
std::string nextIdIn(Campaign& campaign, std::string_view kind);
/// Gives an id to each named servant who has none.
void numberNotables(Campaign& campaign);
/// How many game years the live clock is behind.
int yearsBehind(const Campaign& campaign, RealDay today);
inline int mostDaysToPass(const Campaign& campaign) {
    return std::min(campaign.rules->mostYearsAtOnce * campaign.rules->calendar.daysPerYear(),
                    Campaign::lastDay - campaign.day);
}

} // namespace heldenhaus
