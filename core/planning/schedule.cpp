#include "core/evaluation/review.h"
#include "core/planning/problem.h"

#include <limits>

namespace heldenhaus {

namespace {

/// Purchases have no deadlines, so whatever can be bought at its lowest price is bought at once. That leaves two
/// choices to search: which attribute comes next, and what to do while waiting for a rank.
class Scheduler {
public:
    Scheduler(const Situation& situation, const Goal& goal, int bound)
        : m_situation(&situation), m_constants(situation.constants), m_goal(&goal), m_bound(bound) {}

    std::optional<Progress> best(Progress start) && {
        search(std::move(start));
        if (m_best) {
            m_best->mayHaveBetter = m_visits > mostVisits;
        }
        return std::move(m_best);
    }

private:
    static constexpr int mostVisits = 20'000;

    [[nodiscard]] int withEdgeSteps(std::size_t trait, int level, const std::vector<bool>& hasEdge) const {
        for (std::size_t edge = 0; edge < hasEdge.size(); ++edge) {
            for (const auto& [position, steps] : m_goal->edges[edge].dieSteps) {
                level += hasEdge[edge] && position == trait ? steps : 0;
            }
        }
        return level;
    }

    [[nodiscard]] int skillPrice(std::size_t skill, int level, const Levels& levels,
                                 const std::vector<bool>& hasEdge) const {
        const std::size_t attribute = m_situation->attributeOf(skill, *m_goal, hasEdge);
        const bool isHigh = m_situation->isHigh(skill, withEdgeSteps(skill, level, hasEdge), attribute,
                                                withEdgeSteps(attribute, levels[attribute], hasEdge));
        return isHigh ? m_constants->halvesHighSkill : m_constants->halvesSkill;
    }

    [[nodiscard]] int lowestPrice(std::size_t skill, int level, const Progress& now) const {
        return std::min(skillPrice(skill, level, m_goal->levels, now.hasEdge),
                        skillPrice(skill, level, m_goal->levels, m_allEdges));
    }

    [[nodiscard]] int leastLeft(const Progress& now) const {
        auto left = static_cast<int>(std::ranges::count(now.hasEdge, false)) * m_constants->halvesEdge;
        for (std::size_t trait = 0; trait < now.levels.size(); ++trait) {
            for (int level = now.levels[trait]; level < m_goal->levels[trait]; ++level) {
                left +=
                    trait < m_situation->attributeCount ? m_constants->halvesAttribute : lowestPrice(trait, level, now);
            }
        }
        return left;
    }

    [[nodiscard]] bool isReady(std::size_t edge, const Progress& now) const {
        const PlanEdge& planned = m_goal->edges[edge];
        return !now.hasEdge[edge] &&
               std::ranges::all_of(planned.neededEdges, [&](std::size_t needed) { return now.hasEdge[needed]; }) &&
               std::ranges::all_of(planned.neededLevels, [&](const auto& need) {
                   return withEdgeSteps(need.first, now.levels[need.first], now.hasEdge) >= need.second;
               });
    }

    [[nodiscard]] int waitForEdge(std::size_t edge, const Progress& now) const {
        return halvesToReach(*m_constants, m_goal->edges[edge].rank) - m_constants->halvesEdge - now.spent;
    }

