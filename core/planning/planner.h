#pragma once

#include "core/evaluation/sheet.h"

#include <chrono>
#include <expected>

namespace heldenhaus {

/// Each die given is met exactly. A trait that is left out may be raised where that helps, and so may an edge be
/// added that another requires. Entries may be given by name.
struct PlanTarget {
    std::string name;
    /// Empty for the setting's default.
    FolkId folk;
    std::map<TraitId, Die> dice;
    std::vector<EdgePick> edges;
    std::vector<HindrancePick> hindrances;
};

enum class PlannerFault : std::uint8_t {
    UnknownEntry,
    NoSuchLevel,
    DetailNeeded,
    DetailNotAllowed,
    /// Under two of its names, with different dice.
    GivenTwice,
    BelowStartingDie,
    AboveMaximum,
    /// An edge requires a higher die than the target gives.
    DieTooLow,
    /// An edge requires a folk or hindrance that the target lacks, or in the end itself.
    RequirementOutOfReach,
    NoLegalOrder,
};

struct PlanObstacle {
    PlannerFault fault = PlannerFault::NoLegalOrder;
    EntryRef subject;
    /// The starting die, the maximum, or the target's die that is too low.
    Die die;
    Requirement requirement;
};

struct Plan {
    Character character;
    /// False if the time ran out before every build was ruled out.
    bool isProvenBest = true;
    /// The advances that only serve to reach a rank, and go beyond the target.
    std::vector<std::size_t> fillers;
};

using PlanOutcome = std::expected<Plan, PlanObstacle>;
using PlanTime = std::chrono::milliseconds;
constexpr PlanTime usualPlanTime{2000};

/// The legal build with the fewest advances.
PlanOutcome plan(const PlanTarget& target, const Setting& setting, PlanTime limit = usualPlanTime);
/// The same dice, edges and hindrances, paid for. Profile, gear, powers and special abilities stay.
PlanOutcome planAnew(const Character& character, const Setting& setting, PlanTime limit = usualPlanTime);

/// One purchase on the way to an edge, or advances that may go to anything.
struct Waypoint {
    std::optional<Advance::What> what;
    /// For a trait step.
    Die reached;
    Halves price;
};
/// The fewest advances from where the character stands to the edge, which comes last.
std::expected<std::vector<Waypoint>, PlanObstacle> shortestWay(const Character& character, const EdgeId& edge,
                                                               const Setting& setting);

} // namespace heldenhaus
