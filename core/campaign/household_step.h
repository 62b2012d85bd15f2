#pragma once

#include "core/household/family.h"

#include <chrono>

namespace heldenhaus {

/// Without an id, adds a house. What it leaves out stays as it is.
struct PutHouse {
    HouseId house;
    std::optional<std::string> name;
    std::optional<HouseTypeId> type;
    std::optional<OwnerStandingId> standing;
    std::optional<std::string> owner;
    std::optional<std::string> archetype;
    std::optional<int> condition;
    std::optional<int> reputation;
    std::optional<int> servants;
    std::optional<int> quality;
    std::optional<int> loyalty;
    std::optional<int> order;
    std::optional<Pay> pay;
    std::optional<Money> treasury;
    std::optional<Money> income;
    /// The whole list. One without an id keeps that of the servant with the same name.
    std::optional<std::vector<Notable>> notables;
    std::optional<std::vector<Secret>> secrets;
    std::optional<std::string> notes;
    std::optional<std::optional<CoatOfArms>> arms;
};

/// Its members stay, without a house.
struct RemoveHouse {
    HouseId house;
};

struct HireServants {
    HouseId house;
    int count = 1;
};

struct DismissServants {
    HouseId house;
    int count = 1;
};

/// Without an id, adds a named servant to the house.
struct PutNotable {
    HouseId house;
    NotableId notable;
    std::optional<std::string> name;
    std::optional<std::string> role;
    std::optional<std::string> quirk;
    std::optional<std::string> secret;
    std::optional<std::string> archetype;
    std::optional<std::optional<StaffRole>> duty;
    std::optional<Post> post;
    std::optional<int> loyalty;
};

struct RemoveNotable {
    HouseId house;
    NotableId notable;
};

/// The game master's own income, expense or change of reputation.
struct BookEntry {
    HouseId house;
    Money amount;
    int reputation = 0;
    std::string reason;
};

/// Without an id, adds a person, whose birthday is today unless it says otherwise. An empty house means none.
struct PutPerson {
    PersonId person;
    std::optional<std::string> name;
    std::optional<int> age;
    std::optional<int> birthMonth;
    std::optional<int> birthDay;
    std::optional<HouseId> house;
    std::optional<std::vector<PersonId>> parents;
    std::optional<std::string> archetype;
    std::optional<bool> dead;
    std::optional<Money> dowry;
};

struct RemovePerson {
    PersonId person;
};

struct SetAgeLimits {
    EnumArray<AgeLimit, std::optional<int>> limits;
};

enum class MatchAction : std::uint8_t {
    Propose,
    Accept,
    Arrange,
    Court,
    OrderFeast,
    ForceWedding,
    /// A marriage from before the campaign.
    AddMarriage,
    PlanBirth,
    CancelBirth,
    ForceBirth,
    End,
};
constexpr auto keysOf(MatchAction /*tag*/) {
    return keys("propose", "accept", "arrange", "court", "order_feast", "force_wedding", "add_marriage", "plan_birth",
                "cancel_birth", "force_birth", "end_match");
}

struct MatchStep {
    MatchAction action = MatchAction::Propose;
    PersonId a;
    PersonId b;
    /// For a planned birth.
    int inDays = 0;
};

/// A day of the real calendar.
using RealDay = std::chrono::sys_days;

struct SetLiveClock {
    bool on = false;
    RealDay today;
};

/// Lets a year pass for each real day since the last tick.
struct Tick {
    RealDay today;
};

} // namespace heldenhaus
