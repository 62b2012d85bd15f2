#include "core/base/algorithms.h"
#include "core/planning/problem.h"
#include "core/setting/references.h"

#include <numeric>

namespace heldenhaus {

namespace {

/// Follows requirements depth first. Each function maps one goal to all the ways of also meeting its argument.
class GoalFinder {
public:
    GoalFinder(const Situation& situation, const std::vector<EdgePick>& wanted, const Setting& rules)
        : m_situation(&situation), m_wanted(&wanted), m_rules(&rules) {}

    Goals find() && {
        Ways ways{{.levels = m_situation->levels}};
        std::map<EdgeId, int> mentions;
        for (const EdgePick& pick : *m_wanted) {
            const int mention = ++mentions[pick.edge];
            ways = forEach(ways, [&](const Goal& goal) {
                const bool repeats = m_rules->edges.find(pick.edge)->addsUp();
                const auto taken =
                    std::ranges::count(goal.edges, pick.edge, [](const PlanEdge& edge) { return edge.pick.edge; });
                const bool isThere = repeats ? taken >= mention : positionIn(goal, pick, true).has_value();
                return isThere ? Ways{goal} : withEdge(goal, pick);
            });
        }
        std::erase_if(ways, [&](Goal& goal) { return !settleExactDice(goal); });
        // Of two builds with as many advances the first is kept, which should be the one that adds the least.
        std::ranges::stable_sort(ways, {}, [](const Goal& goal) {
            return std::pair(goal.oddWeaponSkills,
                             std::accumulate(goal.levels.begin(), goal.levels.end(), 2 * std::ssize(goal.edges)));
        });
        m_goals.ways = std::move(ways);
        return std::move(m_goals);
    }

private:
    using Ways = std::vector<Goal>;
    /// A goal, and the edge that is about to join it.
    using Draft = std::pair<Goal, PlanEdge>;
    using Drafts = std::vector<Draft>;

    template <class T, class Expand>
    std::invoke_result_t<Expand, const T&> forEach(const std::vector<T>& all, const Expand& expand) {
        constexpr std::size_t mostWays = 200;
        std::invoke_result_t<Expand, const T&> results;
        for (const T& each : all) {
            m_goals.areAll = m_goals.areAll && results.size() < mostWays;
            if (results.size() < mostWays) {
                std::ranges::move(expand(each), std::back_inserter(results));
            }
        }
        return results;
    }

    [[nodiscard]] std::optional<std::size_t> positionIn(const Goal& goal, const EdgePick& pick, bool byDetail) const {
        const PlanEdge* found = findIf(goal.edges, [&](const PlanEdge& edge) {
            const bool isIt = edge.pick.edge == pick.edge &&
                              (!byDetail || pick.detail.empty() || isSameDetail(edge.pick.detail, pick.detail));
            return isIt || contains(grantsOf(m_rules->edges.find(edge.pick.edge)->effects), refTo(pick.edge));
        });
        return found != nullptr ? std::optional(static_cast<std::size_t>(found - goal.edges.data())) : std::nullopt;
    }

    static int stepsFromEdges(const Goal& goal, std::size_t trait) {
        int steps = 0;
        for (const PlanEdge& edge : goal.edges) {
            for (const auto& [position, count] : edge.dieSteps) {
                steps += position == trait ? count : 0;
            }
        }
        return steps;
    }

    bool settleExactDice(Goal& goal) {
        for (std::size_t position = 0; position < goal.levels.size(); ++position) {
            const PlanTrait& trait = m_situation->traits[position];
            const int fromEdges = stepsFromEdges(goal, position);
            const int level = trait.exact ? *trait.exact - fromEdges : goal.levels[position];
            const int highest = std::max(trait.maximum, m_situation->levels[position]);
            if (level < goal.levels[position] || level > highest) {
                const bool isAbove = level > highest;
                m_goals.obstacle = {
                    .fault = isAbove ? PlannerFault::AboveMaximum : PlannerFault::BelowStartingDie,
                    .subject = refTo(trait.id),
                    .die = {.level = (isAbove ? highest : goal.levels[position]) + fromEdges, .flat = trait.flat}};
                return false;
            }
            goal.levels[position] = level;
        }
        return true;
    }

    /// An edge for a weapon is best earned with that weapon's skill.
    [[nodiscard]] bool isOddFor(const Requirement& option, const std::string& detail) const {
        const auto weapon = std::ranges::find_if(m_rules->items, [&](const auto& item) {
            return !detail.empty() && isNamedBy(*item, item->id.str(), detail);
        });
        const auto* need = std::get_if<NeedsTrait>(&option.what);
        return weapon != m_rules->items.end() && (need == nullptr || need->trait != (*weapon)->skill);
    }

