#include "core/fight/forecast/tactics.h"

#include "core/fight/forecast/strike_odds.h"

namespace heldenhaus {

namespace {

/// A Shaken foe may lose a turn, and is easier to wound.
double worthOf(const StrikeOdds& odds) {
    constexpr double shareOfShaken = 0.4;
    return odds.woundOrWorse + (shareOfShaken * (odds.shakenOrWorse - odds.woundOrWorse));
}

double worthOf(const Gambit& gambit, const Fighter& attacker, const StrikeChances& chances, int bonus,
               const FightRules& rules) {
    const int recoil = recoilOf(*gambit.strike, gambit.dice, rules);
    const double each = worthOf(chances.with(bonus + recoil + multiActionPenalty(attacker, gambit.actions, rules)));
    // A further die has no Wild Die of its own.
    const double furtherDie = attacker.wildCard ? 0.6 : 1;
    double attacks = 0;
    for (int action = 0; action < gambit.actions; ++action) {
        attacks += 1 + (furtherDie * (diceOfAction(attacker, gambit, action) - 1));
    }
    const int offHand = attacker.knacks[Knack::Ambidextrous] > 0 ? 0 : rules.offHand;
    const double other =
        usesOffHand(attacker, *gambit.strike)
            ? worthOf(chances.with(bonus + offHand + multiActionPenalty(attacker, gambit.actions, rules)))
            : 0;
    return (each * attacks * gambit.caught) + other;
}

Gambit cannyGambit(Gambit best, const Fighter& attacker, const Fighter& target, const FightRules& rules) {
    const Strike& strike = *best.strike;
    const StrikeChances chances(attacker, strike, best.matchup);
    // What is paid for or slow to load is done once a turn.
    const bool isRepeatable = !strike.isPower && strike.area == AreaOfEffect::None && strike.shots != 1;
    constexpr double likely = 0.25;
    best.spreads = target.wounds == 0 && chances.with().woundOrWorse > likely;
    Gambit tried = best;
    for (tried.actions = 1; tried.actions <= (isRepeatable ? rules.mostActions : 1); ++tried.actions) {
        for (tried.dice = 1; tried.dice <= mostDiceOf(attacker, strike, rules); ++tried.dice) {
            tried.worth = worthOf(tried, attacker, chances, 0, rules);
            // More actions must be clearly better, as Wounds and range weigh on each of them.
            constexpr double margin = 1.1;
            best = lastingWorth(tried, rules) > lastingWorth(best, rules) * (tried.actions > best.actions ? margin : 1)
                       ? tried
                       : best;
        }
    }
    if (strike.isMelee) {
        best.wildGain = worthOf(best, attacker, StrikeChances(attacker, strike, best.matchup, rules.wildAttack),
                                rules.wildAttack, rules) -
                        best.worth;
    }
    return best;
}

} // namespace

double lastingWorth(const Gambit& gambit, const FightRules& rules) {
    const Strike& strike = *gambit.strike;
    const double firing = std::max(1, strike.shots / (shotsFor(strike, gambit.dice, rules) * gambit.actions));
    return gambit.worth * firing / (firing + strike.reload);
}

Approach approachOf(const Fighter& attacker, const Fighter& target, int opponents, Tactics tactics,
                    const FightRules& rules) {
    Approach approach{.sure = findIf(attacker.moves, [](const Move& move) { return move.isSure(); })};
    std::vector<Gambit> unwieldy;
    for (const Strike& strike : attacker.strikes) {
        Gambit gambit{.strike = &strike, .matchup = matchupOf(attacker, strike, target, rules)};
        if (tactics == Tactics::Plain) {
            gambit.worth = StrikeChances(attacker, strike, gambit.matchup).with().woundOrWorse;
            approach.free.push_back(gambit);
            continue;
        }
        if (gambit.matchup.worst == WorstHarm::None) {
            continue;
        }
        approach.worst = std::max(approach.worst, gambit.matchup.worst);
        gambit.caught = std::min(opponents, rules.caughtByArea.at(static_cast<std::size_t>(strike.area)));
        approach.free.push_back(cannyGambit(gambit, attacker, target, rules));
        approach.hasRanged = approach.hasRanged || !strike.isMelee;
        if (strike.isMelee || strike.area != AreaOfEffect::None) {
            (canFireInMelee(strike) ? approach.engaged : unwieldy).push_back(approach.free.back());
            continue;
        }
        gambit.matchup = matchupAt(RangeBand::Melee, attacker, strike, target, rules);
        (canFireInMelee(strike) ? approach.engaged : unwieldy).push_back(cannyGambit(gambit, attacker, target, rules));
    }
    // With nothing else that works, it steps back to fire. Parry stands in for the risk of that.
    if (std::ranges::none_of(approach.engaged,
                             [&](const Gambit& each) { return each.matchup.worst == approach.worst; })) {
        approach.engaged.insert(approach.engaged.end(), unwieldy.begin(), unwieldy.end());
    }
    for (std::vector<Gambit>* gambits : {&approach.free, &approach.engaged}) {
        std::ranges::stable_sort(*gambits, std::greater(), &Gambit::worth);
    }
    if (tactics == Tactics::Plain && approach.sure == nullptr && !approach.free.empty() &&
        target.knacks[Knack::Counterattacks] == 0 &&
        isOrdinary(attacker, *approach.free.front().strike, target, approach.free.front().matchup)) {
        approach.routine = approach.free.data();
    }
    for (const Strike& strike : target.strikes) {
        // NOLINTNEXTLINE(readability-suspicious-call-argument): it is the target who strikes.
        const StrikeChances chances(target, strike, matchupOf(target, strike, attacker, rules));
        const int bonus = strike.area == AreaOfEffect::None ? rules.vulnerable : 0;
        approach.wildRisk = std::max(approach.wildRisk, worthOf(chances.with(bonus)) - worthOf(chances.with()));
    }
    // A Wound costs an Extra all, and a Wild Card only a part.
    approach.wildRisk *= (1.0 + std::max(0, target.wounds)) / (1.0 + std::max(0, attacker.wounds));
    return approach;
}

} // namespace heldenhaus
