#include "core/fight/procedure/turn_order.h"
#include "core/fight/rolls.h"
#include "tests/test_registry.h"

#include <QTest>

#include <cmath>
#include <map>

namespace heldenhaus::tests {

namespace {

constexpr int throws = 400'000;

/// Of an acing die to show exactly that total.
double chanceOf(int total, int sides) { return total % sides == 0 ? 0 : std::pow(sides, -1 - (total / sides)); }

/// Within five standard deviations.
bool isLikely(int count, double chance) {
    return std::abs(count - (throws * chance)) <= 5 * std::sqrt(throws * chance);
}

} // namespace

class DiceTest : public QObject {
    Q_OBJECT

private slots:
    static void eachTotalComesAsOftenAsItShould() {
        Dice dice{{1}};
        for (const int sides : {2, 3, 4, 6, 8, 10, 12, 20}) {
            std::map<int, int> counts;
            for (int each = 0; each < throws; ++each) {
                ++counts[dice.acing(sides)];
            }
            for (int total = 1; total <= 3 * sides; ++total) {
                QVERIFY2(isLikely(counts[total], chanceOf(total, sides)),
                         qPrintable(QString("%1 on a d%2").arg(total).arg(sides)));
            }
        }
    }

    static void theWildDieDependsNeitherOnItsPartnerNorOnTheNextRoll() {
        Dice dice{{2}};
        std::map<std::pair<int, int>, int> together;
        std::map<std::pair<int, int>, int> inTurn;
        for (int each = 0, last = 1; each < throws; ++each) {
            const auto [own, wild] = dice.withWildDie(10, 6);
            ++together[{own, wild}];
            ++inTurn[{own, std::exchange(last, wild)}];
        }
        for (int own = 1; own <= 20; ++own) {
            for (int wild = 1; wild <= 12; ++wild) {
                const double chance = chanceOf(own, 10) * chanceOf(wild, 6);
                QVERIFY(isLikely(together[{own, wild}], chance) && isLikely(inTurn[{own, wild}], chance));
            }
        }
    }

    static void theTableSeesTheDiceThatTheForecastRollsAndNoOthers() {
        const DamageDice damage{.own = {.strengthSides = 8, .count = 2, .sides = 6, .bonus = 1}};
        Dice hidden{{3}};
        Dice open = hidden;
        std::vector<RolledDie> shown;
        const int total = rollDamage(ShownDice{&open, &shown}, damage);
        QCOMPARE(total, rollDamage(hidden, damage));
        QCOMPARE(shown.size(), 3);
        QCOMPARE(total, shown[0].total + shown[1].total + shown[2].total + 1);
    }

    static void theHighestCardActsFirstAndThoseWhoShareOneInTheirOrder() {
        TurnOrder order;
        order.add(9, {5});
        order.clear();
        for (int place = 0; const std::uint8_t card : std::array<std::uint8_t, 6>{7, 0, 53, 7, 30, 7}) {
            order.add(place++, {card});
        }
        std::vector<unsigned> places;
        order.forEach([&](unsigned place) { places.push_back(place); });
        QCOMPARE(places, (std::vector<unsigned>{2, 4, 0, 3, 5, 1}));
    }
};

const bool isDiceTestRegistered = registerTest<DiceTest>();

} // namespace heldenhaus::tests

#include "dice_test.moc"
