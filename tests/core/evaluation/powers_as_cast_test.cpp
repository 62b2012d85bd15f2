#include "core/base/algorithms.h"
#include "core/evaluation/casting.h"
#include "core/steps/offers.h"
#include "tests/core/support/hero.h"

namespace heldenhaus::tests {
namespace {

Hero mageKnowing(const std::string& power, const Setting& setting = builtIn("core")) {
    Hero hero(setting);
    hero.freeEdge("arcane-background-magic").take(addingPower(power));
    return hero;
}

Casting firstCasting(const Hero& hero) { return castingsOf(hero.character(), hero.sheet()).front(); }

} // namespace

class PowersAsCastTest : public QObject {
    Q_OBJECT

private slots:
    static void theRangeFollowsSmartsAndAnAttackPowerIsAnAttack() {
        Hero hero = mageKnowing("bolt");
        QCOMPARE(firstCasting(hero).rangeInches, std::vector{8});
        hero.raise("smarts", 3);
        QCOMPARE(firstCasting(hero).rangeInches, std::vector{20});
        const Attack& bolt = hero.sheet().attacks.front();
        QCOMPARE(bolt.power, PowerId("bolt"));
        QCOMPARE(bolt.skill, TraitId("spellcasting"));
        QCOMPARE(bolt.range, "20");
        QCOMPARE(hero.attacks(), "2d6 at 0, d4 at 0");
        hero.take(SetHouseRule{HouseRule::NoPowerPoints});
        QCOMPARE(hero.attacks(), "2d6 at -1, d4 at 0");
    }

    static void modifiersAreThoseThatSuitThePower() {
        const Casting bolt = firstCasting(mageKnowing("bolt"));
        QCOMPARE(findBy(bolt.modifiers, &PowerModifier::id, ModifierId("damage"))->costs, std::vector{2});
        QVERIFY(contains(bolt.generalModifiers, ModifierId("armor-piercing")));
        QVERIFY(contains(bolt.generalModifiers, ModifierId("range")));
        const Casting healing = firstCasting(mageKnowing("healing"));
        QVERIFY(healing.rangeInches.empty());
        QVERIFY(!contains(healing.generalModifiers, ModifierId("armor-piercing")));
        QVERIFY(!contains(healing.generalModifiers, ModifierId("range")));
    }

    static void concentrationDoublesTheDuration() {
        Hero hero = mageKnowing("deflection");
        QCOMPARE(firstCasting(hero).lasts.front().count, 5);
        hero.play(1).edge("concentration");
        QCOMPARE(firstCasting(hero).lasts.front().count, 10);
    }

    static void limitationsLowerTheCostButNotBelowOne() {
        Hero hero = mageKnowing("deflection");
        hero.take(scripted(R"({"do": "set_limitations", "power": "deflection", "limitations": ["touch-only"]})"));
        QCOMPARE(firstCasting(hero).cost, 2);
        QCOMPARE(firstCasting(hero).range.en, "Touch");
        QVERIFY(firstCasting(hero).rangeInches.empty());
        QCOMPARE(hero.answer(SetLimitations{PowerId("deflection"), {ModifierId("one-aspect")}}), "not_an_option");
        QCOMPARE(hero.answer(SetLimitations{PowerId("deflection"), {ModifierId("range")}}), "not_an_option");
        QCOMPARE(
            firstCasting(mageKnowing("bolt").take(SetLimitations{PowerId("bolt"), {ModifierId("touch-only")}})).cost,
            1);
    }

    static void theLaterPrintingHasItsOwnCosts() {
        QCOMPARE(firstCasting(mageKnowing("deflection", builtIn("core-revised"))).cost, 2);
        QCOMPARE(firstCasting(mageKnowing("boost-lower-trait", builtIn("core-revised"))).cost, 3);
        QCOMPARE(firstCasting(mageKnowing("boost-lower-trait")).cost, 2);
    }

    static void anItemCastsWithItsOwnSkillAndTakesNoSlot() {
        Hero hero(homeSetting(
            R"("items": [{"name": "Rod", "powers": ["bolt"], "power_points": 5, "skill": "occult"}, {"name": "Tonic", "type": "potion", "powers": ["healing"]}])"));
        hero.equip("rod").take(AddItem{ItemId("tonic")});
        const auto castings = itemCastingsOf(hero.character(), hero.sheet());
        QCOMPARE(castings.size(), 2U);
        QCOMPARE(castings.front().skill, TraitId("occult"));
        QCOMPARE(castings.back().cost, 0);
        QCOMPARE(hero.sheet().attacks.front().holder, ItemId("rod"));
        QCOMPARE(hero.powers(), "");
        QCOMPARE(hero.derived().powerPoints.total, 0);
        hero.take(PlaceItem{{ItemId("rod")}, Placement::Stored});
        QCOMPARE(hero.sheet().attacks.size(), 1U);
    }

    static void aBackgroundPermitsOnlyItsPowers() {
        const Setting setting = homeSetting(
            R"("edges": [{"name": "Hedge Lore", "arcane_skill": "faith", "permitted_powers": ["healing"], "effects": [{"type": "stat", "stat": "power_slots", "amount": 2}]}])");
        Hero hero(setting);
        hero.freeEdge("hedge-lore");
        QCOMPARE(hero.answer(addingPower("bolt")), "not_permitted");
        QCOMPARE(
            std::ranges::count_if(powerOffers(hero.character(), hero.sheet(), setting), &Offer<PowerId>::isAvailable),
            1);
        QCOMPARE(hero.answer(addingPower("healing")), "ok");
        hero.freeBuild().take(addingPower("bolt")).freeBuild(false);
        QCOMPARE(hero.finding(FindingCode::PowerNotPermitted).subject.id, "bolt");
    }
};

const bool isPowersAsCastRegistered = registerTest<PowersAsCastTest>();

} // namespace heldenhaus::tests

#include "powers_as_cast_test.moc"
