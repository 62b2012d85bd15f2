#include "core/bundled/bundled.h"
#include "core/campaign/state/players_view.h"
#include "core/files/archetype_file.h"
#include "core/files/campaign/campaign_file.h"
#include "core/files/layout_file.h"
#include "tests/core/campaign/town.h"
#include "tests/core/support/hero.h"

#include <QJsonDocument>

namespace heldenhaus::tests {

/// The samples are as the program saved them, and never change.
class Version3Test : public QObject {
    Q_OBJECT

    static QJsonDocument treeOf(const std::string& bytes) {
        return QJsonDocument::fromJson(QByteArray::fromStdString(bytes));
    }

private slots:
    static void theArchetype() {
        const Hero hero(readArchetype(sample("version-3.hero")).value());
        QCOMPARE(treeOf(writeArchetype(hero.character())), treeOf(sample("version-3.hero")));
        QCOMPARE(hero.die("spellcasting"), "d10");
        QCOMPARE(hero.derived().toughness.total, 6);
        QCOMPARE(hero.attacks(), "3d6 at 1, 2d6 at 0, d4 at 0");
        const std::vector<Ward> wards{{.type = WardType::Immunity, .kinds = {DamageKind::Fire}}};
        QVERIFY(fighterOf(hero.character(), hero.sheet()).wards == wards);
    }

    static void theSetting() {
        const SettingSource source = readSetting(sample("version-3.setting")).value();
        QVERIFY(builtInLibrary().check(source).empty());
        QVERIFY(readSetting(writeSetting(source)).value() == source);
        for (const char* key : {"creatures", "fight", "town"}) {
            QCOMPARE(treeOf(writeSetting(source))[key], treeOf(sample("version-3.setting"))[key]);
        }
        Hero hero(extended(builtIn("core"), source));
        hero.freeBuild().take(addingEdge("bog-blood")).equip("fen-gun");
        QCOMPARE(hero.sheet().attacks.front().rules.reload, 2);
        QCOMPARE(fighterOf(hero.character(), hero.sheet()).wards.size(), 1U);
    }

    static void theCampaignAndItsFightGoOn() {
        Town town(readCampaign(sample("version-3.campaign")).value());
        QCOMPARE(treeOf(writeCampaign(town.campaign())), treeOf(sample("version-3.campaign")));
        QCOMPARE(town.campaign().rules->calendar.daysPerYear(), 365);
        QCOMPARE(town.campaign().houses.at(0).condition, 48);
        QVERIFY(!isKnownToPlayers(town.campaign().chronicle.back(), town.campaign()));

        const auto fight = [&] { return town.campaign().fight.value_or(TrackedFight()); };
        QVERIFY(fight().markers.size() == 1 && fight().pending.size() == 1);
        town.take(R"({"do": "take_hit"})");
        QCOMPARE(fight().at(0).vitals.wounds, 1);
    }

    static void theLayout() {
        const SheetLayout layout = readLayout(sample("version-1.layout")).value();
        QVERIFY(layout.design == Design::Compact && !layout.hasEdgeTracks);
        QVERIFY(layout.sections == std::vector({Section::Skills, Section::Attacks, Section::Edges}));
    }
};

const bool isVersion3Registered = registerTest<Version3Test>();

} // namespace heldenhaus::tests

#include "version_3_test.moc"
