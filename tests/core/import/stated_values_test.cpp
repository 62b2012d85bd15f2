#include "tests/core/import/imported.h"
#include "tests/test_registry.h"

#include <QTest>

namespace heldenhaus::tests {

class StatedValuesTest : public QObject {
    Q_OBJECT

    static ImportedHero newt(const QString& lines) {
        return ImportedHero("Newt\nAttributes: Agility d8, Smarts d6, Spirit d6, Strength d8, Vigor d6\n" +
                            lines.toStdString());
    }

    static ImportedHero withAbility(const QString& ability) {
        return newt("Skills: Fighting d6\nSpecial Abilities:\n• " + ability);
    }

    /// On the ground, flying, swimming and burrowing, and the running die.
    static QString movementOf(const ImportedHero& read) {
        const Derived& derived = read.hero.derived();
        return QString("%1 %2 %3 %4 d%5")
            .arg(derived.pace.total)
            .arg(derived.flyingPace.total)
            .arg(derived.swimmingPace.total)
            .arg(derived.burrowingPace.total)
            .arg(derived.runningDie.sides());
    }

    static QString firstAttackOf(const ImportedHero& read) {
        const Attack attack = evaluate(read.hero.character()).attacks.front();
        return (read.attacks().front() + QString(" AP %1 Reach %2 ").arg(attack.armorPiercing).arg(attack.reach) +
                text(attack.range))
            .trimmed();
    }

private slots:
    static void movementCountsHoweverItIsStated_data() {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("movement");
        const auto row = [](const char* lines, const char* movement) {
            QTest::newRow(lines) << (lines[0] == '-' ? "Pace: 6\nSpecial Abilities:\n" : "") + text(lines) << movement;
        };
        row("- Pond Child: A swimming Pace of 9\", and it holds its breath for 10 minutes.", "6 0 9 0 d6");
        row("- Leather Wings: Pace 14, Climb 0.", "6 14 0 0 d6");
        row("- Wings: 10\"", "6 10 0 0 d6");
        row("- Glider: Can fly, at a Pace of 8.", "6 8 0 0 d6");
        row("- Amphibian: Pace 6 on land and 10 in water.", "6 0 10 0 d6");
        row("- Mole Claws: Tunnels through soil at Pace 4.", "6 0 0 4 d6");
        row("- Flughaut: Fliegt mit Bewegungsweite 12.", "6 12 0 0 d6");
        row("- Flight: After a run of 2\" it has Pace 18.", "6 18 0 0 d6");
        row("- Stilts: Rolls a d10 instead of a d6 when running.", "6 0 0 0 d10");
        row("- Stilts: Instead of a d6, it runs with a d12.", "6 0 0 0 d12");
        row("- Fleet-Footed: d8.", "6 0 0 0 d8");
        row("- Stelzen: Sprintwürfel W10.", "6 0 0 0 d10");
        row("- Charge: If it runs 6\", it adds d10 damage.", "6 0 0 0 d6");
        row("- Mire: Those in the water lower their Pace by 2.", "6 0 0 0 d6");
        row("Pace: Ground 3; Flight 20", "3 20 0 0 d6");
        row("Pace: 4 (swim 8)", "4 0 8 0 d6");
        row("Pace: 12 (flying)", "12 12 0 0 d6");
        row("Pace: – (Flight 9)", "0 9 0 0 d6");
        row("Pace: 5; Flying Pace: 10; Parry: 2", "5 10 0 0 d6");
    }

    static void movementCountsHoweverItIsStated() {
        QFETCH(const QString, lines);
        QTEST(movementOf(newt(lines)), "movement");
    }

    static void attacksAreReadInEachForm_data() {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("attack");
        const auto row = [](const char* lines, const char* attack) { QTest::newRow(lines) << text(lines) << attack; };
        row("Gear: eel gun — 10/20/40, 2d6, AP 1; rope; lamp", "shooting 2d6 AP 1 Reach 0 10/20/40");
        row("Gear:\n- **Oar** : Str+d6. It is cracked, and wet. Reach 1.", "fighting d8+d6 AP 0 Reach 1");
        row("Gear:\nOar: Str+d6, Reach 1\nRope", "fighting d8+d6 AP 0 Reach 1");
        row("Attacks:\nHook: Fighting d6, 2d4 damage, Reach 1", "fighting 2d4 AP 0 Reach 1");
        row("Special Abilities:\n- Spit (Shooting d8): 2d4 damage, Range 3/6/12.", "shooting 2d4 AP 0 Reach 0 3/6/12");
        row("Special Abilities:\n**Scythes**\nStr+d8, Reach 1.", "fighting d8+d8 AP 0 Reach 1");
        row("Special Abilities: Fearless; Barb (Str+d6, AP 1)", "fighting d8+d6 AP 1 Reach 0");
        row("Toughness: 5\n- **Hoof.** Str+d4.", "fighting d8+d4 AP 0 Reach 0");
        row("Gear:\n- Eel gun\n  - Range: 5/10/20\n  - Damage: 2d8", "shooting 2d8 AP 0 Reach 0 5/10/20");
        row("Gear: tar bomb (5/10/20, 2d6, MBT)", "athletics 2d6 AP 0 Reach 0 5/10/20");
        row("Ausrüstung: Ruder (Stä+W6, Waffenlänge 2)", "fighting d8+d6 AP 0 Reach 2");
        row("Gear: Oar Str+d6, rope", "fighting d8+d6 AP 0 Reach 0");
        row("Gear: Oar - Str+d6 damage, Reach 2", "fighting d8+d6 AP 0 Reach 2");
        row("Weapons: Punt Gun (2d8 R15\" AP 2)", "shooting 2d8 AP 2 Reach 0 15/30/60");
        row("Gear: reed longbow (Range 15/30/60, Str+d6)", "shooting d8+d6 AP 0 Reach 0 15/30/60");
        row("Gear: bowl (Range 3/6/12, Str+d4)", "athletics d8+d4 AP 0 Reach 0 3/6/12");
        row("Skills: Notice d8 (d6), Fighting d6\nGear: Awl (Str+d4)", "fighting d8+d4 AP 0 Reach 0");
        row("Attacks: Tongue: Str+d4, Reach 2; Nip: Str+d6", "fighting d8+d4 AP 0 Reach 2");
        row("| Weapon | Range | Damage | AP |\n|-|-|-|-|\n| Eel gun | 5/10/20 | 2d4 | 1 |",
            "shooting 2d4 AP 1 Reach 0 5/10/20");
        row("weapons:\n  - name: Eel gun\n    damage: 2d6\n    range: \"5/10/20\"",
            "shooting 2d6 AP 0 Reach 0 5/10/20");
        row("Special Abilities:\n- Bite: Str+d6 with a Reach of 2.", "fighting d8+d6 AP 0 Reach 2");
        row("Special Abilities:\n- Size 4\n- Tongue: Str+d6. Reach 3.", "fighting d8+d6 AP 0 Reach 3");
        row("Special Abilities:\n- Tongue — Str+d6\n- Long Neck: It has Reach 1.", "fighting d8+d6 AP 0 Reach 1");
    }

