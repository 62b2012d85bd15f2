#pragma once

#include "core/fight/lineup.h"
#include "core/floor_plan/floor_plan.h"

namespace heldenhaus {

KEYED_ENUM(Tactics, (Plain, "plain"), (Canny, "canny"));

using EncounterId = Id<struct EncounterTag>;

struct Encounter {
    static constexpr int usualDistance = 10;
    static constexpr int farthest = 1000;

    EncounterId id;
    std::string name;
    std::string notes;
    /// In inches, at the start.
    int distance = usualDistance;
    Tactics tactics = Tactics::Canny;
    /// The foes, and any allies of the party. Their characters are embedded.
    Lineup members;
    /// Where it happens, if that is on a plan.
    PlanId plan;
    SpaceId space;
    /// The names of the heroes whose attacks find the foes' weakness, whatever that is.
    std::vector<std::string> withMeans;
    UnknownKeys unknown;

    bool operator==(const Encounter&) const = default;
};

/// With their companions, and all under the campaign's setting rules.
Lineup mustered(const Lineup& lineup, const std::vector<HouseRule>& settingRules);
/// All who fight in it, the party first.
Lineup lineupOf(const Encounter& encounter, Lineup party, const std::vector<HouseRule>& settingRules = {});

} // namespace heldenhaus
