#include "core/evaluation/standing.h"

#include "core/base/algorithms.h"

namespace heldenhaus {
namespace {

template <class Predicate> bool hasDie(const Standing& standing, Die least, Predicate isMeant) {
    return std::ranges::any_of(
        standing.dice, [&](const auto& trait) { return trait.second.level >= least.level && isMeant(trait.first); });
}

bool meetsTrait(const NeedsTrait& need, const Standing& standing, const Edge& edge, const std::string& detail) {
    const std::string& named = need.trait.empty() ? detail : need.trait.str();
    return hasDie(standing, need.die,
                  [&](const TraitId& trait) { return named.empty() ? edge.allows(trait) : trait.str() == named; });
}

bool meetsEdge(const NeedsEdge& need, const Standing& standing, const std::string& detail) {
    return std::ranges::any_of(standing.edges, [&](const HeldEdge& held) {
        return held.edge == need.edge &&
               (!need.sameDetail || detail.empty() || held.detail.empty() || isSameDetail(held.detail, detail));
    });
}

} // namespace

Requirements requirementsOf(const Edge& edge) {
    Requirements all{{.what = NeedsRank{edge.rank}}};
    all.insert(all.end(), edge.requirements.begin(), edge.requirements.end());
    return all;
}

bool isMet(const Requirement& requirement, const Standing& standing, const Edge& edge, const std::string& detail) {
    return std::visit(Overloaded{
                          [&](const NeedsTrait& need) { return meetsTrait(need, standing, edge, detail); },
                          [&](const NeedsEdge& need) { return meetsEdge(need, standing, detail); },
                          [&](const NeedsHindrance& need) { return contains(standing.hindrances, need.hindrance); },
                          [&](const NeedsNoHindrance& need) { return !contains(standing.hindrances, need.hindrance); },
                          [&](const NeedsFolk& need) { return standing.folk == need.folk; },
                          [&](const NeedsRank& need) { return standing.rank >= need.rank; },
                          [&](const NeedsArcaneBackground&) { return !standing.arcaneSkills.empty(); },
                          [&](const NeedsArcaneSkill& need) {
                              return hasDie(standing, need.die, [&](const TraitId& trait) {
                                  return contains(standing.arcaneSkills, trait);
                              });
                          },
                          [&](const NeedsWildCard&) { return standing.wildCard; },
                          [&](const NeedsAnyOf& need) {
                              return need.options.empty() ||
                                     std::ranges::any_of(need.options, [&](const Requirement& option) {
                                         return isMet(option, standing, edge, detail);
                                     });
                          },
                      },
                      requirement.what);
}

Requirements unmetRequirements(const Edge& edge, const Standing& standing, const std::string& detail) {
    Requirements unmet = requirementsOf(edge);
    std::erase_if(unmet, [&](const Requirement& requirement) { return isMet(requirement, standing, edge, detail); });
    return unmet;
}

bool isAlreadyHeld(const std::vector<HeldEdge>& held, const Edge& edge, const std::string& detail) {
    return !edge.addsUp() && std::ranges::any_of(held, [&](const HeldEdge& each) {
        return each.edge == edge.id && (edge.repeat == Repeat::Never || isSameDetail(each.detail, detail));
    });
}

bool isSameDetail(std::string_view left, std::string_view right) { return left == right || slug(left) == slug(right); }

} // namespace heldenhaus
