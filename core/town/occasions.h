#pragma once

#include "core/household/household_rules.h"

namespace heldenhaus {

/// What an entry of the chronicle tells of. Its words are in a `Phrasing`.
KEYED_ENUM(Occasion, (Recruited, "recruited"), (Dismissed, "dismissed"), (BountyPosted, "bounty_posted"),
           (TookBountyForGold, "took_bounty_for_gold"), (TookBountyForFame, "took_bounty_for_fame"),
           (TookBountyFromCuriosity, "took_bounty_from_curiosity"), (Explored, "explored"), (Defended, "defended"),
           (Rewarded, "rewarded"), (CameHomeBeaten, "came_home_beaten"), (Roams, "roams"), (CameHome, "came_home"),
           (MeetsQuarry, "meets_quarry"), (MeetsAmbush, "meets_ambush"), (Won, "won"), (WonUnhurt, "won_unhurt"),
           (WonBarely, "won_barely"), (Fled, "fled"), (KnockedOut, "knocked_out"), (Died, "died"), (Lodged, "lodged"),
           (FoundNoBed, "found_no_bed"), (Recovered, "recovered"), (TurnedOut, "turned_out"), (Levelled, "levelled"),
           (Learned, "learned"), (TookPost, "took_post"), (Raid, "raid"), (RaidDamage, "raid_damage"),
           (Destroyed, "destroyed"), (BeganRepair, "began_repair"), (Repaired, "repaired"), (Gossip, "gossip"),
           (SecretOut, "secret_out"), (Theft, "theft"), (Mishap, "mishap"), (Quarrel, "quarrel"), (Praise, "praise"),
           (WagesUnpaid, "wages_unpaid"), (Proposed, "proposed"), (Courting, "courting"),
           (MatchArranged, "match_arranged"), (Engaged, "engaged"), (FeastOrdered, "feast_ordered"),
           (Married, "married"), (MarriedByDecree, "married_by_decree"), (Born, "born"),
           (BornByDecree, "born_by_decree"), (Parted, "parted"), (PassedAway, "passed_away"), (Own, "own"),
           (Decided, "decided"), (LeftAlone, "left_alone"), (RoomReady, "room_ready"), (FeastFlopped, "feast_flopped"),
           (FeastHeld, "feast_held"), (FeastTriumph, "feast_triumph"), (Inherited, "inherited"),
           (ServantLeft, "servant_left"), (InquiryFailed, "inquiry_failed"), (InquiryFound, "inquiry_found"),
           (BribeRefused, "bribe_refused"), (BribeTaken, "bribe_taken"), (BountyExpired, "bounty_expired"),
           (BountySolved, "bounty_solved"), (CreditorsCame, "creditors_came"), (CreditorsLeft, "creditors_left"),
           (StrikeBegan, "strike_began"), (StrikeEnded, "strike_ended"), (StandingLost, "standing_lost"),
           (StandingRegained, "standing_regained"), (Renovated, "renovated"), (CourtingFaltered, "courting_faltered"),
           (SuitorLeft, "suitor_left"), (WeddingGuests, "wedding_guests"), (Petition, "petition"),
           (ThreatGrew, "threat_grew"), (ThreatStruck, "threat_struck"), (HeroesBeaten, "heroes_beaten"),
           (ThreatTaken, "threat_taken"), (ThreatEnded, "threat_ended"));

KEYED_ENUM(Topic, (Roster, "roster"), (Bounties, "bounties"), (Fights, "fights"), (Healing, "healing"),
           (Levels, "levels"), (Town, "town"), (Household, "household"), (Family, "family"));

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
