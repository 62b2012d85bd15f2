#include "core/evaluation/casting.h"
#include "core/evaluation/holdings/abilities.h"
#include "core/files/archetype_file.h"
#include "core/files/setting_file.h"
#include "tests/core/support/hero.h"
#include "tests/test_registry.h"

namespace heldenhaus::tests {

class AbilitiesAndCastingTest : public QObject {
    Q_OBJECT

    static QString idsOf(const Character& character) {
        QStringList ids;
        for (const HeldAbility& held : abilitiesOf(character)) {
            ids << QString::fromStdString(held.ability.id.str());
        }
        return ids.join(u' ');
    }

private slots:
    static void anAbilityKeepsItsId() {
        Hero hero;
        const Ability bite{.name = sameInBoth("Bite")};
        const QString ofFolk = idsOf(hero.character());
        hero.take(PutAbility{bite}).take(PutAbility{bite});
        QCOMPARE(idsOf(hero.character()).mid(ofFolk.size()).trimmed(), "bite bite-2");
        hero.take(PutAbility{{.name = sameInBoth("Tusks"), .id = AbilityId("bite-2")}});
        hero.take(scripted(R"({"do": "remove_ability", "ability": "bite"})"));
        const Character saved = readArchetype(writeArchetype(hero.character())).value();
        QCOMPARE(saved.abilities.size(), 1U);
        QCOMPARE(saved.abilities.front().id.str(), "bite-2");
        QCOMPARE(saved.abilities.front().name.en, "Tusks");
        QCOMPARE(hero.answer(RemoveAbility{.id = AbilityId("bite")}), "not_taken");
    }

    static void abilitiesOfVersion1GetIds() {
        const auto character = readArchetype(
            R"({"format": "heldenhaus-archetype", "version": 1, "creation": {"folk": "x"},)"
            R"("abilities": [{"name": "Böser Blick"}, {"name": "Böser Blick"}], "rules": {"name": "Old"}})");
        QCOMPARE(idsOf(character.value()), "boeser-blick boeser-blick-2");
        QCOMPARE(character->rules.constants.penaltyAt(5), -3);
    }

    static void aSettingOfVersion1ThatExtendsNoneGetsTheLaterConstants() {
        const auto source = readSetting(R"({"format": "heldenhaus-setting", "version": 1, "name": "Alone"})");
        QCOMPARE(extended({}, source.value()).constants.worstPenalty, 3);
    }

    static void aChosenOptionIsAnAbility() {
        Hero hero;
        QVERIFY(!idsOf(hero.folk("elementkin").character()).contains("earth"));
        QVERIFY(idsOf(hero.take(choosingOption("earth")).character()).endsWith("earth"));
    }

    static void aModifierStandsInForTheCost() {
        Hero hero;
        hero.freeEdge("arcane-background-magic").take(addingPower("blast"));
        const auto blast = [&] { return castingsOf(hero.character(), hero.sheet()).at(0); };
        QCOMPARE(blast().skill.str(), "spellcasting");
        QCOMPARE(blast().cost, 3);
        QCOMPARE(blast().modifier, 0);
        hero.take(SetHouseRule{HouseRule::NoPowerPoints});
        QCOMPARE(blast().cost, 0);
        QCOMPARE(blast().modifier, -2);
    }
};

const bool isAbilitiesAndCastingTestRegistered = registerTest<AbilitiesAndCastingTest>();

} // namespace heldenhaus::tests

#include "abilities_and_casting_test.moc"
