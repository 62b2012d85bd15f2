#pragma once

#include "core/setting/setting_check.h"

namespace heldenhaus {

enum class Pool : std::uint8_t { Attribute, Skill, Hindrance, Advances };
constexpr auto keysOf(Pool /*tag*/) { return keys("attribute", "skill", "hindrance", "advances"); }

/// Errors first, then warnings, then notes.
enum class FindingCode : std::uint8_t {
    Overspent,
    TooManyPowers,
    RequirementUnmet,
    RequirementMetLate,
    AttributeTwiceInRank,
    BeyondUsualDice,
    BeyondMaximum,
    Overloaded,
    BelowMinStrength,
    InDebt,
    UnknownEntry,
    IdleAdvance,
    EdgeTwiceInRank,
    PowerAboveSlot,
    HandsFull,
    PowerNotPermitted,
    UnspentPoints,
    OpenChoice,
    OpenPowerSlots,
    DoubleCostPaid,
    HindrancePointsCapped,
    SameSkillTwiceInAdvance,
    CountsOnce,
    RestingSteps,
};
constexpr auto keysOf(FindingCode /*tag*/) {
    return keys("overspent", "too_many_powers", "requirement_unmet", "requirement_met_late", "attribute_twice_in_rank",
                "beyond_d12_plus_2", "beyond_maximum", "overloaded", "below_min_strength", "in_debt", "unknown_entry",
                "idle_advance", "edge_twice_in_rank", "power_above_slot", "hands_full", "power_not_permitted",
                "unspent_points", "open_choice", "open_power_slots", "double_cost_paid", "hindrance_points_capped",
                "same_skill_twice_in_advance", "counts_once", "resting_steps");
}

constexpr Severity severityOf(FindingCode code) {
    if (code < FindingCode::RequirementUnmet) {
        return Severity::Error;
    }
    return code < FindingCode::UnspentPoints ? Severity::Warning : Severity::Info;
}

/// A code and its arguments; each code uses only some.
struct Finding {
    FindingCode code = FindingCode::Overspent;
    EntryRef subject;
    Pool pool = Pool::Attribute;
    /// Points, steps or powers; half advances where `pool` is `Advances`.
    int amount = 0;
    Requirements unmet;
    SlotId slot;
    /// The place in the advance list.
    std::optional<std::size_t> advance;

    bool operator==(const Finding&) const = default;
};

/// Points or a slot that finishing creation would leave unused.
constexpr bool isLostByFinishing(const Finding& finding) {
    return finding.code == FindingCode::OpenChoice ||
           (finding.code == FindingCode::UnspentPoints && finding.pool != Pool::Advances);
}

using Findings = std::vector<Finding>;

} // namespace heldenhaus
