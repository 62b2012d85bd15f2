#include "core/files/archetype_file.h"
#include "tests/core/fight/duels.h"
#include "tests/core/support/hero.h"
#include "tests/test_registry.h"

#include <QTest>

namespace heldenhaus::tests {
namespace {

template <class E> void change(Character& character, const std::string& id, const auto& edit) {
    E entry = *character.rules.of<E>().share(id);
    edit(entry);
    character.rules.of<E>().put(std::move(entry));
}

Character hunterOfToday() {
    return swordsman(true, 0,
                     {AddItem{ItemId("pump-action-shotgun")}, addingEdge("quick"), addingEdge("nerves-of-steel"),
                      PutAbility{.ability = {.pick = {.ability = AbilityId("ethereal")}}}})
        .character();
}

Character hunterOfOld() {
    Character hunter = hunterOfToday();
    change<Item>(hunter, "pump-action-shotgun", [](Item& gun) { gun.rules = {}; });
    change<AbilityEntry>(hunter, "ethereal", [](AbilityEntry& entry) { entry.effects.clear(); });
    for (const std::string edge : {"quick", "nerves-of-steel"}) {
        change<Edge>(hunter, edge, [](Edge& entry) { entry.effects.clear(); });
    }
    hunter.abilities.front().effects.clear();
    return hunter;
}

Character reopened(const Character& character, int version) {
    return readArchetype(
               replaced(writeArchetype(character), R"("version": 3)", R"("version": )" + std::to_string(version)))
        .value();
}

} // namespace

class LearningTest : public QObject {
    Q_OBJECT

private slots:
    static void entriesOfAnEarlierReleaseBecomeThoseOfToday() {
        QVERIFY(hunterOfOld() != hunterOfToday());
        QVERIFY(reopened(hunterOfOld(), 1) == hunterOfToday());
        QVERIFY(reopened(hunterOfOld(), 2) == hunterOfToday());
    }

    static void aFileOfTodayIsTakenAsItIs() { QVERIFY(reopened(hunterOfOld(), 3) == hunterOfOld()); }

    static void companionsLearnToo() {
        Character master = hunterOfOld();
        master.companions.push_back({.character = std::make_shared<const Character>(hunterOfOld())});
        QVERIFY(*reopened(master, 2).companions.front().character == hunterOfToday());
    }

    static void whatAUserEditedStaysAsItIs() {
        Character hunter = hunterOfOld();
        change<Item>(hunter, "pump-action-shotgun", [](Item& gun) { gun.armorPiercing = 1; });
        change<Edge>(hunter, "quick", [](Edge& edge) { edge.custom = true; });
        change<Edge>(hunter, "nerves-of-steel", [](Edge& edge) { edge.effects = {{.what = StatBonus{Stat::Parry}}}; });
        change<AbilityEntry>(hunter, "ethereal", [](AbilityEntry& entry) { entry.custom = true; });
        hunter.abilities.front().summary = sameInBoth("Only salt harms it.");
        QVERIFY(reopened(hunter, 2) == hunter);
    }

    static void aRenamedWeaponIsTheUsersToo() {
        Character hunter = hunterOfOld();
        change<Item>(hunter, "pump-action-shotgun", [](Item& gun) { gun.name = sameInBoth("Net gun"); });
        QCOMPARE(reopened(hunter, 2).rules.items.find(ItemId("pump-action-shotgun"))->rules.toHit, 0);
    }

    static void aUsersOwnKeyOfANewNameIsKept() {
        const std::string old =
            R"({"format": "heldenhaus-archetype", "version": 2, "creation": {"folk": ""}, "rules": )"
            R"({"name": "Own", "items": [{"id": "gun", "name": "Gun", "reload": "by hand"}]}})";
        QVERIFY(writeArchetype(readArchetype(old).value()).contains(R"("own_reload": "by hand")"));
    }
};

const bool isLearningTestRegistered = registerTest<LearningTest>();

} // namespace heldenhaus::tests

#include "learning_test.moc"
