#include "core/bundled/bundled.h"
#include "core/files/archetype_file.h"
#include "core/scripts/summary.h"
#include "tests/core/support/hero.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace heldenhaus::tests {
namespace {

QJsonValue jsonOf(const std::string& bytes) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(bytes)).object();
}

std::string bytesOf(const QJsonValue& value) { return QJsonDocument(value.toObject()).toJson().toStdString(); }

/// Where the keys are traits or variables, none of them is unknown.
QJsonValue withUnknownKeys(const QJsonValue& value) {
    if (value.isArray()) {
        QJsonArray marked;
        for (const auto& element : value.toArray()) {
            marked.append(withUnknownKeys(element));
        }
        return marked;
    }
    if (!value.isObject()) {
        return value;
    }
    QJsonObject marked = value.toObject();
    for (const QString& key : marked.keys()) {
        marked[key] = QStringList{"steps", "traits", "dice", "bonuses", "variables"}.contains(key)
                          ? marked.value(key)
                          : withUnknownKeys(marked.value(key));
    }
    marked["from_the_future"] = QJsonArray{1, "two", QJsonObject{{"three", 3.5}}};
    return marked;
}

/// Without what later versions add: their number and constants, and since version 2 the ids of abilities.
QJsonValue asVersion(int version, const QJsonValue& value, bool isAbility = false) {
    if (value.isArray()) {
        QJsonArray list;
        for (const auto& element : value.toArray()) {
            list.append(asVersion(version, element, isAbility));
        }
        return list;
    }
    if (!value.isObject()) {
        return value;
    }
    QJsonObject object = value.toObject();
    for (const QString& key : object.keys()) {
        object[key] = key == "version" ? version : asVersion(version, object.value(key), key == "abilities");
    }
    for (const ConstantField& field : constantFields()) {
        if (field.sinceVersion > version) {
            object.remove(text(field.key));
        }
    }
    // A caster's first step brings the general modifiers of its setting.
    if (version == 1) {
        object.remove("power_modifiers");
    }
    if (isAbility && version == 1) {
        object.remove("id");
    }
    return object;
}

/// An old file's entries may learn further keys, but keep all that they had.
bool holdsAllOf(const QJsonValue& now, const QJsonValue& old) {
    if (old.isArray()) {
        return std::ranges::equal(now.toArray().toVariantList(), old.toArray().toVariantList(),
                                  [](const QVariant& left, const QVariant& right) {
                                      return holdsAllOf(QJsonValue::fromVariant(left), QJsonValue::fromVariant(right));
                                  });
    }
    return old.isObject() ? std::ranges::all_of(old.toObject().keys(),
                                                [&](const QString& key) { return holdsAllOf(now[key], old[key]); })
                          : now == old;
}

} // namespace

class SamplesTest : public QObject {
    Q_OBJECT

private slots:
    static void theArchetypeOfVersion1() {
        const auto character = readArchetype(sample("version-1.hero"));
        QVERIFY(character);
        const Hero hero(*character);
        QCOMPARE(text(character->profile[ProfileField::Name]), text("Jördis"));
        QVERIFY(character->profile.portrait.base64);
        QCOMPARE(text(character->profile.tags.at(0)), "marsh");
        QCOMPARE(hero.die("smarts"), "d8");
        QCOMPARE(hero.die("vigor"), "d8");
        QCOMPARE(hero.die("spellcasting"), "d10");
        QCOMPARE(hero.die("language-elvish"), "d4");
        QCOMPARE(hero.attributePoints(), 0);
        QCOMPARE(hero.skillPoints(), 4);
        QCOMPARE(hero.hindrancePoints(), 1);
        QCOMPARE(hero.advancesLeft(), 0.5);
        QCOMPARE(hero.sheet().rank, Rank::Seasoned);
        QCOMPARE(hero.edges(), "arcane-background-magic luck new-powers");
        QCOMPARE(hero.hindrances(), "slow:minor phobia:minor loyal:minor enemy:minor");
        QCOMPARE(hero.powers(), "bolt healing");
        QCOMPARE(hero.derived().powerSlots.total, 5);
        QCOMPARE(hero.derived().parry.total, 6);
        QCOMPARE(hero.derived().toughness.total, 9);
        QCOMPARE(hero.derived().pace.total, 5);
        QCOMPARE(hero.derived().bennies.total, 4);
        QCOMPARE(hero.derived().load.total, Weight{7750});
        QCOMPARE(hero.cash(), 1380.0);
        // Its Bolt has learned to be an attack.
        QCOMPARE(hero.attacks(), "d6+d4 at 0, d6+d4 at 0, 2d6 at 0, d6 at 0");
    }

