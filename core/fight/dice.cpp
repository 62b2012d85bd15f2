#include "core/fight/dice.h"

namespace heldenhaus {
namespace {

/// What is left of the number serves for the ace.
constexpr int withFirstAce(int sides, std::uint32_t number) {
    const std::uint64_t scaled = std::uint64_t{number} * static_cast<std::uint32_t>(sides);
    const int first = 1 + static_cast<int>(scaled >> 32U);
    const int second = 1 + static_cast<int>(((scaled & 0xFFFF'FFFFU) * static_cast<std::uint32_t>(sides)) >> 32U);
    return first + (first == sides ? second : 0);
}

} // namespace

constexpr Dice::Totals Dice::sureTotals = [] {
    Totals totals{};
    for (int sides = 1; sides <= mostTabledSides; ++sides) {
        for (std::uint32_t first = 0; std::int8_t& sure : totals.at(static_cast<std::size_t>(sides))) {
            const int total = withFirstAce(sides, first);
            first += 1U << untabledBits;
            sure = static_cast<std::int8_t>(total == withFirstAce(sides, first - 1) && total < 2 * sides ? total : -1);
        }
    }
    return totals;
}();

int Dice::workOut(int sides, std::uint32_t number) {
    int total = withFirstAce(sides, number);
    for (int last = total; last == 2 * sides; total += last) {
        last = withFirstAce(sides, draw());
    }
    return total;
}

int ShownDice::acing(int sides) const {
    const int total = dice->acing(sides);
    if (sides > 0) {
        shown->push_back({sides, total});
    }
    return total;
}

int ShownDice::wildDie(int sides) const {
    shown->push_back({sides, dice->wildDie(sides), true});
    return shown->back().total;
}

std::pair<int, int> ShownDice::withWildDie(int sides, int wildSides) const {
    const std::pair<int, int> both = dice->withWildDie(sides, wildSides);
    shown->insert(shown->end(), {{sides, both.first}, {wildSides, both.second, true}});
    return both;
}

} // namespace heldenhaus
