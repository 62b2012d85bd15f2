#include "core/evaluation/holdings/held_index.h"

#include "core/base/algorithms.h"

namespace heldenhaus {

HeldIndex::HeldIndex(const Setting& rules, const std::vector<HeldEdge>& edges,
                     const std::vector<HindranceId>& hindrances)
    : m_rules(&rules) {
    for (const HeldEdge& held : edges) {
        add(held);
    }
    for (const HindranceId& id : hindrances) {
        add(id);
    }
}

void HeldIndex::add(const HeldEdge& held) {
    std::string& detail = m_details[held.edge].try_emplace(slug(held.detail), held.detail).first->second;
    if (held.detail.empty()) {
        detail.clear(); // No detail meets more requirements than "?", which has the same slug.
    }
    if (const Edge* edge = m_rules->arcaneBackground(held.edge)) {
        m_arcaneSkills.insert(edge->arcaneSkill);
    }
}

void HeldIndex::addEdgesLike(const EdgeId& id, const std::string& detail, std::vector<HeldEdge>& edges) const {
    const auto held = m_details.find(id);
    if (held == m_details.end()) {
        return;
    }
    edges.push_back({.edge = id, .detail = held->second.begin()->second});
    if (const auto same = held->second.find(slug(detail)); same != held->second.end()) {
        edges.push_back({.edge = id, .detail = same->second});
    }
}

void HeldIndex::addNamedBy(const Requirements& requirements, const std::string& detail, Standing& standing) const {
    const auto addIfHeld = [&](const HindranceId& id) {
        if (const auto count = m_hindranceCounts.find(id); count != m_hindranceCounts.end() && count->second > 0) {
            standing.hindrances.push_back(id);
        }
    };
    for (const Requirement& requirement : requirements) {
        std::visit(Overloaded{
                       [&](const NeedsEdge& need) { addEdgesLike(need.edge, detail, standing.edges); },
                       [&](const NeedsHindrance& need) { addIfHeld(need.hindrance); },
                       [&](const NeedsNoHindrance& need) { addIfHeld(need.hindrance); },
                       [&](const NeedsAnyOf& need) { addNamedBy(need.options, detail, standing); },
                       [](const auto&) {},
                   },
                   requirement.what);
    }
}

bool HeldIndex::isAlreadyHeld(const Edge& edge, const std::string& detail) const {
    std::vector<HeldEdge> alike;
    addEdgesLike(edge.id, detail, alike);
    return heldenhaus::isAlreadyHeld(alike, edge, detail);
}

Requirements HeldIndex::unmetRequirements(const Edge& edge, const Standing& standing, const std::string& detail) const {
    Standing narrowed{.rank = standing.rank,
                      .wildCard = standing.wildCard,
                      .folk = standing.folk,
                      .dice = standing.dice,
                      .arcaneSkills = {m_arcaneSkills.begin(), m_arcaneSkills.end()}};
    addNamedBy(edge.requirements, detail, narrowed);
    return heldenhaus::unmetRequirements(edge, narrowed, detail);
}

} // namespace heldenhaus