    Ways withEdge(const Goal& goal, const EdgePick& pick) {
        const Edge* edge = m_rules->edges.find(pick.edge);
        if (edge == nullptr || contains(m_path, pick.edge)) {
            return {};
        }
        m_path.push_back(pick.edge);
        Drafts drafts{{goal, plannedEdge(*m_situation, *edge, pick)}};
        if (edge->repeat == Repeat::OncePerRank) {
            const auto earlier =
                std::ranges::count(goal.edges, pick.edge, [](const PlanEdge& each) { return each.pick.edge; });
            Rank& rank = drafts.front().second.rank;
            rank = std::max(rank, static_cast<Rank>(std::min(earlier, static_cast<std::ptrdiff_t>(Rank::Legendary))));
        }
        for (const Requirement& requirement : edge->requirements) {
            const bool wasOpen = !drafts.empty();
            m_failedDeeper = false;
            drafts = forEach(drafts, [&](const Draft& draft) { return meeting(draft, requirement, *edge); });
            if (wasOpen && drafts.empty() && !std::exchange(m_failedDeeper, true)) {
                const auto* need = std::get_if<NeedsTrait>(&requirement.what);
                const auto trait = need != nullptr ? m_situation->positionOf(need->trait) : std::nullopt;
                const std::optional<int> exact = trait ? m_situation->traits[*trait].exact : std::nullopt;
                m_goals.obstacle = {.fault = exact ? PlannerFault::DieTooLow : PlannerFault::RequirementOutOfReach,
                                    .subject = edge->ref(),
                                    .die = {.level = exact.value_or(0)},
                                    .requirement = requirement};
            }
        }
        m_failedDeeper = drafts.empty();
        m_path.pop_back();
        return forEach(drafts, [](Draft draft) {
            draft.first.edges.push_back(std::move(draft.second));
            return Ways{std::move(draft.first)};
        });
    }

    [[nodiscard]] Drafts withLevel(Draft draft, const TraitId& id, Die die) const {
        const auto trait = m_situation->positionOf(id);
        if (!trait || die.level > m_situation->traits[*trait].exact.value_or(Die::topLevel)) {
            return {};
        }
        draft.first.levels[*trait] =
            std::max(draft.first.levels[*trait], die.level - stepsFromEdges(draft.first, *trait));
        draft.second.neededLevels.emplace_back(*trait, die.level);
        return {std::move(draft)};
    }

    Drafts needingEdge(const Draft& draft, EdgePick pick, bool byDetail) {
        if (const EdgePick* wanted = findBy(*m_wanted, &EdgePick::edge, pick.edge); wanted != nullptr && !byDetail) {
            pick = *wanted;
        }
        if (std::ranges::any_of(m_situation->standing.edges, [&](const HeldEdge& held) {
                return held.edge == pick.edge &&
                       (!byDetail || pick.detail.empty() || isSameDetail(held.detail, pick.detail));
            })) {
            return {draft};
        }
        return forEach(positionIn(draft.first, pick, byDetail) ? Ways{draft.first} : withEdge(draft.first, pick),
                       [&](const Goal& goal) {
                           Draft needing{goal, draft.second};
                           needing.second.neededEdges.push_back(positionIn(goal, pick, byDetail).value_or(0));
                           return Drafts{needing};
                       });
    }

    /// Those that the character has or wants, or else all that the setting offers.
    [[nodiscard]] std::vector<const Edge*> backgrounds() const {
        std::vector<const Edge*> all;
        std::vector<const Edge*> own;
        for (const auto& edge : m_rules->edges) {
            if (edge->isArcaneBackground()) {
                const bool isOwn = findBy(*m_wanted, &EdgePick::edge, edge->id) != nullptr ||
                                   findBy(m_situation->standing.edges, &HeldEdge::edge, edge->id) != nullptr;
                (isOwn ? own : all).push_back(edge.get());
            }
        }
        return own.empty() ? all : own;
    }

    Drafts meeting(const Draft& draft, const Requirement& requirement, const Edge& edge) {
        const std::string& detail = draft.second.pick.detail;
        if (isMet(requirement, m_situation->standing, edge, detail)) {
            return {draft};
        }
        return std::visit(
            Overloaded{
                [&](const NeedsTrait& need) {
                    return withLevel(draft, need.trait.empty() ? TraitId(detail) : need.trait, need.die);
                },
                [&](const NeedsEdge& need) {
                    return needingEdge(draft, {.edge = need.edge, .detail = need.sameDetail ? detail : ""},
                                       need.sameDetail);
                },
                [&](const NeedsRank& need) {
                    Draft later = draft;
                    later.second.rank = std::max(later.second.rank, need.rank);
                    return Drafts{later};
                },
                [&](const NeedsArcaneBackground&) {
                    return forEach(backgrounds(),
                                   [&](const Edge* each) { return needingEdge(draft, {.edge = each->id}, false); });
                },
                [&](const NeedsArcaneSkill& need) {
                    return forEach(backgrounds(), [&](const Edge* each) {
                        return forEach(needingEdge(draft, {.edge = each->id}, false), [&](const Draft& armed) {
                            return withLevel(armed, each->arcaneSkill, need.die);
                        });
                    });
                },
                [&](const NeedsAnyOf& need) {
                    return forEach(need.options, [&](const Requirement& option) {
                        Draft chosen = draft;
                        chosen.first.oddWeaponSkills += isOddFor(option, detail) ? 1 : 0;
                        return meeting(chosen, option, edge);
                    });
                },
                [](const auto&) { return Drafts(); },
            },
            requirement.what);
    }

    const Situation* m_situation;
    const std::vector<EdgePick>* m_wanted;
    const Setting* m_rules;
    /// The edges whose requirements are being followed.
    std::vector<EdgeId> m_path;
    /// The obstacle then names the required edge's own trouble.
    bool m_failedDeeper = false;
    Goals m_goals;
};

} // namespace

Goals goalsFor(const Situation& situation, const std::vector<EdgePick>& edges, const Setting& rules) {
    return GoalFinder(situation, edges, rules).find();
}

} // namespace heldenhaus
