#include "core/fight/forecast/advice.h"

#include "core/base/algorithms.h"
#include "core/fight/actor.h"

#include <set>

namespace heldenhaus {

namespace {

void warnOfToughFoes(std::vector<FightWarning>& warnings, const Lineup& lineup, const FightRules& rules) {
    std::vector<std::set<std::size_t>> able(lineup.size());
    for (const AttackOnTarget& each : oddsIn(lineup, rules)) {
        if (each.odds.woundOrWorse * 100 >= rules.harmlessPercent) {
            able[each.target].insert(each.attacker);
        }
    }
    // The verdict names those whom nothing can wound.
    const std::vector<std::size_t> safe = beyondHarm(lineup, Side::Foes, rules);
    const bool areSeveral = std::ranges::count(lineup, Side::Heroes, &Contingent::side) > 1;
    for (std::size_t foe = 0; foe < lineup.size(); ++foe) {
        if (lineup[foe].side == Side::Foes && able[foe].empty() && !contains(safe, foe)) {
            warnings.push_back({.kind = FightWarning::Kind::NobodyCanHurt, .foe = foe});
        } else if (lineup[foe].side == Side::Foes && able[foe].size() == 1 && areSeveral) {
            warnings.push_back({.kind = FightWarning::Kind::OnlyOneCanHurt, .hero = *able[foe].begin(), .foe = foe});
        }
    }
}

} // namespace

std::vector<AttackOnTarget> oddsIn(const Lineup& lineup, const FightRules& rules) {
    std::vector<AttackOnTarget> all;
    for (std::size_t attacker = 0; attacker < lineup.size(); ++attacker) {
        const Fighter& fighter = lineup[attacker].who.fighter();
        for (std::size_t target = 0; target < lineup.size(); ++target) {
            for (std::size_t index = 0; lineup[attacker].side != lineup[target].side && index < fighter.strikes.size();
                 ++index) {
                const Strike& strike = fighter.strikes[index];
                all.push_back(
                    {attacker, index, target,
                     StrikeChances(fighter, strike, matchupOf(fighter, strike, lineup[target].who.fighter(), rules))
                         .with()});
            }
        }
    }
    return all;
}

std::vector<FightWarning> warningsFor(const Lineup& lineup, const FightForecast& forecast, const FightRules& rules) {
    std::vector<FightWarning> warnings;
    if (forecast.undecided() * 100 >= rules.stalematePercent) {
        warnings.emplace_back();
    }
    warnOfToughFoes(warnings, lineup, rules);
    std::vector<std::pair<double, std::size_t>> risks;
    for (std::size_t hero = 0; hero < lineup.size(); ++hero) {
        const Fighter& fighter = lineup[hero].who.fighter();
        if (lineup[hero].side == Side::Heroes && fighter.wildCard &&
            !isOut(fighter, vitalsOf(fighter, lineup[hero].state))) {
            risks.emplace_back(forecast.riskOf(lineup, hero), hero);
        }
    }
    std::ranges::sort(risks, std::greater());
    if (risks.size() > 1 && (risks[0].first - risks[1].first) * 100 >= rules.fragilePercent) {
        warnings.push_back({.kind = FightWarning::Kind::FragileHero, .hero = risks[0].second});
    }
    return warnings;
}

int countFor(Difficulty difficulty, Lineup lineup, std::size_t contingent, ForecastOrder order, const FightRules& rules,
             const std::stop_token& stop) {
    if (!beyondHarm(lineup, Side::Foes, rules).empty()) {
        return 0;
    }
    constexpr int fightsForEachTry = 2'000;
    ForecastOrder rough = order;
    rough.fights = std::min(order.fights, fightsForEachTry);
    int& count = lineup.at(contingent).count;
    int bearable = 0;
    int tooMany = mostCombatants - headCount(lineup) + count + 1;
    bool isBracketed = false;
    // It doubles before it halves, as fights with many are slow and seldom the answer.
    while (bearable + 1 < tooMany && !stop.stop_requested()) {
        count = isBracketed ? (bearable + tooMany) / 2 : std::clamp(bearable * 2, 1, tooMany - 1);
        FightForecast forecast = forecastFight(lineup, rough, rules, stop);
        // Near a border, it must agree with the forecast that the count will get.
        if (const double spread = 2 * forecast.margin();
            difficultyOf(forecast, rules, -spread) != difficultyOf(forecast, rules, spread)) {
            forecast = forecastFight(lineup, order, rules, stop);
        }
        const bool isBearable = difficultyOf(forecast, rules) <= difficulty;
        (isBearable ? bearable : tooMany) = count;
        isBracketed = isBracketed || !isBearable;
    }
    return bearable;
}

} // namespace heldenhaus
