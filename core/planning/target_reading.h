#pragma once

#include "core/planning/planner.h"

namespace heldenhaus {

/// A target whose names have been looked up.
struct KnownTarget {
    /// With folk, hindrances and subjects such as languages, and without purchases.
    Character base;
    std::map<TraitId, Die> dice;
    std::vector<EdgePick> edges;
};

std::expected<KnownTarget, PlanObstacle> lookUp(const PlanTarget& target, const Setting& setting);

/// The highest of `dice` that an edge with a trait for its detail allows.
TraitId traitForEdge(const Edge& edge, const std::map<TraitId, Die>& dice);

std::unexpected<PlanObstacle> blocked(PlannerFault fault, EntryRef subject);

} // namespace heldenhaus
