#pragma once

#include "core/fight/encounter.h"
#include "core/household/house.h"
#include "core/town/adventurer.h"

namespace heldenhaus {

using HouseFightId = Id<struct HouseFightTag>;

/// Foes that an event has brought on a house. It carries its outcomes, as the rules may change meanwhile.
struct HouseFight {
    HouseFightId id;
    HouseId house;
    EventFoes foes;
    Text story;
    Matter about;
    int dueOn = 0;
    /// What it comes to on that day.
    FightIssue issue = FightIssue::Ignored;
    /// Either may be gone, or not made yet.
    EncounterId encounter;
    BountyId bounty;
    UnknownKeys unknown;

    bool operator==(const HouseFight&) const = default;
};

/// What waits to be written into a hero's file, which the campaign cannot do by itself.
struct Delivery {
    static constexpr std::size_t most = 200;
    /// The link of the one it is meant for. Empty if any will do.
    std::string hero;
    /// The event, the bounty, or whose birthday it is.
    Text from;
    Keepsake keepsake;
    /// In place of a keepsake.
    std::optional<int> age;
    UnknownKeys unknown;

    bool operator==(const Delivery&) const = default;
};

/// What the campaign has of its own, and keeps when it adopts other rules.
struct OwnWorld {
    bool hasCalendar = false;
    bool hasCurrency = false;
    std::vector<EventId> events;

    bool operator==(const OwnWorld&) const = default;
};

} // namespace heldenhaus
