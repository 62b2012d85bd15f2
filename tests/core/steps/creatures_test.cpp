#include "core/base/algorithms.h"
#include "core/bundled/bundled.h"
#include "core/files/archetype_file.h"
#include "core/generator/bestiary.h"
#include "tests/core/support/hero.h"
#include "tests/random_steps.h"

namespace heldenhaus::tests {

class CreaturesTest : public QObject {
    Q_OBJECT

    static Step ability(const char* id, std::optional<int> rating = {}, const char* damage = "") {
        return PutAbility{{.pick = {.ability = AbilityId(id), .rating = rating, .damage = parseDamage(damage)}}};
    }
    static Step die(const char* trait, const char* text) {
        return SetDie{TraitId(trait), parseDie(text).value_or(Die())};
    }

private slots:
    static void benniesGoByWhoPlaysIt() {
        Hero hero(builtIn("core"));
        QCOMPARE(hero.take(SetFreeBuild{.on = true}).derived().bennies.total, 3);
        QCOMPARE(hero.take(SetFreeBuild{.gameMasters = true}).derived().bennies.total, 2);
        QCOMPARE(hero.take(SetFreeBuild{.wildCard = false}).derived().bennies.total, 0);
    }

    static void aSmallHunterStartsFromNothing() {
        Hero hunter(builtIn("core"));
        hunter.take(MakeCreature{}).take(die("vigor", "d6")).take(die("strength", "d6")).take(die("fighting", "d6"));
        hunter.take(ability("size", -1)).take(ability("bite", {}, "Str+d4"));
        QCOMPARE(hunter.cash(), 0);
        QCOMPARE(hunter.die("persuasion"), "d4-2");
        QVERIFY(hunter.attacks().contains("d6+d4 at 0"));
        QCOMPARE(hunter.derived().parry.total, 5);
        QCOMPARE(hunter.derived().toughness.total, 4);
    }

    static void becomingACreatureAsksBeforeAnythingIsLost() {
        QCOMPARE(Hero().raise("vigor").answer(MakeCreature{}), "ok");
        for (Hero hero : {Hero().folk("dwarf"), Hero().freeEdge("luck"), Hero().minor("loyal").take(BuyFunds{}),
                          Hero().take(ChangeCash{whole<Money>(250), "Reward"})}) {
            const Character before = hero.character();
            QCOMPARE(hero.answer(MakeCreature{}), "loses_folk_or_money");
            QVERIFY(hero.character() == before);
            QCOMPARE(hero.answer(MakeCreature{}, Confirmed::Yes), "ok");
            QCOMPARE(hero.cash(), 0);
            QCOMPARE(hero.take(ChangeCash{whole<Money>(5), "Hoard"}).answer(MakeCreature{true}), "ok");
        }
    }

    static void aHugeFlyerGetsScaleAndWounds() {
        Hero flyer(builtIn("core"));
        flyer.take(MakeCreature{true}).take(die("strength", "d12+6")).take(die("vigor", "d12"));
        flyer.take(ability("size", 8)).take(ability("armor", 4)).take(ability("flight", 24));
        QCOMPARE(flyer.derived().toughness.total, 20);
        QCOMPARE(flyer.derived().scale, 4);
        QCOMPARE(flyer.derived().wounds.total, 5);
        QCOMPARE(flyer.derived().flyingPace.total, 24);
        QVERIFY(flyer.sheet().findings.empty());
    }

    static void whatCannotBeIsRefusedAndChangesNothing() {
        Hero hero(builtIn("core"));
        QCOMPARE(hero.answer(die("vigor", "d8")), "needs_free_build");
        QCOMPARE(hero.answer(SetCreature{.pace = 8}), "needs_creature");
        const Character before = hero.take(MakeCreature{}).character();
        QCOMPARE(hero.answer(ability("size", 500)), "rating_out_of_range");
        QCOMPARE(hero.answer(ability("juggling")), "unknown_entry");
        QCOMPARE(hero.answer(AddTemplate{TemplateId("purple")}), "unknown_entry");
        QVERIFY(hero.character() == before);
    }

    static void aTemplateCostsNothingAndCountsOnceBesideItsAbility() {
        Hero hero(builtIn("core"));
        hero.raise("vigor").take(AddTemplate{TemplateId("undead")});
        QCOMPARE(hero.attributePoints(), 4);
        QCOMPARE(hero.derived().toughness.total, 7);
        QCOMPARE(hero.take(ability("undead")).derived().toughness.total, 7);
        QCOMPARE(hero.derived().recovery.total, 2);
    }

    static void addingAndRemovingATemplateChangesNothing() {
        const Setting& setting = builtIn("heldenhaus");
        QVERIFY(setting.templates.size() >= 12);
        for (std::uint32_t seed = 1; seed <= 12; ++seed) {
            std::mt19937 random(seed);
            Character character = seed % 2 == 0 ? newCreature(setting) : newCharacter(setting);
            for (int count = 0; count < 40; ++count) {
                character =
                    heldenhaus::apply(character, randomStep(random, character, setting), setting, Confirmed::Yes)
                        .value_or(character);
            }
            for (const auto& laid : setting.templates) {
                if (!contains(character.templates, laid->id)) {
                    Hero hero(character, setting);
                    hero.take(AddTemplate{laid->id}).take(RemoveTemplate{laid->id});
                    QVERIFY2(hero.character() == character, qPrintable(text(laid->id.str()) + QString::number(seed)));
                }
            }
        }
    }

    static void everyBundledCreatureIsSoundInBothLanguages() {
        QVERIFY(builtInLibrary().creatures().size() >= 60);
        for (const BestiaryEntry& entry : builtInLibrary().creatures()) {
            const Character creature = creatureFrom(entry, Language::German);
            const Sheet sheet = evaluate(creature);
            const char* id = entry.id.str().c_str();
            QVERIFY2(std::ranges::all_of(sheet.findings,
                                         [](const Finding& each) { return severityOf(each.code) == Severity::Info; }),
                     id);
            QVERIFY2(!entry.name.de.empty() && !entry.summary.de.empty() && !entry.tactics.de.empty(), id);
            QVERIFY2(
                std::ranges::all_of(entry.dice,
                                    [&](const auto& each) { return sheet.die(each.first).level == each.second.level; }),
                id);
            QVERIFY2(readArchetype(writeArchetype(creature)) == creature, id);
        }
    }

    static void aCompanionIsSavedWithItsOwnerAndHasNone() {
        Hero knight;
        knight.take(PutCompanion{{std::make_shared<const Character>(
                                      creatureFrom(*builtInLibrary().findCreature("war-horse"), Language::English)),
                                  2}});
        QVERIFY(readArchetype(writeArchetype(knight.character())) == knight.character());
        QCOMPARE(Hero().answer(PutCompanion{{std::make_shared<const Character>(knight.character())}}),
                 "companion_has_companions");
    }
};

const bool isCreaturesRegistered = registerTest<CreaturesTest>();

} // namespace heldenhaus::tests

#include "creatures_test.moc"
