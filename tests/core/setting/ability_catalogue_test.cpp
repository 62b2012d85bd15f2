#include "core/base/algorithms.h"
#include "core/bundled/bundled.h"
#include "core/character/setting_update.h"
#include "core/evaluation/holdings/abilities.h"
#include "core/setting/ability_catalogue.h"
#include "tests/core/support/hero.h"

namespace heldenhaus::tests {
namespace {

SettingFault faultOfFolkWith(const std::string& ability) {
    return builtInLibrary()
        .check(homeSource(R"("folks": [{"name": "Odd", "abilities": [)" + ability + "]}]"))
        .at(0)
        .fault;
}

} // namespace

class AbilityCatalogueTest : public QObject {
    Q_OBJECT

private slots:
    static void aFolkIsPricedFromTheCatalogue() {
        const std::string folk =
            R"("folks": [{"name": "Crab", "abilities": [{"ability": "armor", "rating": 4}, {"ability": "claws", "damage": "Str+d6"}, {"ability": "edge", "detail": "block"}, {"ability": "major-hindrance", "detail": "curious"}, {"name": "Sidles", "points": -1}]}])";
        const auto findings = builtInLibrary().check(homeSource(folk));
        QCOMPARE(findings.size(), 1U);
        QCOMPARE(findings.front().fault, SettingFault::FolkPoints);
        QCOMPARE(findings.front().amount, 2 + 3 + 3 - 2 - 1);
        Hero hero(homeSetting(folk));
        hero.folk("crab");
        QCOMPARE(hero.derived().armor().total, 4);
        QCOMPARE(hero.edges(), "block");
        QCOMPARE(hero.hindrances(), "curious:major");
        QCOMPARE(toString(hero.sheet().attacks.front().damage.value_or(Damage())), "Str+d6");
    }

    static void aFurtherPowerCostsLess() {
        const Setting& core = builtIn("core");
        Folk folk;
        for (const char* power : {"bolt", "healing", "bolt"}) {
            addToFolk(folk, *core.abilities.share("power"), {.detail = sameInBoth(power)}, core);
        }
        QCOMPARE(pointsOf(folk), 3);
    }

    static void whatAFolkCannotHaveIsAFinding() {
        QCOMPARE(faultOfFolkWith(R"({"ability": "size", "rating": 99})"), SettingFault::AbilityMisfit);
        QCOMPARE(faultOfFolkWith(R"({"ability": "attribute-increase", "detail": "stealth"})"),
                 SettingFault::AbilityMisfit);
        QCOMPARE(faultOfFolkWith(R"({"ability": "laser-eyes"})"), SettingFault::UnknownReference);
    }

    static void everyAbilityCanBeTakenAndIsFilledIn() {
        const Setting& core = builtIn("core");
        for (const auto& entry : core.abilities) {
            const std::vector<std::string> details = detailsFor(*entry, core);
            Hero hero(core);
            const QString answer = hero.answer(PutAbility{
                {.pick = {.ability = entry->id, .detail = sameInBoth(details.empty() ? "" : details.front())}}});
            QCOMPARE(answer, entry->choice ? "not_an_option" : "ok");
            for (const Ability& taken : hero.character().abilities) {
                QVERIFY2(!(taken.name.en + taken.name.de + taken.summary.en + taken.summary.de).contains('{'),
                         entry->id.str().c_str());
            }
            QVERIFY(!hero.has(FindingCode::UnknownEntry));
        }
    }

    static void aWrongPickIsRefused() {
        Hero hero;
        QCOMPARE(hero.answer(scripted(R"({"do": "add_ability", "ability": "size", "rating": 21})")),
                 "rating_out_of_range");
        QCOMPARE(hero.answer(scripted(R"({"do": "add_ability", "ability": "undead", "rating": 1})")),
                 "rating_out_of_range");
        QCOMPARE(hero.answer(scripted(R"({"do": "add_ability", "ability": "undead", "damage": "2d6"})")),
                 "takes_no_damage");
        QCOMPARE(hero.answer(scripted(R"({"do": "add_ability", "ability": "undead", "detail": "very"})")),
                 "takes_no_detail");
        QCOMPARE(hero.answer(scripted(R"({"do": "add_ability", "ability": "edge"})")), "detail_needed");
        QCOMPARE(hero.answer(scripted(R"({"do": "add_ability", "ability": "laser-eyes"})")), "unknown_entry");
        QCOMPARE(hero.character(), Hero().character());
    }

    static void anAbilityFromTwoSourcesCountsOnceWithTheLargerRating() {
        Hero hero(homeSetting(R"("folks": [{"name": "Crab", "abilities": [{"ability": "armor", "rating": 4}]}])"));
        hero.folk("crab").take(scripted(R"({"do": "add_ability", "ability": "armor", "rating": 2})"));
        QCOMPARE(hero.derived().armor().total, 4);
        hero.take(scripted(R"({"do": "add_ability", "ability": "armor", "rating": 6})"));
        QCOMPARE(hero.derived().armor().total, 6);
        QCOMPARE(abilitiesOf(hero.character()).size(), 1U);
    }

    static void aChangedEntryReachesACharacterOnlyByAnUpdate() {
        const Setting changed = homeSetting(
            R"("abilities": [{"id": "undead", "name": "Undead", "effects": [{"type": "stat", "stat": "toughness", "amount": 5}]}])");
        const Character before = Hero().take(scripted(R"({"do": "add_ability", "ability": "undead"})")).character();
        Hero hero(before, changed);
        QCOMPARE(hero.raise("agility").derived().toughness.total, 6);
        QCOMPARE(hero.take(AdoptSetting{}).derived().toughness.total, 9);
    }

    static void aBrokenEntryIsNamedAndKeptWhileTheRestLoads() {
        const std::string file = homeFile(
            R"("edges": [{"name": "Good"}, {"id": "odd", "name": "Odd", "rank": 7}, {"name": "Good"}, 5, {"name": "Last"}])");
        QVERIFY(!readSetting(file));
        const SettingSource source = readSettingInPart(file).value();
        QCOMPARE(source.own.edges.size(), 2U);
        QCOMPARE(source.unread.size(), 3U);
        QCOMPARE(source.unread.front().error.place, "edges[odd].rank");
        QCOMPARE(builtInLibrary().check(source).front().fault, SettingFault::UnreadEntry);
        QVERIFY(std::ranges::equal(readSettingInPart(writeSetting(source)).value().unread, source.unread, {},
                                   &UnreadEntry::json, &UnreadEntry::json));
    }
};

const bool isAbilityCatalogueRegistered = registerTest<AbilityCatalogueTest>();

} // namespace heldenhaus::tests

#include "ability_catalogue_test.moc"
