#include "core/bundled/bundled.h"
#include "core/files/setting_file.h"
#include "core/import/requirement_text.h"
#include "tests/core/import/foundry_actors.h"
#include "tests/core/import/imported.h"
#include "tests/test_registry.h"

namespace heldenhaus::tests {

class ForeignJsonTest : public QObject {
    Q_OBJECT

    static SettingLibrary withNebelland() {
        std::vector<SettingSource> sources = builtInSettings();
        sources.push_back(readSetting(writeSetting(builtInImporter()
                                                       .read(sample("foreign/nebelland.json"))
                                                       .value()
                                                       .setting.value_or(ImportedSetting())
                                                       .source))
                              .value());
        return SettingLibrary(sources);
    }

private slots:
    static void halfAnEmojiBecomesTheReplacementSign() {
        const ImportedHero read(R"({"name": "a\ud83d b\uDE00 \ud83d\ud83d\ude00 \\ud83d\ud83d", )"
                                R"("system": {"attributes": {"agility": {"die": {"sides": 8}}}}})");
        QCOMPARE(read.field(ProfileField::Name), text("a\uFFFD b\uFFFD \uFFFD😀 \\ud83d\uFFFD"));
    }

    static void whatIsNotUtf8IsRefused() {
        QCOMPARE(builtInImporter().read("K\xE4the\nAttributes: Agility d8").error().problem, ReadProblem::NotUtf8);
    }

    static void aJournalRebuildsCreationAndAdvances() {
        ImportedHero read(replaced(sample("foreign/weberin.json"), "Nebelland", "Core"));
        Hero& hero = read.hero;
        QVERIFY(hero.character().isInPlay());
        QCOMPARE(QList({hero.attributePoints(), hero.skillPoints(), hero.hindrancePoints()}), QList({0, 8, 1}));
        QCOMPARE(hero.advancesLeft(), 0.5);
        QCOMPARE(hero.cash(), 912.5);
        QCOMPARE(hero.derived().powerPoints.total, 20);
        QCOMPARE(read.subjectsOf(Remark::FreeEdge), QStringList({"AH (Magie)"}));
        QCOMPARE(read.subjectsOf(Remark::EmbeddedStep), QStringList({"Konstitution"}));
        QCOMPARE(hero.die("vigor") + hero.die("angeln") + hero.die("fighting"), "d8d6d4-2");
        QCOMPARE(text(hero.character().rules.powers.find(PowerId("nebelgriff"))->summary.de), "Kalte Finger.");
        QVERIFY(read.subjectsOf(Remark::PointsDiffer).isEmpty());
        QCOMPARE(hero.lower("spellcasting").advancesLeft(), 1.0);
    }

    static void withoutAJournalTheDiceStayAsAFreeBuild() {
        const ImportedHero read(replaced(sample("foreign/weberin.json"), "steigerungs_journal", "other"));
        QVERIFY(read.hero.character().freeBuild.on);
        QCOMPARE(read.hero.die("smarts") + read.hero.die("vigor") + read.hero.die("spellcasting"), "d10d8d8");
    }