    static void theSettingOfVersion1() {
        const auto source = readSetting(sample("version-1.setting"));
        QVERIFY(source);
        QVERIFY(builtInLibrary().check(*source).empty());
        QCOMPARE(source->own.revision, 3);
        QCOMPARE(source->own.roles.find(RoleId("eel-catcher"))->traits.at(0).weight, 5);
        QVERIFY(source->own.roles.find(RoleId("poacher"))->extra);
        QVERIFY(source->own.combatItems.size() == 1 && source->own.bandTraits.size() == 1);
        Hero hero(extended(builtIn("heldenhaus"), *source));
        hero.folk("frogling").take(choosingTrait("boating")).major("marsh-fever").equip("eel-spear");
        QCOMPARE(hero.answer(addingEdge("ace")), "unknown_entry");
        QCOMPARE(hero.answer(addingEdge("reed-dancer")), "ok");
        QCOMPARE(hero.skillPoints(), 15);
        QCOMPARE(hero.die("herbalism"), "d4");
        QCOMPARE(hero.die("athletics"), "d8");
        QCOMPARE(hero.die("boating"), "d6");
        QCOMPARE(hero.derived().parry.total, 4);
        QCOMPARE(hero.derived().toughness.total, 3);
        QCOMPARE(hero.derived().pace.total, 4);
        QCOMPARE(hero.running(), "d8");
        QCOMPARE(hero.cash(), 238.25);
        QCOMPARE(hero.attacks(), "d4+d4+1 at 0, d4 at 0");
    }

    static void theArchetypeOfVersion2() {
        const Hero hero(readArchetype(sample("version-2.hero")).value());
        QCOMPARE(text(hero.character().profile[ProfileField::Name]), text("Møwe"));
        QCOMPARE(hero.die("spellcasting"), "d8");
        QCOMPARE(hero.powers(), "bolt healing protection");
        // 5 from Vigor, 4 from the folk's ability and 1 from the template.
        QCOMPARE(hero.derived().toughness.total, 10);
        QCOMPARE(hero.character().companions.at(0).count, 2);
        QCOMPARE(text(hero.character().companions.at(0).character->templates.at(0).str()), "young");
        QVERIFY(holdsAllOf(asVersion(2, jsonOf(writeArchetype(hero.character()))), jsonOf(sample("version-2.hero"))));
    }

    static void theSettingOfVersion2() {
        const SettingSource source = readSetting(sample("version-2.setting")).value();
        QVERIFY(builtInLibrary().check(source).empty());
        Hero hero(extended(builtIn("core"), source));
        hero.folk("crabfolk").take(AddTemplate{TemplateId("drowned")});
        QCOMPARE(hero.derived().toughness.total, 9);
        QVERIFY(readSetting(writeSetting(source)).value() == source);
        QCOMPARE(jsonOf(writeSetting(source))["town"], jsonOf(sample("version-2.setting"))["town"]);
    }

    static void theBuiltInSettingsSurviveARoundTrip() {
        for (const SettingSource& source : builtInSettings()) {
            QVERIFY(readSetting(writeSetting(source)).value() == source);
        }
    }

    static void unknownKeysSurviveAtEveryLevelOfAnArchetype() {
        const QJsonValue marked = withUnknownKeys(jsonOf(sample("version-1.hero")));
        const auto character = readArchetype(bytesOf(marked));
        QVERIFY(character);
        QVERIFY(holdsAllOf(asVersion(1, jsonOf(writeArchetype(*character))), marked));

        Hero edited(*character);
        edited.take(GrantAdvances{Halves{1}}).take(RevokeAdvances{Halves{1}});
        QVERIFY(holdsAllOf(asVersion(1, jsonOf(writeArchetype(edited.character()))), marked));
    }

    static void unknownKeysSurviveAtEveryLevelOfASetting() {
        const QJsonValue marked = withUnknownKeys(jsonOf(sample("version-1.setting")));
        const auto source = readSetting(bytesOf(marked));
        QVERIFY(source);
        QCOMPARE(asVersion(1, jsonOf(writeSetting(*source))), marked);
    }

    static void aConstantThatAnOlderFileLacksIsThePrintedOne() {
        const auto character = readArchetype(R"({"format": "heldenhaus-archetype", "version": 1,)"
                                             R"("creation": {"folk": "ent"}, "rules": {"name": "Lost"}})");
        QVERIFY(character);
        const Hero hero(*character);
        QCOMPARE(hero.derived().pace.total, 6);
        QCOMPARE(hero.finding(FindingCode::UnknownEntry).subject.id, "ent");
    }

    static void theSummaryShowsTheSheet() {
        const Hero hero(readArchetype(sample("version-1.hero")).value());
        const std::string summary =
            writeSummary(hero.character(), hero.sheet(), [](const Finding&) { return "words"; });
        const QJsonValue report = jsonOf(writeRunReport({{StepResult::Refused, "at_maximum"}}, summary));
        QCOMPARE(report["steps"][0]["result"].toString(), "refused");
        const QJsonValue shown = report["summary"];
        QCOMPARE(shown["attributes"]["vigor"].toString(), "d8");
        QCOMPARE(shown["skills"]["riding"].toString(), "d4");
        QCOMPARE(shown["points"]["advances"].toDouble(), 0.5);
        QCOMPARE(shown["hindrances"]["slow"].toString(), "minor");
        QCOMPARE(shown["derived"]["armor"].toInt(), 2);
        QCOMPARE(shown["derived"]["load_limit_kg"].toInt(), 20);
        QCOMPARE(shown["findings"][0]["text"].toString(), "words");
    }
};

const bool isSamplesRegistered = registerTest<SamplesTest>();

} // namespace heldenhaus::tests

#include "samples_test.moc"
