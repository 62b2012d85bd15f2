#pragma once

#include "core/household/household_rules.h"

namespace heldenhaus {

/// What the rules did. Its words are in an `EventEntry`.
enum class Event : std::uint8_t {
    Recruited,
    Dismissed,
    BountyPosted,
    TookBountyForGold,
    TookBountyForFame,
    TookBountyFromCuriosity,
    Explored,
    Defended,
    Rewarded,
    CameHomeBeaten,
    Roams,
    CameHome,
    MeetsQuarry,
    MeetsAmbush,
    Won,
    WonUnhurt,
    WonBarely,
    Fled,
    KnockedOut,
    Died,
    Lodged,
    FoundNoBed,
    Recovered,
    TurnedOut,
    Levelled,
    Learned,
    TookPost,
    Raid,
    RaidDamage,
    Destroyed,
    BeganRepair,
    Repaired,
    Gossip,
    SecretOut,
    Theft,
    Mishap,
    Quarrel,
    Praise,
    WagesUnpaid,
    Proposed,
    Courting,
    MatchArranged,
    Engaged,
    FeastOrdered,
    Married,
    MarriedByDecree,
    Born,
    BornByDecree,
    Parted,
    PassedAway,
    Own,
    Decided,
    LeftAlone,
    RoomReady,
    FeastFlopped,
    FeastHeld,
    FeastTriumph,
    Inherited,
    ServantLeft,
    InquiryFailed,
    InquiryFound,
    BribeRefused,
    BribeTaken,
    BountyExpired,
    BountySolved,
};
constexpr auto keysOf(Event /*tag*/) {
    return keys("recruited", "dismissed", "bounty_posted", "took_bounty_for_gold", "took_bounty_for_fame",
                "took_bounty_from_curiosity", "explored", "defended", "rewarded", "came_home_beaten", "roams",
                "came_home", "meets_quarry", "meets_ambush", "won", "won_unhurt", "won_barely", "fled", "knocked_out",
                "died", "lodged", "found_no_bed", "recovered", "turned_out", "levelled", "learned", "took_post", "raid",
                "raid_damage", "destroyed", "began_repair", "repaired", "gossip", "secret_out", "theft", "mishap",
                "quarrel", "praise", "wages_unpaid", "proposed", "courting", "match_arranged", "engaged",
                "feast_ordered", "married", "married_by_decree", "born", "born_by_decree", "parted", "passed_away",
                "own", "decided", "left_alone", "room_ready", "feast_flopped", "feast_held", "feast_triumph",
                "inherited", "servant_left", "inquiry_failed", "inquiry_found", "bribe_refused", "bribe_taken",
                "bounty_expired", "bounty_solved");
}

enum class Topic : std::uint8_t { Roster, Bounties, Fights, Healing, Levels, Town, Household, Family };
constexpr auto keysOf(Topic /*tag*/) {
    return keys("roster", "bounties", "fights", "healing", "levels", "town", "household", "family");
}

/// What the chronicle can tell, and in which words.
struct EventEntry {
    using Key = EventId;
    /// More would never be picked.
    static constexpr int mostLines = 60;

    EventId id;
    Topic topic = Topic::Household;
    /// With placeholders such as {who}.
    std::vector<Text> lines;
    /// The chronicle never drops it.
    bool isMilestone = false;

    bool operator==(const EventEntry&) const = default;
};

/// The entry that words an event, unless a custom one takes its place.
inline EventId idOf(Event event) {
    std::string id(keyOf(event));
    std::ranges::replace(id, '_', '-');
    return EventId(std::move(id));
}

constexpr Event eventOf(Happening kind) {
    switch (kind) {
    case Happening::Gossip: return Event::Gossip;
    case Happening::SecretOut: return Event::SecretOut;
    case Happening::Theft: return Event::Theft;
    case Happening::Mishap: return Event::Mishap;
    case Happening::Quarrel: return Event::Quarrel;
    case Happening::Praise: return Event::Praise;
    case Happening::Birth: break;
    }
    return Event::Born;
}

inline EventId idOf(const HappeningOdds& odds) {
    return odds.event.empty() ? idOf(eventOf(odds.happening)) : odds.event;
}

} // namespace heldenhaus
