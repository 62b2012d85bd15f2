#include "core/fight/lineup.h"

#include "core/base/algorithms.h"

namespace heldenhaus {

Participant::Participant(Character character) {
    Sheet sheet = evaluate(character);
    Fighter fighter = fighterOf(character, sheet);
    m_data = Shared<Data>(Data{std::move(character), std::move(sheet), std::move(fighter)});
}

int headCount(const Lineup& lineup) {
    int heads = 0;
    for (const Contingent& each : lineup) {
        heads += each.count;
    }
    return heads;
}

std::optional<LineupProblem> problemWith(const Lineup& lineup) {
    if (findBy(lineup, &Contingent::side, Side::Heroes) == nullptr) {
        return LineupProblem::NoHeroes;
    }
    if (findBy(lineup, &Contingent::side, Side::Foes) == nullptr) {
        return LineupProblem::NoFoes;
    }
    if (std::ranges::any_of(lineup, [](const Contingent& each) { return each.count < 1; })) {
        return LineupProblem::CountOfZero;
    }
    return headCount(lineup) > mostCombatants ? std::optional(LineupProblem::TooMany) : std::nullopt;
}

} // namespace heldenhaus
