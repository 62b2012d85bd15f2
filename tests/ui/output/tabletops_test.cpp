#include "core/bundled/bundled.h"
#include "core/import/programs/importer.h"
#include "tests/test_registry.h"
#include "tests/ui/output/exported.h"
#include "tests/ui/support/fixtures.h"
#include "ui/output/token_picture.h"
#include "ui/storage/bundled.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTest>

namespace heldenhaus::tests {

class TabletopsTest : public QObject {
    Q_OBJECT

    static QJsonValue jsonOf(const QString& format, const Character& character) {
        return QJsonDocument::fromJson(exportOf(format, character).toUtf8()).object();
    }

    static QJsonValue named(const QJsonValue& list, const QString& name) {
        for (const auto& each : list.toArray()) {
            if (each.toObject().value("name") == name) {
                return each.toObject();
            }
        }
        return {};
    }

    static Character read(const QString& source) {
        return Importer(builtInLibrary()).read(source.toStdString()).value().characters.at(0).character;
    }

    static Character archer() {
        return read(
            "Wren (Wild Card)\nFolk: Human\nAttributes: Agility d8, Smarts d6, Spirit d6, Strength d6, Vigor d8\n"
            "Skills: Fighting d8, Shooting d8, Spellcasting d6\nHindrances: Loyal\n"
            "Edges: Martial Artist, Block, Brawny, Arcane Background (Magic)\nPowers: Bolt\nGear: Bow, 40 Arrows, "
            "Small "
            "Shield");
    }

    static Character tarBeast() {
        return read(
            "Tar Beast\nAttributes: Agility d6, Smarts d4, Spirit d6, Strength d12, Vigor d10\nSkills: Fighting d8\n"
            "Special Abilities:\n- Size 5\n- Hardy\n- Very Resilient\n- Fear -2\n- Bite: Str+d8, AP 2.\n- Speed: d8 "
            "running die.\n"
            "- Armor +2");
    }

private slots:
    static void foundryGetsWhatImportDataWouldLose() {
        const QJsonValue hero = jsonOf("foundry", archer());
        QVERIFY(hero["prototypeToken"]["actorLink"].toBool());
        QCOMPARE(hero["prototypeToken"]["disposition"].toInt(), 1);
        QCOMPARE(named(hero["items"], "Unskilled Attempt")["system"]["die"]["modifier"].toInt(), -2);
        const QJsonValue fists = named(hero["items"], "Unarmed Attack")["system"];
        QCOMPARE(fists["damage"].toString() + ' ' + fists["actions"]["traitMod"].toString(), "@str+d4 +1");
        QCOMPARE(named(hero["items"], "Arrows")["system"]["quantity"].toInt(), 40);
        QCOMPARE(named(hero["items"], "Bow")["system"]["ammo"].toString(), "Arrows");
        QVERIFY(read(exportOf("foundry", archer())).gear == archer().gear);

        const QJsonValue beast = jsonOf("foundry", tarBeast());
        QCOMPARE(QList({beast["prototypeToken"]["width"].toInt(), beast["prototypeToken"]["disposition"].toInt()}),
                 QList({2, -1}));
        QVERIFY(beast["flags"]["swade"]["hardy"].toBool() && !beast["prototypeToken"]["actorLink"].toBool());
    }

    static void aStatBlockHasTheFormsThatFoundrysImporterReads() {
        const QString beast = exportOf("text", tarBeast());
        VERIFY_CONTAINS(beast, "• Speed: d8 running die.");
        VERIFY_CONTAINS(beast, "• Very Resilient");
        VERIFY_CONTAINS(beast, "• Fear -2");
        QVERIFY(beast.contains(QRegularExpression("• Bite: .* AP 2\\.\n")));
        VERIFY_CONTAINS(exportOf("text", archer()), "40 Arrows");
        for (const QString& path : bundledArchetypes() + bestiaryPaths(builtInLibrary())) {
            const QString block = exportOf("text", loadAnyArchetype(path, builtInLibrary()).value());
            QVERIFY2(!block.contains(
                         QRegularExpression(R"(−|Running Die:|Resilient \+| AP \d+:|starts at d\d|\(\d\d\)(?!;|\n))")),
                     qPrintable(block));
        }
    }

