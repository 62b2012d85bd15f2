#pragma once

#include "core/base/algorithms.h"
#include "core/character/character.h"
#include "core/evaluation/sum.h"

namespace heldenhaus {

struct HeldEdge {
    EdgeId edge;
    std::string detail;
    /// `Creation`, `Advances`, `Choice`, or what brings it.
    Source from;
    /// The rank that the advance reached with which it was bought.
    Rank takenAt = Rank::Novice;
    bool operator==(const HeldEdge&) const = default;
};

struct HeldHindrance {
    HindranceId hindrance;
    HindranceLevel level = HindranceLevel::Minor;
    std::string detail;
    Source from;

    bool operator==(const HeldHindrance&) const = default;
};

constexpr bool isBought(const Source& source) {
    return source.origin == Origin::Creation || source.origin == Origin::Advances;
}

/// Bought, or chosen for a slot of the folk.
constexpr bool wasPicked(const Source& source) { return isBought(source) || source.origin == Origin::Choice; }

/// A character at one moment, as far as requirements ask.
struct Standing {
    Rank rank = Rank::Novice;
    bool wildCard = true;
    FolkId folk;
    /// The trained traits.
    std::vector<std::pair<TraitId, Die>> dice;
    std::vector<HeldEdge> edges;
    std::vector<HindranceId> hindrances;
    std::vector<TraitId> arcaneSkills;

    [[nodiscard]] Die die(const TraitId& trait, Die untrained = {}) const {
        const auto* trained = findBy(dice, &std::pair<TraitId, Die>::first, trait);
        return trained != nullptr ? trained->second : untrained;
    }
    bool operator==(const Standing&) const = default;
};

/// The edge's rank as a requirement, then its others.
Requirements requirementsOf(const Edge& edge);

/// With no `detail`, any that the edge allows may meet a requirement.
bool isMet(const Requirement& requirement, const Standing& standing, const Edge& edge, const std::string& detail = {});
Requirements unmetRequirements(const Edge& edge, const Standing& standing, const std::string& detail = {});

/// Whether taking the edge (again) would add nothing to those held.
bool isAlreadyHeld(const std::vector<HeldEdge>& held, const Edge& edge, const std::string& detail);

bool isSameDetail(std::string_view left, std::string_view right);

} // namespace heldenhaus
