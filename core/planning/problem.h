#pragma once

#include "core/planning/planner.h"

namespace heldenhaus {

// The planner's own picture of a character: traits and edges by their positions, prices in half advances.

struct PlanTrait {
    TraitId id;
    /// Of a skill.
    std::optional<std::size_t> attribute;
    int flat = 0;
    int maximum = Die::d12Level;
    /// The level that the target gives.
    std::optional<int> exact;
    TraitId subjectOf;
};

using Levels = std::vector<int>;

struct PlanEdge {
    EdgePick pick;
    Rank rank = Rank::Novice;
    std::vector<std::pair<std::size_t, int>> neededLevels;
    /// Always earlier in the goal's list.
    std::vector<std::size_t> neededEdges;
    std::vector<std::pair<std::size_t, int>> dieSteps;
    /// A skill and its new attribute.
    std::vector<std::pair<std::size_t, std::size_t>> relinks;
    int attributePoints = 0;
    int skillPoints = 0;
};

/// One way to read a target, with each "any of" decided.
struct Goal {
    /// To be reached by purchases, before the die steps of edges.
    Levels levels;
    std::vector<PlanEdge> edges;
    /// How many edges for a weapon it earns with another skill than the weapon's.
    int oddWeaponSkills = 0;
};

/// Where purchases start from.
struct Situation {
    const Constants* constants = nullptr;
    /// Attributes, then skills.
    std::vector<PlanTrait> traits;
    std::size_t attributeCount = 0;
    Levels levels;
    Standing standing;

    [[nodiscard]] std::optional<std::size_t> positionOf(const TraitId& id) const;
    [[nodiscard]] bool isHigh(std::size_t skill, int level, std::size_t attribute, int attributeLevel) const;
    /// With those of the goal's edges that are held.
    [[nodiscard]] std::size_t attributeOf(std::size_t skill, const Goal& goal, const std::vector<bool>& hasEdge) const {
        std::size_t attribute = traits[skill].attribute.value_or(0);
        for (std::size_t edge = 0; edge < hasEdge.size(); ++edge) {
            for (const auto& [relinked, to] : goal.edges[edge].relinks) {
                if (hasEdge[edge] && relinked == skill) {
                    attribute = to;
                }
            }
        }
        return attribute;
    }
};

Situation situationOf(const Character& character, const Sheet& sheet, const Standing& standing);
/// With the effects that bear on a plan, and as yet without requirements.
PlanEdge plannedEdge(const Situation& situation, const Edge& edge, const EdgePick& pick);

struct Goals {
    std::vector<Goal> ways;
    /// Why there is none.
    PlanObstacle obstacle;
    /// False if there were too many to list.
    bool areAll = true;
};
/// `rules` must hold every edge that may be required.
Goals goalsFor(const Situation& situation, const std::vector<EdgePick>& edges, const Setting& rules);

struct PlanMove {
    enum class Kind : std::uint8_t { Trait, Edge, Wait };
    Kind kind = Kind::Wait;
    std::size_t position = 0;
    int price = 0;
};

/// A moment in play.
struct Progress {
    /// As in `Goal::levels`.
    Levels levels;
    std::vector<bool> hasEdge;
    int spent = 0;
    /// The last span in which an attribute was raised.
    std::int64_t lastPeriod = -1;
    std::vector<PlanMove> moves;
    /// The search that found these moves gave up before it had tried all orders.
    bool mayHaveBetter = false;
};

/// The order of purchases that reaches the goal with the fewest advances in all, if that is below `bound`.
std::optional<Progress> bestSchedule(const Situation& situation, const Goal& goal, Progress start, int bound);
/// What has been spent at the least when a purchase reaches that rank, or lies in that span for attribute steps.
int halvesToReach(const Constants& constants, Rank rank);
int halvesToReachPeriod(const Constants& constants, std::int64_t period);

} // namespace heldenhaus
