#pragma once

#include "core/base/enum_array.h"
#include "core/base/id.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/household/rooms_and_staff.h"
#include "core/household/stake_rules.h"
#include "core/setting/catalogue.h"

#include <optional>
#include <vector>

namespace heldenhaus {

using HouseTypeId = Id<struct HouseTypeTag>;

using OwnerStandingId = Id<struct OwnerStandingTag>;

KEYED_ENUM(Pay, (Low, "low"), (Normal, "normal"), (High, "high"));

/// What a formula can depend on. Scores count as their distance from the middle. What rooms, roles and events give
/// differs from score to score, so a formula has no weight for those three.
KEYED_ENUM(Factor, (Base, "base"), (Quality, "quality"), (Loyalty, "loyalty"), (Order, "order"),
           (Condition, "condition"), (Pay, "pay"), (Count, "count"), (Short, "short"), (Excess, "excess"),
           (Unpaid, "unpaid"), (Rooms, "rooms"), (Roles, "roles"), (Damage, "damage"),
           (AboveStanding, "above_standing"), (Marriage, "marriage"), (Envy, "envy"), (Events, "events"));
using Formula = EnumArray<Factor, Thousandths>;

struct HouseType {
    using Key = HouseTypeId;
    HouseTypeId id;
    Text name;
    int least = 0;
    int room = 1;
    Thousandths costFactor;
    /// The squares that its rooms may take on each floor, and its land in the grounds.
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
    /// They have one choice, and so take effect at once. Their chance, like the next, is for a month.
    Catalogue<HouseEvent> smallEvents;
    double smallEventChance{};
    /// They wait for a decision.
    Catalogue<HouseEvent> events;
    double eventChance{};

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

    // Rules of format version 1 have none of these.
    Catalogue<RoomType> rooms;
    EnumArray<StaffRole, RoleRules> roles;
    EnumArray<Post, PostRules> posts;
    std::vector<FeastSize> feasts;
    EnumArray<FeastFactor, int> feastRoll;
    std::vector<OwnerSuggestion> suggestions;
    std::vector<Text> quirks;
    std::vector<Text> secrets;
    Text unnamedOwner;
    Gifts perMissingNurse;
    Money dowry;
    /// A house whose income is so many times this has that many times the sums in its events, if its type gives less.
    Money incomePerScale;
    TraitId feastTrait;
    int daysToDecide = 1;
    int daysBeforeRepeat = 0;
    int mostHelp = 0;
    int repairPercent = 0;
    int interestPerMille = 0;
    int daysBetweenFeasts = 0;
    int reputationPerGravity = 0;
    int satisfactionPerGravity = 0;
    int satisfactionPerAffair = 0;
    int leavesBelow = 0;
    int nurseryAge = 0;
    int childrenPerNurse = 1;
    int envyFrom = 0;
    int aftermathFades = 0;
    int oldAge = 0;
    int yearsToCertainDeath = 1;
    int suitorAgeGap = 0;

    // Nor do those of version 2 have these.
    std::optional<StakeRules> stakes;
    std::vector<SuitorTrait> suitorTraits;

    bool operator==(const HouseholdRules&) const = default;
};

} // namespace heldenhaus
