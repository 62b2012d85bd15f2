#pragma once

#include "core/base/random.h"
#include "core/campaign/household_step.h"
#include "core/fight/encounter.h"
#include "core/fight/tracker/tracker.h"
#include "core/household/housekeeping.h"
#include "core/roster/bounty.h"
#include "core/setting/setting.h"

#include <map>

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

/// Facts only; the words are chosen when it is read. It keeps names, as those it speaks of may be gone.
struct ChronicleEntry {
    int day = 0;
    Event event = Event::Recruited;
    std::string who;
    /// The bounty, building, house or newborn.
    std::string subject;
    /// The partner or the secret.
    std::string other;
    HouseId house;
    /// The partner's, if it differs.
    HouseId otherHouse;
    EnemyId enemy;
    ClassId vocation;
    Money reward;
    /// Days, a level or a condition.
    int amount = 0;
    int hits = 0;
    int hpLost = 0;
    int xp = 0;
    /// Picks one of the event's lines, and differs from the last time's.
    int telling = 0;
    UnknownKeys unknown;
    /// The entry that tells it, if that is not the usual one for `event`.
    EventId customEvent;
    /// The game master's own words, or those of a decision. They stand in place of the event's line.
    Text text;
    bool isPinned = false;
    /// What it did to its house.
    Money money;
    HouseChanges changes;
    /// The total of the owner's roll, if one decided it.
    std::optional<int> rolled;
    bool isCritical = false;
    /// The room that it tells of.
    RoomId room;
    /// The game master has given it other words.
    bool isRewritten = false;
    /// Whether the players may hear it. Without a mark, `isKnownToPlayers` decides.
    std::optional<bool> isPublic;

    [[nodiscard]] bool concerns(const HouseId& id) const { return house == id || otherHouse == id; }
    bool operator==(const ChronicleEntry&) const = default;
};

/// The routine of one month, counted.
struct Digest {
    /// Its first.
    int day = 0;
    std::map<Event, int> counts;
    Money rewards;
    UnknownKeys unknown;

    bool operator==(const Digest&) const = default;
};

/// One archetype of the players' party. It keeps the name, as the file may go.
struct PartyMember {
    static constexpr int mostOfOneKind = 30;

    std::string name;
    std::string archetype;
    /// How many there are of an Extra.
    int count = 1;
    UnknownKeys unknown;

    bool operator==(const PartyMember&) const = default;
};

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
    std::vector<Adventurer> adventurers;
    std::vector<Adventurer> fallen;
    std::vector<Building> buildings;
    std::vector<Bounty> bounties;
    std::vector<PartyMember> party;
    std::vector<House> houses;
    Family family;
    /// The real day that the live clock has reached, while it is on.
    std::optional<RealDay> liveClock;
    std::vector<ChronicleEntry> chronicle;
    /// Copies of what the adventurers use, for when the setting is missing.
    Catalogue<CombatItem> keptItems;
    Catalogue<PartyTrait> keptTraits;
    UnknownKeys unknown;
    /// Those it is played by. Only adopting others changes them.
    SharedTownRules rules;
    /// Named servants are numbered apart from all else.
    int lastNotableNumber = 0;
    std::vector<Encounter> encounters;
    /// The one that is being played.
    std::optional<TrackedFight> fight;
    /// The town has a treasury, and posts bounties by itself.
    bool hasEconomy = false;
    Money treasury;
    bool diesOfAge = false;
    /// Whether the window halts time at an event to decide.
    bool stopsAtEvents = true;
    /// Of the names and texts that chance brings in.
    Language language = Language::English;
    /// A copy of the setting's. Empty stands for gold.
    std::string currency;
    /// Of the routine that the chronicle has dropped.
    std::vector<Digest> digests;
    /// Where "since last time" begins.
    int lastSession = 0;

    bool operator==(const Campaign&) const = default;
};

/// Counts from 1. The year before the campaign is year 0.
struct Date {
    int year = 1;
    int month = 1;
    int day = 1;

    bool operator==(const Date&) const = default;
};
Date dateOf(int day, const TownRules& rules);
int dayOf(Date date, const TownRules& rules);
inline bool startsMonth(int day, const TownRules& rules) { return dateOf(day, rules).day == 1; }

/// Of the month that has ended when `day` begins a new one. 0 on any other day.
inline int daysOfEndedMonth(int day, const TownRules& rules) {
    return startsMonth(day, rules) ? dateOf(day - 1, rules).day : 0;
}

/// By the campaign's calendar.
Forecast forecastOf(const House& house, const Campaign& campaign);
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
/// Its topic and lines. Where the rules have none for it, the built-in ones stand in.
const EventEntry& eventOf(const ChronicleEntry& entry, const TownRules& rules);
/// By the built-in rules.
Topic topicOf(Event event);
/// Dates the entry.
void record(Campaign& campaign, ChronicleEntry entry);
/// Likewise for a house, which goes through an event's lines in turn.
void record(Campaign& campaign, House& house, ChronicleEntry entry);
/// Folds the oldest routine beyond the chronicle's length into digests. Town and houses each have that length.
void trimChronicle(Campaign& campaign, const TownRules& rules);
/// Records each new level that brings an ability, and the last one.
void awardXp(Campaign& campaign, Adventurer& adventurer, std::int64_t xp, const TownRules& rules);
/// Sets its lodgers, guards and builders idle.
void vacate(Campaign& campaign, const Building& building);

} // namespace heldenhaus