    static void accentsMayBeStoredEitherWayInOneFile() {
        const auto gearOf = [](const std::string& key, const std::string& listed) {
            return ImportedHero(R"({"profil_daten": {"Name": "A"}, "selected_elements": {"ausruestung": {")" + key +
                                R"(": {"ausgewaehlt": true, "anzahl": 1}}}, "selected_waffen": [")" + listed + R"("]})")
                .hero.character()
                .gear;
        };
        const auto clean = gearOf("Totschläger", "Totschläger");
        QCOMPARE(clean.size(), 1U);
        QCOMPARE(clean.front().quantity, 1);
        QVERIFY(gearOf("Totschläger", "Totschla\u0308ger") == clean);
        QVERIFY(gearOf("Totschla\u0308ger", "Totschläger") == clean);
    }

    static void aNumberInATextMayHaveCommas() {
        const auto numberIn = [](const char* figure) {
            return ImportedHero(replaced(R"({"profil_daten": {"Name": "A"}, "vermoegen": "?"})", "?", figure))
                .hero.cash();
        };
        QCOMPARE(numberIn("1,5 Taler"), 1.5);
        QCOMPARE(numberIn("0,250"), 0.25);
        QCOMPARE(numberIn("$1,500"), 1500.0);
        QCOMPARE(numberIn("234,567.5"), 234567.5);
        QCOMPARE(numberIn("1.234,5"), 1234.5);
        QCOMPARE(numberIn("1.5, or more"), 1.5);
        QCOMPARE(numberIn("2 each, 1,000 in all"), 2.0);
    }

    static void anOldFileBringsItsOwnFolkAndGear() {
        const ImportedHero read(sample("foreign/old-variant.json"));
        QCOMPARE(read.values(), QList({5, 2, 9, 1, 0}));
        QCOMPARE(read.hero.character().gear.back().quantity, 2);
    }

    static void aSettingKeepsItsFolksRequirementsAndGear() {
        const SettingLibrary library = withNebelland();
        const Setting& setting = *library.findNamed("Nebelland");
        // Its folk adds both Size and Toughness, as it does in that program, and the check says so.
        QCOMPARE(library.check(*library.source(setting.id)).size(), 1U);
        QVERIFY(setting.edges.find(EdgeId("elan")) == nullptr && setting.skills.find(TraitId("hacking")) == nullptr);
        Hero hero(setting);
        hero.folk("moosling").take(choosingOption("stealth")).equip("rute").equip("filzwams");
        QCOMPARE(hero.die("vigor") + hero.die("angeln") + hero.die("stealth"), "d8d6d6");
        // Slow is stated twice, and counts once.
        QCOMPARE(QList({hero.derived().pace.total, hero.derived().toughness.total, hero.derived().parry.total}),
                 QList({5, 7, 3}));
        QCOMPARE(hero.hindrances(), "slow:minor");
        QCOMPARE(hero.cash(), 297);
        QCOMPARE(setting.edges.find(EdgeId("block"))->effects, builtIn("core").edges.find(EdgeId("block"))->effects);
        QCOMPARE(setting.edges.find(EdgeId("nebeltritt"))->requirements.size(), 2U);
        QVERIFY(setting.edges.find(EdgeId("nebeltritt"))->summary.de.contains("Mindestens zwei"));
        QCOMPARE(text(setting.edges.find(EdgeId("ah-nebel"))->arcaneSkill.str()), "angeln");
        const ImportedHero read(sample("foreign/weberin.json"), Importer(library));
        QCOMPARE(read.hero.character().rules.id, setting.id);
        QVERIFY(!read.subjectsOf(Remark::CustomEntry).contains("Rute"));
    }

    static void requirementsReadAsTheirProgramMeansThem() {
        const NameIndex names(builtIn("core"));
        const auto trait = [](const char* id, int level) {
            return Requirement{.what = NeedsTrait{TraitId(id), {.level = level}}};
        };
        const auto edge = [](const char* id) { return Requirement{.what = NeedsEdge{EdgeId(id)}}; };
        const auto anyOf = [](Requirements options) { return Requirement{.what = NeedsAnyOf{std::move(options)}}; };
        for (const auto& [written, wanted] : std::initializer_list<std::pair<const char*, std::optional<Requirement>>>{
                 {"STÄ W8", trait("strength", 3)},
                 {"Willenskraft W10+", trait("spirit", 4)},
                 {"V", Requirement{.what = NeedsRank{Rank::Veteran}}},
                 {"Heilen, Kämpfen oder Schießen W6",
                  anyOf({trait("healing", 2), trait("fighting", 2), trait("shooting", 2)})},
                 {"Athletik W8 für Wurfwaffen oder Schießen W6 für Bögen",
                  anyOf({trait("athletics", 3), trait("shooting", 2)})},
                 {"AH (beliebig)", Requirement{.what = NeedsArcaneBackground{}}},
                 {"AH (Wunder)", edge("arcane-background-miracles")},
                 {"AH (Magie, Wunder)", anyOf({edge("arcane-background-magic"), edge("arcane-background-miracles")})},
                 {"arkane Fertigkeit W8", Requirement{.what = NeedsArcaneSkill{{.level = 3}}}},
                 {"Volk: Zwerg", Requirement{.what = NeedsFolk{FolkId("dwarf")}}},
                 {"Handicap: Loyal", Requirement{.what = NeedsHindrance{HindranceId("loyal")}}},
                 {"Block", edge("block")},
                 {"Töpfern W6", std::nullopt},
                 {" oder ", std::nullopt}}) {
            QVERIFY2(readRequirement(written, names) == wanted, written);
        }
    }

    static void allFoundryGenerationsCountAnEffectOnce() {
        for (const std::string& source : foundryGenerations()) {
            const ImportedHero read(source);
            QCOMPARE(read.values(), QList({8, 5, 9, 2, 0}));
            QCOMPARE(read.hero.die("strength"), "d12+1");
            QCOMPARE(inWholes(read.hero.derived().load.total), 5.0);
            QCOMPARE(read.subjectsOf(Remark::Adjusted).size(), 0);
        }
        const std::string old = foundryGenerations().front();
        const Import pack =
            builtInImporter()
                .read(oneLine(old) + "\n{broken\n" + R"({"name": "Cart", "type": "vehicle"})" + "\n" + oneLine(old))
                .value();
        QCOMPARE(pack.characters.size(), 2U);
        QCOMPARE(pack.skipped.size(), 2U);
    }

    static void aSavagedExportLosesItsPassingPenalties() {
        const ImportedHero read(sample("foreign/savaged.json"));
        QCOMPARE(read.hero.die("agility") + read.hero.die("strength") + read.hero.die("notice"), "d8d12+1d12");
        QCOMPARE(read.hero.derived().pace.total, 6);
        QCOMPARE(inWholes(read.hero.derived().load.total), 5.0);
        QCOMPARE(read.hero.derived().powerPoints.total, 15);
        QCOMPARE(read.hero.hindrances(), "vow:minor");
        QCOMPARE(read.hero.sheet().rank, Rank::Seasoned);
    }
};

const bool isForeignJsonTestRegistered = registerTest<ForeignJsonTest>();

} // namespace heldenhaus::tests

#include "foreign_json_test.moc"