    static void roll20GetsBonusesAndEveryList() {
        const QJsonValue hero = jsonOf("roll20", archer());
        for (const char* list : {"attributes", "skills", "hindrances", "edges", "advances", "abilities", "gear",
                                 "weapons", "armor", "shields", "abs"}) {
            QVERIFY2(hero[list].isArray(), list);
        }
        QCOMPARE(QList({hero["parryMod"].toInt(), hero["toughnessMod"].toInt(), hero["size"].toInt()}),
                 QList({1, 1, 1}));
        QCOMPARE(named(hero["attributes"], "vigor")["dieValue"].toInt(), 8);
        QCOMPARE(hero["hindrances"][0]["name"].toString(), "Loyal (Minor)");
        QCOMPARE(named(hero["weapons"], "Bow")["range"].toString(), "12/24/48");
        QCOMPARE(hero["shields"][0]["minStr"].toString().left(1), "d");
        QCOMPARE(hero["abs"][0]["arcaneSkill"].toString() + ' ' + hero["abs"][0]["powers"][0]["damage"].toString(),
                 "Spellcasting 2d6");
        QVERIFY(hero["gender"].isString());

        const InLanguage german(Language::German);
        const QJsonValue beast = jsonOf("roll20", tarBeast());
        QVERIFY(named(beast["skills"], "Fighting").isObject() && named(beast["abilities"], "Armor +2").isObject());
        QCOMPARE(beast["toughnessMod"].toInt(), 5);
    }

    static void ownRulesComeBackFromFoundry() {
        Character made = read("Mire Thing\nAttributes: Agility d6, Smarts d4, Spirit d6, Strength d8, Vigor d8\n"
                              "Gear: Bog Gun (Range 5/10/20, Damage 2d8)\nSpecial Abilities:\n- Soggy: It drips.");
        const Effects wards{{.what = Ward{.type = WardType::Immunity, .kinds = {DamageKind::Fire}}}};
        made.abilities.front().effects = wards;
        Item gun = *made.rules.items.find(made.gear.front().item);
        gun.rules = {.toHit = 1, .reload = 3, .noRecoil = true, .kinds = {DamageKind::Cold}};
        made.rules.items.put(gun);

        const Character back = read(exportOf("foundry", made));
        QVERIFY(back.abilities.front().effects == wards);
        QVERIFY(back.rules.items.find(back.gear.front().item)->rules == gun.rules);
    }

    static void roll20RollsNoUserText() {
        const Character character = built({SetProfile{{{ProfileField::Name, "[[[d6]] @{x} ?{y}"}}}});
        QCOMPARE(jsonOf("roll20", character)["name"].toString(), "[ [ [d6]] @ {x} ? {y}");
    }

    static void aTokenIsTheRoundTopOfThePortrait() {
        QImage tall(100, 600, QImage::Format_RGB32);
        tall.fill(Qt::blue);
        for (int pixel = 0; pixel < 100 * 250; ++pixel) {
            tall.setPixelColor(pixel % 100, pixel / 100, Qt::red);
        }
        Character character = archer();
        character.profile.portrait = {std::make_shared<const std::string>(asPng(tall).toBase64().toStdString())};
        const QImage token = exportFormat("token").picture({.subjects = {ExportedCharacter{character}}});
        QCOMPARE(token.pixelColor(token.rect().center()), QColor(Qt::red));
        QCOMPARE(token.pixelColor(20, 20).alpha(), 0);
        QVERIFY(token.pixelColor(10, 200) != tokenPicture(tarBeast()).pixelColor(10, 200));
        QVERIFY(jsonOf("foundry", character)["prototypeToken"]["texture"]["src"].toString().endsWith(
            asPng(token).toBase64()));
    }
};

const bool isTabletopsTestRegistered = registerTest<TabletopsTest>();

} // namespace heldenhaus::tests

#include "tabletops_test.moc"
