#pragma once

#include "core/base/algorithms.h"
#include "core/base/text.h"
#include "core/household/keepsake.h"
#include "core/household/measures.h"
#include "core/setting/ids.h"

#include <optional>
#include <vector>

namespace heldenhaus {

/// What an event can raise or lower.
KEYED_ENUM(HouseValue, (Reputation, "reputation"), (Order, "order"), (Loyalty, "loyalty"), (Quality, "quality"),
           (Condition, "condition"), (Satisfaction, "satisfaction"), (Servants, "servants"),
           (ServantLoyalty, "servant_loyalty"));

using HouseChanges = EnumArray<HouseValue, int>;

/// What a house must have for an event.
KEYED_ENUM(Need, (Servant, "servant"), (Secret, "secret"), (Room, "room"), (Marriage, "marriage"), (Child, "child"),
           (AdultOwner, "adult_owner"), (ServantSecret, "servant_secret"));

/// A servant, room or secret is the event's own.
KEYED_ENUM(Act, (ServantLeaves, "servant_leaves"), (DamagesRoom, "damages_room"), (ExposesSecret, "exposes_secret"),
           (BuriesSecret, "buries_secret"), (ServantLearnsSecret, "servant_learns_secret"), (RaisesPay, "raises_pay"),
           (HalvesDebt, "halves_debt"));

/// What befalls the house at once.
struct Fallout {
    Text text;
    Money money;
    HouseChanges changes;
    std::vector<Act> acts;
    std::optional<Keepsake> keepsake;

    bool operator==(const Fallout&) const = default;
};

KEYED_ENUM(FightIssue, (Won, "won"), (Lost, "lost"), (Ignored, "ignored"));

/// With a reward they become a bounty, and without one an encounter.
struct EventFoes {
    Text name;
    CreatureId creature;
    int count = 1;
    Money reward;
    EnumArray<FightIssue, std::optional<Fallout>> outcomes;

    bool operator==(const EventFoes&) const = default;
};

struct Consequence : Fallout {
    static constexpr int highestGravity = 3;
    Text newSecret;
    int gravity = 1;
    bool isAffair = false;
    /// The town does not hear of it, nor of its sequels.
    bool isPrivate = false;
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
KEYED_ENUM(Happening, (Gossip, "gossip"), (SecretOut, "secret_out"), (Theft, "theft"), (Mishap, "mishap"),
           (Quarrel, "quarrel"), (Praise, "praise"), (Birth, "birth"));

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

    [[nodiscard]] bool isOfTheHeart() const {
        return contains(needs, Need::AdultOwner) || contains(needs, Need::Marriage);
    }
    bool operator==(const HouseEvent&) const = default;
};

} // namespace heldenhaus
