#pragma once

#include "core/campaign/state/broken_rule.h"
#include "core/town/town_rules.h"

#include <optional>
#include <variant>

namespace heldenhaus {

/// Those that any step can have.
KEYED_ENUM(CampaignReason, (UnknownName, "unknown_name"), (AmbiguousName, "ambiguous_name"),
           (NameNeeded, "name_needed"), (TextNeeded, "text_needed"), (OutOfRange, "out_of_range"),
           (ListFull, "list_full"), (RulesWouldChange, "rules_would_change"), (RulesBroken, "rules_broken"));

// Each feature lists its own beside its steps.
enum class PartyReason : std::uint8_t;
enum class FightRefusal : std::uint8_t;
enum class TownReason : std::uint8_t;
enum class HouseReason : std::uint8_t;
enum class PlanReason : std::uint8_t;
using AnyReason = std::variant<CampaignReason, PartyReason, FightRefusal, TownReason, HouseReason, PlanReason>;

struct CampaignObjection {
    AnyReason reason = CampaignReason::UnknownName;
    /// A name, or for `OutOfRange` the value's key in scripts.
    std::string subject;
    /// A second name, or the ids to choose from.
    std::string other;
    Range allowed;
    /// When someone who is too young will be old enough.
    int fromDay = 0;
    /// Those that `RulesWouldChange` asks about.
    SharedTownRules offered;
    /// What `RulesBroken` objects to.
    std::optional<Inconsistency> fault;
    /// The same step goes through once it is confirmed.
    bool isQuestion = false;
};

/// Nothing if the step goes through.
using CampaignVerdict = std::optional<CampaignObjection>;

// Wherever a step takes an id, a name that only one thing has will do. What a step leaves out stays as it is.
struct CampaignEdit;

} // namespace heldenhaus
