#pragma once

#include "core/setting/setting_check.h"

namespace heldenhaus {

KEYED_ENUM(Pool, (Attribute, "attribute"), (Skill, "skill"), (Hindrance, "hindrance"), (Advances, "advances"));

/// Errors first, then warnings, then notes.
KEYED_ENUM(FindingCode, (Overspent, "overspent"), (TooManyPowers, "too_many_powers"),
           (TooManyEffects, "too_many_effects"), (RequirementUnmet, "requirement_unmet"),
           (RequirementMetLate, "requirement_met_late"), (AttributeTwiceInRank, "attribute_twice_in_rank"),
           (BeyondUsualDice, "beyond_d12_plus_2"), (BeyondMaximum, "beyond_maximum"), (Overloaded, "overloaded"),
           (BelowMinStrength, "below_min_strength"), (InDebt, "in_debt"), (UnknownEntry, "unknown_entry"),
           (IdleAdvance, "idle_advance"), (EdgeTwiceInRank, "edge_twice_in_rank"), (PowerAboveSlot, "power_above_slot"),
           (HandsFull, "hands_full"), (PowerNotPermitted, "power_not_permitted"), (UnspentPoints, "unspent_points"),
           (OpenChoice, "open_choice"), (OpenPowerSlots, "open_power_slots"), (DoubleCostPaid, "double_cost_paid"),
           (HindrancePointsCapped, "hindrance_points_capped"), (SameSkillTwiceInAdvance, "same_skill_twice_in_advance"),
           (CountsOnce, "counts_once"), (RestingSteps, "resting_steps"));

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

/// An error or a warning.
constexpr bool isFault(const Finding& finding) { return severityOf(finding.code) != Severity::Info; }

/// Points or a slot that finishing creation would leave unused.
constexpr bool isLostByFinishing(const Finding& finding) {
    return finding.code == FindingCode::OpenChoice ||
           (finding.code == FindingCode::UnspentPoints && finding.pool != Pool::Advances);
}

using Findings = std::vector<Finding>;

} // namespace heldenhaus
