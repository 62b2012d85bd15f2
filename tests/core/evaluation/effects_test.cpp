#include "tests/core/support/hero.h"

namespace heldenhaus::tests {
namespace {

struct Change {
    int parry = 0;
    int toughness = 0;
    int size = 0;
    int pace = 0;
    int bennies = 0;
};

/// What the edges and hindrances change about a new human.
void addChange(const char* setting, const char* entries, Change change) {
    QTest::newRow(qPrintable(text(setting) + ": " + text(entries)))
        << text(setting) << text(entries)
        << QList<int>{2 + change.parry, 4 + change.toughness, change.size, 6 + change.pace, 3 + change.bennies};
}

} // namespace

class EffectsTest : public QObject {
    Q_OBJECT

private slots:
    static void derivedValues_data() {
        QTest::addColumn<QString>("setting");
        QTest::addColumn<QString>("entries");
        QTest::addColumn<QList<int>>("values");
        for (const char* setting : {"core", "heldenhaus"}) {
            addChange(setting, "block", {.parry = 1});
            addChange(setting, "block improved-block", {.parry = 2});
            addChange(setting, "weapon-master", {.parry = 1});
            addChange(setting, "weapon-master master-of-arms", {.parry = 2});
            addChange(setting, "brawny", {.toughness = 1, .size = 1});
            addChange(setting, "small:minor", {.toughness = -1, .size = -1});
            addChange(setting, "brawler", {.toughness = 1});
            addChange(setting, "brawler bruiser", {.toughness = 2});
            addChange(setting, "fleet-footed", {.pace = 2});
            addChange(setting, "slow:minor", {.pace = -1});
            addChange(setting, "slow:major", {.pace = -2});
            addChange(setting, "elderly:major", {.pace = -1});
            addChange(setting, "luck", {.bennies = 1});
            addChange(setting, "luck great-luck", {.bennies = 2});
            addChange(setting, "young:minor", {.bennies = 1});
            addChange(setting, "bad-luck:major", {.bennies = -1});
        }
        addChange("core", "obese:minor", {.toughness = 1, .size = 1, .pace = -1});
        addChange("core", "young:major", {.toughness = -1, .size = -1, .bennies = 2});
        addChange("core", "trademark-weapon", {});
        addChange("heldenhaus", "obese:minor", {.toughness = 1, .pace = -1});
        addChange("heldenhaus", "young:major", {.bennies = 2});
        addChange("heldenhaus", "trademark-weapon", {.parry = 1});
        addChange("heldenhaus", "trademark-weapon improved-trademark-weapon", {.parry = 2});
        addChange("heldenhaus", "hearth-knight", {.parry = 1});
        addChange("heldenhaus", "disciple-of-ertha", {.toughness = 1});
        addChange("heldenhaus", "aberrant-bloodline", {.toughness = 1});
        addChange("heldenhaus", "demonic-bloodline", {.toughness = 1});
        addChange("heldenhaus", "draconic-bloodline", {.toughness = 2});
        addChange("heldenhaus", "martial-discipline", {.toughness = 1});
        addChange("heldenhaus", "nimble", {.pace = 2});
        addChange("heldenhaus", "nimble fleet-footed", {.pace = 2});
    }

    static void derivedValues() {
        QFETCH(const QString, setting);
        QFETCH(const QString, entries);
        Hero hero(builtIn(setting.toStdString()));
        hero.freeBuild();
        for (const QString& entry : entries.split(' ')) {
            const std::string id = entry.section(':', 0, 0).toStdString();
            if (entry.endsWith(":minor")) {
                hero.minor(id);
            } else if (entry.endsWith(":major")) {
                hero.major(id);
            } else {
                hero.edge(id);
            }
        }
        const Derived& derived = hero.derived();
        const QList<int> values{derived.parry.total, derived.toughness.total, derived.size.total, derived.pace.total,
                                derived.bennies.total};
        QTEST(values, "values");
    }

    static void arcaneBackgroundsGivePowersAndPoints() {
        for (const char* setting : {"core", "heldenhaus"}) {
            for (const auto& [kind, slotCount, points] :
                 {std::tuple("gifted", 1, 15), std::tuple("magic", 3, 10), std::tuple("miracles", 3, 10),
                  std::tuple("psionics", 3, 10), std::tuple("weird-science", 2, 15)}) {
                Hero hero(builtIn(setting));
                hero.freeBuild().edge(std::string("arcane-background-") + kind);
                QCOMPARE(hero.derived().powerSlots.total, slotCount);
                QCOMPARE(hero.derived().powerPoints.total, points);
                hero.edge("new-powers").edge("new-powers").edge("power-points").edge("power-points");
                QCOMPARE(hero.derived().powerSlots.total, slotCount + 4);
                QCOMPARE(hero.derived().powerPoints.total, points + 10);
            }
        }
    }

