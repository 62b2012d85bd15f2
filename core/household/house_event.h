#pragma once

#include "core/base/text.h"
#include "core/household/measures.h"
#include "core/setting/ids.h"

#include <optional>
#include <vector>

namespace heldenhaus {

/// What an event can raise or lower.
enum class HouseValue : std::uint8_t {
    Reputation,
    Order,
    Loyalty,
    Quality,
    Condition,
    Satisfaction,
    Servants,
    ServantLoyalty
};

constexpr auto keysOf(HouseValue /*tag*/) {
    return keys("reputation", "order", "loyalty", "quality", "condition", "satisfaction", "servants",
                "servant_loyalty");
}

using HouseChanges = EnumArray<HouseValue, int>;

/// What a house must have for an event.
enum class Need : std::uint8_t { Servant, Secret, Room, Marriage, Child, AdultOwner };

constexpr auto keysOf(Need /*tag*/) { return keys("servant", "secret", "room", "marriage", "child", "adult_owner"); }

/// Each concerns the event's own servant, room or secret.
enum class Act : std::uint8_t { ServantLeaves, DamagesRoom, ExposesSecret, BuriesSecret, ServantLearnsSecret };

constexpr auto keysOf(Act /*tag*/) {
    return keys("servant_leaves", "damages_room", "exposes_secret", "buries_secret", "servant_learns_secret");
}

/// With a reward they become a bounty, and without one an encounter.
struct EventFoes {
    Text name;
    CreatureId creature;
    int count = 1;
    Money reward;

    bool operator==(const EventFoes&) const = default;
};

struct Consequence {
    static constexpr int highestGravity = 3;

    Text text;
    Money money;
    HouseChanges changes;
    std::vector<Act> acts;
    Text newSecret;
    int gravity = 1;
    bool isAffair = false;
    std::optional<EventFoes> foes;
    EventId next;
    int inDays = 30;

    bool operator==(const Consequence&) const = default;
};

struct EventRoll {
    TraitId trait;
    int modifier = 0;
    std::optional<Measure> by;
    std::optional<StaffRole> helpedBy;

    bool operator==(const EventRoll&) const = default;
};

struct EventChoice {
    Text label;
    Money cost;
    std::optional<EventRoll> roll;
    /// Without a roll, always this.
    Consequence success;
    Consequence failure;

    bool operator==(const EventChoice&) const = default;
};

/// How the chronicle counts a small event. `SecretOut` reveals a secret and `Birth` adds a child.
enum class Happening : std::uint8_t { Gossip, SecretOut, Theft, Mishap, Quarrel, Praise, Birth };
constexpr auto keysOf(Happening /*tag*/) {
    return keys("gossip", "secret_out", "theft", "mishap", "quarrel", "praise", "birth");
}

/// What befalls a house. Its texts can hold {house}, {owner}, {servant}, {secret} and {room}.
struct HouseEvent {
    using Key = EventId;
    static constexpr std::size_t mostChoices = 3;

    EventId id;
    Text name;
    Text text;
    /// At a middling score. It grows with the square of the distance from the other end. With 0 it comes only after
    /// another.
    int weight = 0;
    std::optional<Measure> whenLow;
    std::optional<Measure> whenHigh;
    std::vector<Need> needs;
    RoomTypeId needsRoom;
    std::optional<StaffRole> needsRole;
    Post needsPost = Post::None;
    std::optional<StaffRole> lessenedBy;
    /// The last is taken if nobody decides, and is free.
    std::vector<EventChoice> choices;
    /// A small event is told by the phrasing with its id, and has no name or text.
    Happening kind = Happening::Gossip;

    bool operator==(const HouseEvent&) const = default;
};

} // namespace heldenhaus
