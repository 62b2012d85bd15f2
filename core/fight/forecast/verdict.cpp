#include "core/fight/forecast/verdict.h"

#include "core/base/algorithms.h"
#include "core/fight/tuning.h"

namespace heldenhaus {

namespace {

bool canWound(const Participant& attacker, const Fighter& target, const FightRules& rules) {
    const Fighter& fighter = attacker.fighter();
    const auto wounds = [&](const Strike& strike) {
        return matchupOf(fighter, strike, target, rules).worst == WorstHarm::Wounds;
    };
    const auto woundsIfHeavy = [&](const Move& move) {
        const auto isHeavy = [](const PowerModifier& each) {
            return std::ranges::any_of(each.tunings, &Tuning::isHeavy);
        };
        Strike strike = move.strike.value_or(Strike());
        strike.isHeavy = true;
        return move.strike && wounds(strike) && std::ranges::any_of(modifiersFor(move, attacker), isHeavy);
    };
    return std::ranges::any_of(fighter.strikes, wounds) || std::ranges::any_of(fighter.moves, woundsIfHeavy);
}

} // namespace

Difficulty difficultyOf(const FightForecast& forecast, const FightRules& rules, double shift) {
    const double lost = forecast.share(forecast.wins[Side::Foes]) + shift;
    const std::array least{rules.easyPercent, rules.fairPercent, rules.hardPercent, rules.deadlyPercent};
    const auto byLosses = static_cast<Difficulty>(
        std::ranges::count_if(least, [&](int percent) { return lost > (100 - percent) / 100.0; }));
    const bool isCostly = forecast.share(forecast.anyHeroDown) > rules.easyDownPercent / 100.0;
    return std::max(byLosses, isCostly ? Difficulty::Fair : Difficulty::Easy);
}

std::vector<std::size_t> beyondHarm(const Lineup& lineup, Side side, const FightRules& rules) {
    std::vector<std::size_t> safe;
    for (std::size_t index = 0; index < lineup.size(); ++index) {
        const auto isThreat = [&](const Contingent& attacker) {
            return attacker.side != side && canWound(attacker.who, lineup[index].who.fighter(), rules);
        };
        if (lineup[index].side == side && std::ranges::none_of(lineup, isThreat)) {
            safe.push_back(index);
        }
    }
    return safe;
}

std::optional<Impasse> impasseIn(const Lineup& lineup, const FightForecast& forecast, const FightRules& rules) {
    if (!beyondHarm(lineup, Side::Foes, rules).empty()) {
        return Impasse::CannotHarm;
    }
    if (std::ssize(beyondHarm(lineup, Side::Heroes, rules)) ==
        std::ranges::count(lineup, Side::Heroes, &Contingent::side)) {
        return Impasse::CannotBeHarmed;
    }
    return forecast.isStalemate() ? std::optional(Impasse::Stalemate) : std::nullopt;
}

std::vector<Text> leftOutOf(const Fighter& fighter, const FightRules& rules) {
    std::vector<Text> names;
    for (const Gap& gap : fighter.gaps) {
        if (!contains(rules.withoutBearing, gap.id)) {
            names.push_back(gap.name);
        }
    }
    return names;
}

std::vector<Text> leftOutOf(const Lineup& lineup, const FightRules& rules) {
    std::vector<Text> names;
    for (const Contingent& each : lineup) {
        std::ranges::copy_if(leftOutOf(each.who.fighter(), rules), std::back_inserter(names),
                             [&](const Text& name) { return !contains(names, name); });
    }
    return names;
}

} // namespace heldenhaus
