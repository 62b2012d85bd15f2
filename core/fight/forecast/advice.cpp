#include "core/fight/forecast/advice.h"

#include "core/base/algorithms.h"
#include "core/fight/procedure/actor.h"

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

} // namespace heldenhaus
