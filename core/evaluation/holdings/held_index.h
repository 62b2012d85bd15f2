#pragma once

#include "core/evaluation/standing.h"

#include <set>

namespace heldenhaus {

/// Finds the few held edges and hindrances that decide a question, so that asking does not cost a pass over all.
class HeldIndex {
public:
    explicit HeldIndex(const Setting& rules) : m_rules(&rules) {}
    HeldIndex(const Setting& rules, const std::vector<HeldEdge>& edges,
              const std::vector<HindranceId>& hindrances = {});

    void add(const HeldEdge& held);
    void add(const HindranceId& id) { ++m_hindranceCounts[id]; }
    void remove(const HindranceId& id) { --m_hindranceCounts[id]; }

    [[nodiscard]] bool isAlreadyHeld(const Edge& edge, const std::string& detail) const;
    /// Of `standing`, it reads only the rank, the folk, the dice and whether it is a Wild Card's.
    [[nodiscard]] Requirements unmetRequirements(const Edge& edge, const Standing& standing,
                                                 const std::string& detail) const;

private:
    /// Adds the one with that detail, and the one with none or else any.
    void addEdgesLike(const EdgeId& id, const std::string& detail, std::vector<HeldEdge>& edges) const;
    void addNamedBy(const Requirements& requirements, const std::string& detail, Standing& standing) const;

    const Setting* m_rules;
    /// For each edge, its details by their slugs.
    std::map<EdgeId, std::map<std::string, std::string>> m_details;
    std::map<HindranceId, int> m_hindranceCounts;
    std::set<TraitId> m_arcaneSkills;
};

} // namespace heldenhaus
