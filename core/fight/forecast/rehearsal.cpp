#include "core/fight/forecast/rehearsal.h"

#include <cmath>

namespace heldenhaus {
namespace {

constexpr std::size_t longestShortlist = 10;
constexpr int fewestFights = 4;

/// For the heroes. What is left of both sides counts too, as an easy fight is won either way.
double scoreOf(const Battle::Result& result, std::span<const Actor> actors) {
    EnumArray<Side, double> left;
    EnumArray<Side, double> whole;
    for (const Actor& actor : actors) {
        whole[actor.side] += 1;
        left[actor.side] += actor.stands ? 1 - (actor.vitals.wounds / (2.0 * (actor.fighter->wounds + 1))) : 0;
    }
    const double outcome = result.winner == Side::Heroes ? 1 : 0;
    return (result.winner ? outcome : 0.5) + (left[Side::Heroes] / whole[Side::Heroes]) -
           (left[Side::Foes] / whole[Side::Foes] / 2);
}

std::vector<double> scoresOf(Battle& battle, const Playbook& playbook, std::uint64_t firstSeed, int fights) {
    std::vector<double> scores;
    for (std::uint64_t seed = firstSeed; std::ssize(scores) < fights; ++seed) {
        const Battle::Result result = battle.fight({Random{seed}.next()}, playbook);
        scores.push_back(scoreOf(result, battle.actors()));
    }
    return scores;
}

} // namespace

Rehearsal::Rehearsal(const Lineup& lineup, const BattlePlan& plan, const FightRules& rules, int fights,
                     const StopSign& stop)
    : m_lineup(&lineup), m_playbook(lineup.size()) {
    constexpr int usualHeads = 12;
    const int budget = fights / std::max(1, headCount(lineup) / usualHeads) / 2;
    for (std::size_t contingent = 0; contingent < lineup.size() && budget > fewestFights; ++contingent) {
        if (plan.tactics[lineup[contingent].side] == Tactics::Canny) {
            std::ranges::move(ploysOf(lineup, contingent), std::back_inserter(m_ploys));
        }
    }
    if (m_ploys.empty()) {
        return;
    }
    Battle battle(lineup, plan, rules);
    const std::vector<const Ploy*> best =
        shortlist(battle, std::clamp(budget / static_cast<int>(m_ploys.size() + 1), fewestFights, 300), stop);
    // Other fights, as the best of many looks better in those that chose it.
    constexpr std::uint64_t laterSeeds = 1'000'000;
    const int each = std::clamp(budget / static_cast<int>(best.size() + 1), fewestFights, 1500);
    Scores usual = scoresOf(battle, m_playbook, laterSeeds, best.empty() ? 0 : each);
    for (auto ploy = best.begin(); ploy != best.end() && !stop.isRaised(); ++ploy) {
        Scores tried = scoresOf(battle, with(**ploy), laterSeeds, each);
        if (const auto [gain, error] = gainBy(**ploy, tried, usual); gain > 2 * error) {
            m_playbook = with(**ploy);
            usual = std::move(tried);
        }
    }
}

std::vector<const Ploy*> Rehearsal::shortlist(Battle& battle, int fights, const StopSign& stop) const {
    const Scores usual = scoresOf(battle, m_playbook, 0, fights);
    std::vector<std::pair<double, const Ploy*>> gains;
    for (auto ploy = m_ploys.begin(); ploy != m_ploys.end() && !stop.isRaised(); ++ploy) {
        gains.emplace_back(gainBy(*ploy, scoresOf(battle, with(*ploy), 0, fights), usual).first, &*ploy);
    }
    std::ranges::stable_sort(gains, std::greater(), [](const auto& each) { return each.first; });
    std::vector<const Ploy*> best;
    for (const auto& [gain, ploy] : gains) {
        const auto isAlike = [&](const Ploy* other) {
            return other->contingent == ploy->contingent && other->origin == ploy->origin;
        };
        if (gain > 0 && best.size() < longestShortlist && std::ranges::none_of(best, isAlike)) {
            best.push_back(ploy);
        }
    }
    return best;
}

/// What can be done to foes again and again comes last, or nothing else would get its turn.
Playbook Rehearsal::with(const Ploy& ploy) const {
    Playbook playbook = m_playbook;
    std::vector<const Ploy*>& own = playbook[ploy.contingent];
    own.push_back(&ploy);
    std::ranges::stable_partition(own, [](const Ploy* each) { return each->isOnce || !each->move.feat->isHostile(); });
    return playbook;
}

std::pair<double, double> Rehearsal::gainBy(const Ploy& ploy, const Scores& tried, const Scores& usual) const {
    const auto count = static_cast<double>(tried.size());
    double sum = 0;
    double squares = 0;
    for (std::size_t fight = 0; fight < tried.size(); ++fight) {
        const double gain = tried[fight] - usual[fight];
        sum += gain;
        squares += gain * gain;
    }
    const double mean = sum / count;
    return {(*m_lineup)[ploy.contingent].side == Side::Heroes ? mean : -mean,
            std::sqrt(std::max(0.0, (squares / count) - (mean * mean)) / (count - 1))};
}

} // namespace heldenhaus
