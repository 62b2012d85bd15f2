#pragma once

#include "core/floor_plan/floor_plan.h"
#include "core/household/house_event.h"
#include "core/setting/catalogue.h"
#include "core/setting/effect.h"

namespace heldenhaus {

/// Points of a score, or of reputation a month.
using Gifts = EnumArray<Measure, Thousandths>;

struct RoomType {
    using Key = RoomTypeId;

    RoomTypeId id;
    Text name;
    Text summary;
    bool isLand = false;
    bool isHidden = false;
    GridSize size{2, 2};
    Money price;
    int days = 30;
    Money upkeep;
    /// It works only with so many of that role.
    StaffRole role = StaffRole::Steward;
    int staff = 0;
    Gifts gives;
    Money income;
    int beds = 0;
    /// For the owner, at home.
    std::optional<SituationalBonus> bonus;

    bool operator==(const RoomType&) const = default;
};

/// What each servant of a role gives, up to `most` of them.
struct RoleRules {
    int most = 0;
    Gifts gives;
    int incomePercent = 0;
    /// Its stat block.
    CreatureId creature;

    bool operator==(const RoleRules&) const = default;
};

struct PostRules {
    Gifts gives;
    /// The holder does the work of so many more nurses.
    int nurses = 0;
    /// To rolls that go by discretion.
    int rollBonus = 0;

    bool operator==(const PostRules&) const = default;
};

struct FeastSize {
    Text name;
    Money cost;
    int servants = 0;
    int cooks = 0;
    int beds = 0;
    int reputation = 0;

    /// By the successes of the roll, from none to a raise.
    [[nodiscard]] int reputationWith(std::size_t successes) const {
        return reputation * std::array{-1, 2, 3}.at(successes) / 2;
    }

    bool operator==(const FeastSize&) const = default;
};

KEYED_ENUM(FeastFactor, (FewServants, "few_servants"), (FewCooks, "few_cooks"), (FewBeds, "few_beds"),
           (SpareCook, "spare_cook"));

struct OwnerSuggestion {
    EdgeId edge;
    std::string standing;
    Money income;

    bool operator==(const OwnerSuggestion&) const = default;
};

} // namespace heldenhaus