    static void attacksAreReadInEachForm() {
        QFETCH(const QString, lines);
        QTEST(firstAttackOf(newt(lines)), "attack");
    }

    static void powersCountInsideAnAbility() {
        for (const char* ability :
             {"Powers: Bolt, Fear. Power Points: 15", "Tricks: Casts bolt and fear using Faith, with 15 PP.",
              "Marsh Lore: It has 15 Power Points and knows bolt and fear."}) {
            const ImportedHero read = withAbility(ability);
            QCOMPARE(read.hero.powers(), "bolt fear");
            QCOMPARE(read.hero.derived().powerPoints.total, 15);
            QCOMPARE(read.subjectsOf(Remark::OnlyText), QStringList());
        }
        QCOMPARE(newt("Edges: Quick\nPowers (20 PP): bolt").hero.derived().powerPoints.total, 20);
        QCOMPARE(withAbility("Whistle: His dogs get a d10 running die.").subjectsOf(Remark::Stated),
                 QStringList("Whistle"));
        QCOMPARE(withAbility("Dull: Immune to powers such as fear and puppet.").hero.powers(), "");
    }

    static void sizeCountsWithAWordBesideIt() {
        for (const char* ability : {"Size –2, Small: Tiny.", "Small (Size -2)", "Puny: Size −2, like a cat."}) {
            const ImportedHero read = newt("Toughness: 3\nSpecial Abilities:\n• " + text(ability));
            QCOMPARE(read.hero.derived().size.total, -2);
            QCOMPARE(read.subjectsOf(Remark::Adjusted), QStringList());
        }
    }

    static void aPrintedBonusIncludesAnEdgesOnlyIfItIsAsLarge() {
        QCOMPARE(newt("Skills: Notice d12+1\nEdges: Alertness").die("notice"), "d12+1");
        QCOMPARE(newt("Skills: Notice d12+3\nEdges: Alertness").die("notice"), "d12+1");
    }

    static void whatIsImportedActsInAFight() {
        const ImportedHero read =
            newt("Gear: silvered rusty long sword (Str+d8)\nSpecial Abilities:\n- Frenzy: Two blows.\n"
                 "- Immunity: Fire does it no harm, but cold does.\n- Acid Gush: Cone Template, 2d6 damage.");
        const Sheet sheet = evaluate(read.hero.character());
        QCOMPARE(read.hero.edges(), "frenzy");
        QVERIFY(sheet.derived.wards.at(0).kinds == DamageKinds{DamageKind::Fire});
        QVERIFY(contains(sheet.attacks.at(0).rules.kinds, DamageKind::Silver) &&
                contains(sheet.attacks.at(0).rules.kinds, DamageKind::Slashing));
        QVERIFY(sheet.attacks.at(1).area == AreaOfEffect::Cone &&
                sheet.attacks.at(1).rules.kinds == DamageKinds{DamageKind::Acid});
    }

    static void aFigureIsMarkedUnlessItHasTakenEffect() {
        QCOMPARE(withAbility("Mud Skin: +2 to Stealth in a bog.").subjectsOf(Remark::OnlyText).size(), 1);
        QCOMPARE(withAbility("Nip: Str+d4, or Str+d8 from below.").subjectsOf(Remark::OnlyText).size(), 1);
        QCOMPARE(withAbility("Nip: Str+d4+1, AP 1, Reach 1.").subjectsOf(Remark::OnlyText), QStringList());
        QCOMPARE(withAbility("Undead: +2 Toughness.").subjectsOf(Remark::OnlyText), QStringList());
        QCOMPARE(withAbility("Stilts: d10 instead of d6 when running.").subjectsOf(Remark::OnlyText), QStringList());
    }
};

const bool isStatedValuesTestRegistered = registerTest<StatedValuesTest>();

} // namespace heldenhaus::tests

#include "stated_values_test.moc"
