#include "tests/core/support/hero.h"

namespace heldenhaus::tests {

class GearTest : public QObject {
    Q_OBJECT

private slots:
    static void buyingBeyondTheCashOnlyAsks() {
        Hero hero;
        QCOMPARE(hero.answer(AddItem{ItemId("axe"), 5}), "ok");
        QCOMPARE(hero.answer(AddItem{ItemId("dagger")}), "beyond_cash");
        QCOMPARE(hero.lastObjection().cashLacking, whole<Money>(25));
        QCOMPARE(hero.answer(AddItem{.item = ItemId("katana"), .price = Money{}}), "ok");
        QCOMPARE(hero.cash(), 0.0);
        QCOMPARE(hero.answer(AddItem{ItemId("axe"), 0}), "out_of_range");
        QCOMPARE(hero.answer(AddItem{ItemId("wand of wonder")}), "unknown_entry");
    }

    static void sellingGivesHalfOrTheNamedPrice() {
        Hero hero;
        hero.take(AddItem{ItemId("dagger"), 4});
        QCOMPARE(hero.take(SellItem{{ItemId("dagger")}, 1}).cash(), 412.5);
        QCOMPARE(hero.answer(SellItem{{ItemId("dagger")}, 4}), "out_of_range");
        QCOMPARE(hero.take(SellItem{.row = {ItemId("dagger")}, .price = whole<Money>(100)}).cash(), 512.5);
        QVERIFY(hero.character().gear.empty());
        QCOMPARE(hero.answer(SellItem{{ItemId("dagger")}}), "not_taken");
    }

    static void placingSplitsAndJoinsRows() {
        Hero hero;
        hero.take(AddItem{ItemId("rope"), 2});
        QVERIFY(hero.has(FindingCode::Overloaded));
        QCOMPARE(hero.running(), "d6-2");
        QCOMPARE(hero.trait("agility").roll.total, -2);
        QCOMPARE(hero.trait("stealth").roll.total, -2);
        QCOMPARE(hero.trait("notice").roll.total, 0);
        hero.take(PlaceItem{{ItemId("rope")}, Placement::Stored, 1});
        QCOMPARE(hero.derived().load.total, Weight{7500});
        QCOMPARE(hero.character().gear.size(), 2U);
        hero.take(PlaceItem{{ItemId("rope"), Placement::Carried}, Placement::Stored});
        QCOMPARE(hero.character().gear.size(), 1U);
        QCOMPARE(hero.character().gear.at(0).quantity, 2);
        QCOMPARE(hero.take(SetQuantity{{ItemId("rope")}, 0}).cash(), 480.0);
        QVERIFY(hero.character().gear.empty());
    }

    static void cashEntriesNeedAReasonAndCanBeRemoved() {
        Hero hero;
        QCOMPARE(hero.answer(ChangeCash{whole<Money>(5), " "}), "name_needed");
        QCOMPARE(hero.answer(ChangeCash{largest<Money> + Money{1}, "Dragon"}), "out_of_range");
        QCOMPARE(hero.take(ChangeCash{Money{-1050}, "Toll"}).cash(), 489.5);
        QCOMPARE(hero.take(RemoveCashEntry{0}).cash(), 500.0);
        QCOMPARE(hero.answer(ReturnFunds{}), "out_of_range");
        QCOMPARE(hero.minor("loyal").take(BuyFunds{}).take(ReturnFunds{}).hindrancePoints(), 1);
    }

    static void anEditedItemKeepsThePriceThatWasPaid() {
        Hero hero;
        Item axe = *builtIn("core").items.find(ItemId("axe"));
        axe.price = whole<Money>(900);
        axe.parry = 1;
        QCOMPARE(hero.raise("strength").equip("axe").take(EditItem{axe}).cash(), 400.0);
        QCOMPARE(hero.derived().parry.total, 3);
    }

    static void anItemThatNoFileCouldHoldIsRefused() {
        Hero hero;
        Item axe = *builtIn("core").items.find(ItemId("axe"));
        axe.weight = Weight{-1};
        hero.equip("axe");
        QCOMPARE(hero.answer(AddItem{axe}), "out_of_range");
        QCOMPARE(hero.answer(EditItem{axe}), "out_of_range");
    }

    static void strengthCapsTheDamageDie() {
        Hero hero;
        hero.raise("strength").equip("great-axe");
        QCOMPARE(hero.attacks(), "d6+d6 at 0, d6 at 0");
        QCOMPARE(hero.derived().parry.total, 1);
        QCOMPARE(hero.finding(FindingCode::BelowMinStrength).amount, 2);
        QCOMPARE(hero.freeEdge("brawny").attacks(), "d6+d8 at 0, d6 at 0");
        QCOMPARE(hero.freeBuild().raise("strength", 5).attacks(), "d12+d10+2 at 0, d12+2 at 0");
        QVERIFY(!hero.has(FindingCode::BelowMinStrength));
    }

    static void aBowThatIsTooStrongIsHardToAim() {
        Hero hero;
        QCOMPARE(hero.equip("long-bow").attacks(), "2d6 at -2, d4 at 0");
        QCOMPARE(hero.sheet().attacks.at(0).skill, TraitId("shooting"));
        QCOMPARE(hero.take(PlaceItem{{ItemId("long-bow")}, Placement::Stored}).attacks(), "d4 at 0");
    }

    static void armourThatIsTooHeavySlows() {
        Hero hero;
        hero.equip("bronze-corselet");
        QCOMPARE(hero.derived().pace.total, 4);
        QCOMPARE(hero.trait("agility").roll.total, -2);
        QCOMPARE(hero.attacks(), "d4 at -2");
        QCOMPARE(hero.derived().armor(BodyPart::Legs).total, 0);
    }

    static void unarmedTrainingHelpsClawsButNoBite() {
        Hero hero;
        hero.folk("rakashan").freeBuild().edge("martial-artist");
        QCOMPARE(hero.attacks(), "d4+d4 at 0, d4+d6 at 1, d4+d4 at 1");
    }

    static void cyberwareChangesDiceButNoPrices() {
        Hero hero;
        hero.equip("nerve-accelerator");
        QCOMPARE(hero.die("agility"), "d6");
        QCOMPARE(hero.answer(raising("stealth")), "double_cost");
    }

    static void aFullListTakesNoMore() {
        Character character = newCharacter(builtIn("heldenhaus"));
        character.cash.resize(mostListEntries);
        character.creation.edges.resize(mostEdgesAndHindrances, {EdgeId("followers")});
        Hero hero(character);
        QCOMPARE(hero.answer(ChangeCash{Money{1}, "Alms"}), "list_full");
        QCOMPARE(hero.answer(AddHindrance{HindranceId("loyal")}), "list_full");
    }
};

const bool isGearRegistered = registerTest<GearTest>();

} // namespace heldenhaus::tests

#include "gear_test.moc"
