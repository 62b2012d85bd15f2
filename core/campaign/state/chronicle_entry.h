#pragma once

#include "core/household/house.h"
#include "core/town/town_rules.h"

#include <map>

namespace heldenhaus {

/// Facts only; the words are chosen when it is read. It keeps names, as those it speaks of may be gone.
struct ChronicleEntry {
    int day = 0;
    Occasion occasion = Occasion::Recruited;
    std::string who;
    /// The bounty, building, house or newborn.
    std::string subject;
    /// The partner or the secret.
    std::string other;
    HouseId house;
    /// The partner's, if it differs.
    HouseId otherHouse;
    EnemyId enemy;
    /// For which that enemy stood in. `other` has its name.
    CreatureId creature;
    ClassId vocation;
    Money reward;
    /// Days, a level or a condition.
    int amount = 0;
    int hits = 0;
    int hpLost = 0;
    int xp = 0;
    /// Picks one of the phrasing's lines, and differs from the last time's.
    int telling = 0;
    /// If it is not the occasion's usual one.
    EventId phrasing;
    /// The game master's own words, or those of a decision. They stand in place of the phrasing's line.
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
    /// Of the fight that it tells of, for the game master alone.
    std::string log;
    UnknownKeys unknown;

    [[nodiscard]] bool concerns(const HouseId& id) const { return house == id || otherHouse == id; }
    bool operator==(const ChronicleEntry&) const = default;
};

/// The routine of one month, counted.
struct Digest {
    /// Its first.
    int day = 0;
    std::map<Occasion, int> counts;
    Money rewards;
    UnknownKeys unknown;

    bool operator==(const Digest&) const = default;
};

} // namespace heldenhaus
