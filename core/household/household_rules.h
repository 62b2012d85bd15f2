#pragma once

#include "core/base/enum_array.h"
#include "core/base/id.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/household/estate_rules.h"
#include "core/setting/catalogue.h"

#include <optional>
#include <vector>

namespace heldenhaus {

using HouseTypeId = Id<struct HouseTypeTag>;

using OwnerStandingId = Id<struct OwnerStandingTag>;

enum class Pay : std::uint8_t { Low, Normal, High };
constexpr auto keysOf(Pay /*tag*/) { return keys("low", "normal", "high"); }

/// What a formula can depend on. Scores count as their distance from the middle. What rooms, roles and events give
/// differs from score to score, so a formula has no weight for those three.
enum class Factor : std::uint8_t {
    Base,
    Quality,
    Loyalty,
    Order,
    Condition,
    Pay,
    Count,
    Short,
    Excess,
    Unpaid,
    Rooms,
    Roles,
    Damage,
    AboveStanding,
    Marriage,
    Envy,
    Events
};
constexpr auto keysOf(Factor /*tag*/) {
    return keys("base", "quality", "loyalty", "order", "condition", "pay", "count", "short", "excess", "unpaid",
                "rooms", "roles", "damage", "above_standing", "marriage", "envy", "events");
}
using Formula = EnumArray<Factor, Thousandths>;

/// The kinds of household event. `SecretOut` reveals a secret and `Birth` adds a child; any can have a `Consequence`.
enum class Happening : std::uint8_t { Gossip, SecretOut, Theft, Mishap, Quarrel, Praise, Birth };
constexpr auto keysOf(Happening /*tag*/) {
    return keys("gossip", "secret_out", "theft", "mishap", "quarrel", "praise", "birth");
}

struct HouseType {
    using Key = HouseTypeId;
    HouseTypeId id;
    Text name;
    int least = 0;
    int room = 1;
    Thousandths costFactor;
    /// The grid of each floor, and that of the grounds.
    GridSize grid;
    int floors = 0;
    GridSize grounds;
    /// The rooms that it comes with.
    std::vector<RoomTypeId> plan;
    /// Those who live above their standing here.
    std::vector<OwnerStandingId> tooGrandFor;
    Money credit;
    /// For the sums in events, dowries and feasts.
    Thousandths scale = whole<Thousandths>(1);

    bool operator==(const HouseType&) const = default;
};

struct OwnerStanding {
    using Key = OwnerStandingId;
    OwnerStandingId id;
    Text name;
    int least = 0;
    Thousandths weight;

    bool operator==(const OwnerStanding&) const = default;
};

struct ScoreBand {
    int from = 0;
    int secretModifier = 0;

    bool operator==(const ScoreBand&) const = default;
};

struct HappeningOdds {
    Happening happening = Happening::Gossip;
    /// At a middling score. It grows with the square of the distance from the other end.
    int weight = 0;
    std::optional<Measure> whenLow;
    std::optional<Measure> whenHigh;
    bool needsServants = false;
    /// The entry that tells it. Empty stands for that of its kind.
    EventId event;
    Consequence consequence;

    bool operator==(const HappeningOdds&) const = default;
};

/// The rules for houses and families. Their values are in `settings/town/household.json`.
struct HouseholdRules {
    Catalogue<HouseType> houseTypes;
    Catalogue<OwnerStanding> standings;

    int wage{};
    EnumArray<Pay, Thousandths> wageByPay;
    Thousandths wageAtNoQuality;
    Thousandths wagePerQuality;

    Formula orderAim;
    Formula loyaltyAim;
    Formula discretion;
    Formula comfort;
    Formula reputationByStanding;
    Formula reputationForAll;

    int dailyDrift{};
    EnumArray<Pay, int> qualityByPay;
    int qualityIfUnpaid{};
    int conditionRisesFrom{};
    int conditionFallsUpTo{};
    int conditionStep{};
    int satisfactionStep{};

    std::vector<ScoreBand> bands;
    /// One for each band.
    EnumArray<Measure, std::vector<Text>> sayings;
    double eventChance{};
    std::vector<HappeningOdds> happenings;

    int courtingSteps{};
    int arrangedSteps{};
    int feastDays{};
    int kinGenerations{};
    // These three bound births by chance only.
    int daysBetweenBirths{};
    int mostChildren{};
    int yearsOfBirths{};

    int ledgerLength{};
    int historyLength{};
    int forecastMonths{};
    EstateRules estate;

    bool operator==(const HouseholdRules&) const = default;
};

} // namespace heldenhaus
