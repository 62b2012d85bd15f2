#include "core/fight/forecast/forecast.h"

#include "core/fight/forecast/rehearsal.h"

#include <atomic>
#include <cmath>
#include <future>
#include <mutex>
#include <thread>

namespace heldenhaus {

namespace {

constexpr int batch = 250;

void count(FightForecast& tally, const Battle::Result& result, const Battle& battle) {
    ++tally.fights;
    ++tally.endedInRound[static_cast<std::size_t>(result.rounds - 1)];
    if (result.winner) {
        ++tally.wins[*result.winner];
    }
    bool isHeroDown = false;
    for (const Actor& actor : battle.actors()) {
        tally.fallen[actor.contingent] += actor.stands ? 0 : 1;
        if (actor.side == Side::Heroes) {
            isHeroDown =
                isHeroDown || (!actor.stands && battle.freshActors()[static_cast<std::size_t>(actor.place)].stands);
            tally.wounds += actor.fighter->wildCard ? actor.toll.wounds : 0;
            tally.bennies += actor.toll.bennies;
            tally.powerPoints += actor.toll.powerPoints;
        }
    }
    tally.anyHeroDown += isHeroDown ? 1 : 0;
}

void addTo(FightForecast& whole, const FightForecast& part) {
    whole.fights += part.fights;
    whole.anyHeroDown += part.anyHeroDown;
    whole.wounds += part.wounds;
    whole.bennies += part.bennies;
    whole.powerPoints += part.powerPoints;
    std::ranges::transform(whole.wins.values, part.wins.values, whole.wins.values.begin(), std::plus());
    std::ranges::transform(whole.endedInRound, part.endedInRound, whole.endedInRound.begin(), std::plus());
    std::ranges::transform(whole.fallen, part.fallen, whole.fallen.begin(), std::plus());
}

} // namespace

int ForecastOrder::usefulThreads() const {
    const int cores = static_cast<int>(std::thread::hardware_concurrency());
    return std::max(1, std::min({threads > 0 ? threads : cores, cores, (fights + batch - 1) / batch}));
}

std::vector<ForecastOrder> stagesOf(const ForecastOrder& order, int combatants) {
    // Each stage is about so many combatants' fights.
    constexpr std::array efforts{1'200, 30'000, 400'000};
    std::vector<ForecastOrder> stages;
    for (const int effort : efforts) {
        if (const int fights = effort / std::max(1, combatants);
            fights * 4 < order.fights && (stages.empty() || combatants > 16)) {
            ForecastOrder& stage = stages.emplace_back(order);
            stage.fights = fights;
            stage.rehearsals = effort == efforts.back() ? order.rehearsals : 0;
        }
    }
    stages.push_back(order);
    return stages;
}

double FightForecast::meanRounds() const {
    std::int64_t rounds = 0;
    for (std::int64_t round = 0; const int ended : endedInRound) {
        rounds += ++round * ended;
    }
    return share(rounds);
}

double FightForecast::margin() const {
    // Two wins and two losses more keep the margin above 0 where all fights went one way.
    constexpr double deviations = 1.96;
    const double trials = fights + 4.0;
    const double chance = (wins[Side::Heroes] + 2) / trials;
    return deviations * std::sqrt(chance * (1 - chance) / trials);
}

FightForecast forecastFight(const Lineup& lineup, const ForecastOrder& order, const FightRules& rules,
                            const StopSign& stop, const std::function<bool(const FightForecast&)>& isEnough) {
    const Rehearsal rehearsal(lineup, order.plan, rules, order.rehearsals, stop);
    const FightForecast empty{.endedInRound = std::vector<int>(static_cast<std::size_t>(rules.mostRounds)),
                              .fallen = std::vector<std::int64_t>(lineup.size())};
    const std::uint64_t base = Random{order.seed}.next();
    FightForecast whole = empty;
    std::mutex guard;
    std::atomic<int> next = 0;
    const auto playUpTo = [&](int end) {
        Battle battle(lineup, order.plan, rules);
        FightForecast part = empty;
        for (int first = next.fetch_add(batch); first < end && !stop.isRaised(); first = next.fetch_add(batch)) {
            for (int number = first; number < std::min(first + batch, end); ++number) {
                // Each fight has numbers of its own, whichever thread plays it.
                const Battle::Result result =
                    battle.fight({Random{base + static_cast<std::uint64_t>(number)}.next()}, rehearsal.playbook());
                count(part, result, battle);
            }
        }
        const std::scoped_lock lock(guard);
        addTo(whole, part);
    };
    do {
        next = whole.fights;
        const int end = isEnough ? std::min(order.fights, std::max(batch, 2 * whole.fights)) : order.fights;
        // Each waits for its thread when it goes.
        std::vector<std::future<void>> helpers;
        for (int more = order.usefulThreads() - 1; more > 0; --more) {
            helpers.push_back(std::async(std::launch::async, playUpTo, end));
        }
        playUpTo(end);
    } while (isEnough && whole.fights < order.fights && !stop.isRaised() && !isEnough(whole));
    for (const auto& ploys : rehearsal.playbook()) {
        for (const Ploy* ploy : ploys) {
            whole.ploys.emplace_back(ploy->contingent, ploy->move.name);
        }
    }
    return whole;
}

} // namespace heldenhaus
