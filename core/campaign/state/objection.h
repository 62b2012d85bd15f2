#pragma once

#include "core/town/town_rules.h"

#include <optional>
#include <variant>

namespace heldenhaus {

/// Those that any step can have.
enum class CampaignReason : std::uint8_t {
    UnknownName,
    AmbiguousName,
    NameNeeded,
    TextNeeded,
    OutOfRange,
    ListFull,
    RulesWouldChange
};
constexpr auto keysOf(CampaignReason /*tag*/) {
    return keys("unknown_name", "ambiguous_name", "name_needed", "text_needed", "out_of_range", "list_full",
                "rules_would_change");
}

// Each feature lists its own beside its steps.
enum class PartyReason : std::uint8_t;
enum class TownReason : std::uint8_t;
enum class HouseReason : std::uint8_t;
using AnyReason = std::variant<CampaignReason, PartyReason, TownReason, HouseReason>;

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
    /// The same step goes through once it is confirmed.
    bool isQuestion = false;
};

/// Nothing if the step goes through.
using CampaignVerdict = std::optional<CampaignObjection>;

// Wherever a step takes an id, a name that only one thing has will do. What a step leaves out stays as it is.
struct CampaignEdit;

} // namespace heldenhaus
