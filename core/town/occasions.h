#pragma once

#include "core/household/household_rules.h"

namespace heldenhaus {

/// What an entry of the chronicle tells of. Its words are in a `Phrasing`.
enum class Occasion : std::uint8_t {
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
constexpr auto keysOf(Occasion /*tag*/) {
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
struct Phrasing {
    using Key = EventId;
    /// More would never be picked.
    static constexpr int mostLines = 60;

    EventId id;
    Topic topic = Topic::Household;
    /// With placeholders such as {who}.
    std::vector<Text> lines;
    /// The chronicle never drops it.
    bool isMilestone = false;

    bool operator==(const Phrasing&) const = default;
};

/// Of its usual phrasing.
inline EventId idOf(Occasion occasion) {
    std::string id(keyOf(occasion));
    std::ranges::replace(id, '_', '-');
    return EventId(std::move(id));
}

constexpr Occasion occasionOf(Happening kind) {
    switch (kind) {
    case Happening::Gossip: return Occasion::Gossip;
    case Happening::SecretOut: return Occasion::SecretOut;
    case Happening::Theft: return Occasion::Theft;
    case Happening::Mishap: return Occasion::Mishap;
    case Happening::Quarrel: return Occasion::Quarrel;
    case Happening::Praise: return Occasion::Praise;
    case Happening::Birth: break;
    }
    return Occasion::Born;
}

} // namespace heldenhaus