    static void wealthScalesTheStartingMoneyButNotFunds() {
        for (const char* setting : {"core", "heldenhaus"}) {
            QCOMPARE(Hero(builtIn(setting)).minor("poverty").cash(), 250.0);
            Hero hero(builtIn(setting));
            QCOMPARE(hero.freeEdge("rich").cash(), 1500.0);
            QCOMPARE(hero.major("heroic").edge("filthy-rich").cash(), 2500.0);
            QCOMPARE(hero.minor("loyal").take(BuyFunds{}).cash(), 3500.0);
        }
    }

    static void youngHasFewerPoints() {
        for (const char* setting : {"core", "heldenhaus"}) {
            Hero hero(builtIn(setting));
            QCOMPARE(hero.minor("young").attributePoints(), 4);
            QCOMPARE(hero.skillPoints(), 10);
            QCOMPARE(hero.major("young").attributePoints(), 3);
            QCOMPARE(hero.skillPoints(), 10);
        }
    }

    static void runningDiceChangeAsPrinted() {
        QCOMPARE(Hero().freeEdge("fleet-footed").running(), "d8");
        QCOMPARE(Hero().minor("slow").running(), "d4");
        QCOMPARE(Hero().minor("obese").running(), "d4");
        QCOMPARE(Hero().folk("dwarf").running(), "d4");
        QCOMPARE(Hero().folk("dwarf").minor("slow").running(), "d4-1");
        QCOMPARE(Hero().major("elderly").running(), "d6-1");
    }

    static void paceIsNeverBelowOne() {
        Hero hero;
        hero.ability(R"({"type": "stat", "stat": "pace", "amount": -9})");
        QCOMPARE(hero.derived().pace.total, 1);
    }

    static void aRollModifierChangesNoPriceOrDerivedValue() {
        Hero hero;
        hero.major("elderly").freeEdge("alertness").raise("agility").raise("fighting", 2);
        QCOMPARE(hero.trait("notice").roll.total, 2);
        QCOMPARE(hero.trait("vigor").roll.total, -1);
        QCOMPARE(hero.derived().toughness.total, 4);
        QCOMPARE(hero.skillPoints(), 15);
    }

    static void woundsFollowSize() {
        for (const auto& [size, extra] : {std::pair(-4, 0), {3, 0}, {4, 1}, {7, 1}, {8, 2}, {12, 3}, {20, 3}}) {
            Hero hero;
            hero.freeBuild().ability(R"({"type": "stat", "stat": "size", "amount": )" + std::to_string(size) + "}");
            QCOMPARE(hero.derived().wounds.total, 3 + extra);
            hero.take(SetFreeBuild{.wildCard = false});
            QCOMPARE(hero.derived().wounds.total, extra);
        }
    }

    static void effectsPastTheLimitAreAnError() {
        Character character = Hero().freeBuild().character();
        const auto isCutShort = [&] {
            const Sheet sheet = evaluate(character);
            return findBy(sheet.findings, &Finding::code, FindingCode::TooManyEffects) != nullptr;
        };
        character.abilities.push_back({.effects = Effects(mostListEntries - 100, {.what = StatBonus{}})});
        QVERIFY(!isCutShort());
        character.abilities.push_back({.effects = Effects(101, {.what = StatBonus{}})});
        QVERIFY(isCutShort());
    }

    static void aPenaltyOnADieIsPaidOffBeforeTheDieRises() {
        Hero hero;
        hero.ability(R"({"type": "trait", "change": "die", "trait": "smarts", "amount": -1})");
        QCOMPARE(hero.die("smarts"), "d4");
        QCOMPARE(hero.raise("notice").trait("smarts").next.returnedSkillPoints, 0);
        QCOMPARE(hero.raise("smarts", 5).die("smarts"), "d12");
        QCOMPARE(hero.attributePoints(), 0);
        QCOMPARE(hero.answer(raising("smarts")), "at_maximum");
    }
};

const bool isEffectsRegistered = registerTest<EffectsTest>();

} // namespace heldenhaus::tests

#include "effects_test.moc"