    /// Nothing if no attribute step is left.
    [[nodiscard]] std::optional<int> waitForAttribute(const Progress& now) const {
        for (std::size_t attribute = 0; attribute < m_situation->attributeCount; ++attribute) {
            if (now.levels[attribute] < m_goal->levels[attribute]) {
                return halvesToReachPeriod(*m_constants, now.lastPeriod + 1) - m_constants->halvesAttribute - now.spent;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] Progress after(Progress now, PlanMove move) const {
        now.spent += move.price;
        now.moves.push_back(move);
        if (move.kind == PlanMove::Kind::Edge) {
            now.hasEdge[move.position] = true;
        } else if (move.kind == PlanMove::Kind::Trait && ++now.levels[move.position] > 0 &&
                   move.position < m_situation->attributeCount) {
            now.lastPeriod = attributePeriod(*m_constants, {now.spent});
        }
        return now;
    }

    /// An edge, or the least raised skill that will get no cheaper; never the last one again if another will do.
    [[nodiscard]] std::optional<PlanMove> freeMove(const Progress& now) const {
        std::optional<PlanMove> found;
        const auto rankOf = [&](const PlanMove& move) {
            const bool repeats = !now.moves.empty() && now.moves.back().kind == PlanMove::Kind::Trait &&
                                 now.moves.back().position == move.position;
            return std::tuple(now.spent % 2 != 0 && move.price % 2 == 0, repeats,
                              now.levels[move.position] - m_goal->levels[move.position]);
        };
        for (std::size_t skill = m_situation->attributeCount; skill < now.levels.size(); ++skill) {
            const int level = now.levels[skill];
            const PlanMove move{
                .kind = PlanMove::Kind::Trait,
                .position = skill,
                .price = level < m_goal->levels[skill] ? skillPrice(skill, level, now.levels, now.hasEdge) : 0};
            if (move.price > 0 && move.price <= lowestPrice(skill, level, now) &&
                (!found || rankOf(move) < rankOf(*found))) {
                found = move;
            }
        }
        for (std::size_t edge = 0; edge < now.hasEdge.size() && (!found || now.spent % 2 == 0); ++edge) {
            // An edge that changes the prices of skills lets the cheap ones go first.
            const bool changesPrices = !m_goal->edges[edge].relinks.empty() || !m_goal->edges[edge].dieSteps.empty();
            if (isReady(edge, now) && waitForEdge(edge, now) <= 0 && (!found || !changesPrices)) {
                return PlanMove{.kind = PlanMove::Kind::Edge, .position = edge, .price = m_constants->halvesEdge};
            }
        }
        return found;
    }

    void search(Progress now) {
        for (std::optional<PlanMove> move = freeMove(now); move && waitForAttribute(now).value_or(1) > 0;
             move = freeMove(now)) {
            now = after(std::move(now), *move);
        }
        const int left = leastLeft(now);
        if (now.spent + left >= m_bound || (++m_visits > mostVisits && m_best)) {
            return;
        }
        if (left == 0) {
            m_bound = now.spent;
            m_best = std::move(now);
            return;
        }
        int wait = waitForAttribute(now).value_or(std::numeric_limits<int>::max());
        const bool raisesAttribute = wait <= 0;
        // While waiting, a skill step at the higher price still does more than a purchase outside the goal.
        for (std::size_t trait = 0; trait < now.levels.size(); ++trait) {
            if (now.levels[trait] < m_goal->levels[trait] && (trait < m_situation->attributeCount) == raisesAttribute) {
                const int price = raisesAttribute ? m_constants->halvesAttribute
                                                  : skillPrice(trait, now.levels[trait], now.levels, now.hasEdge);
                visit(after(now, {.kind = PlanMove::Kind::Trait, .position = trait, .price = price}));
            }
        }
        for (std::size_t edge = 0; edge < now.hasEdge.size(); ++edge) {
            if (isReady(edge, now)) {
                wait = std::min(wait, waitForEdge(edge, now));
            }
        }
        if (!raisesAttribute && wait != std::numeric_limits<int>::max()) {
            visit(after(std::move(now), {.price = wait}));
        }
    }

    /// Many orders lead to the same moment.
    void visit(Progress now) {
        if (m_seen.emplace(now.levels, now.hasEdge, now.spent, now.lastPeriod).second) {
            search(std::move(now));
        }
    }

    const Situation* m_situation;
    const Constants* m_constants;
    const Goal* m_goal;
    std::vector<bool> m_allEdges = std::vector<bool>(m_goal->edges.size(), true);
    int m_bound;
    int m_visits = 0;
    std::set<std::tuple<Levels, std::vector<bool>, int, std::int64_t>> m_seen;
    std::optional<Progress> m_best;
};

} // namespace

int halvesToReach(const Constants& constants, Rank rank) {
    return static_cast<int>(whole<Halves>(constants.advancesFor(rank)).count);
}

int halvesToReachPeriod(const Constants& constants, std::int64_t period) {
    const auto last = static_cast<std::int64_t>(Rank::Legendary);
    return halvesToReach(constants, static_cast<Rank>(std::min(period, last))) +
           static_cast<int>(
               whole<Halves>(std::max<std::int64_t>(0, period - last) * constants.legendaryAttributeInterval).count);
}

std::optional<Progress> bestSchedule(const Situation& situation, const Goal& goal, Progress start, int bound) {
    return Scheduler(situation, goal, bound).best(std::move(start));
}

} // namespace heldenhaus
