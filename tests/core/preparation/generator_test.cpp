#include "core/base/odds.h"
#include "core/bundled/bundled.h"
#include "core/evaluation/earlier.h"
#include "core/evaluation/review.h"
#include "core/files/archetype_file.h"
#include "core/files/campaign/town_rules_file.h"
#include "core/setting/references.h"
#include "tests/core/support/hero.h"
#include "tests/test_registry.h"

namespace heldenhaus::tests {

class GeneratorTest : public QObject {
    Q_OBJECT

    /// Each total of an acing die with its chance, to a depth that leaves out less than 1e-12.
    static std::map<int, double> totalsOf(int sides) {
        std::map<int, double> totals;
        for (int aces = 0; aces < 22; ++aces) {
            for (int face = 1; face < sides; ++face) {
                totals[(aces * sides) + face] = std::pow(1.0 / sides, aces + 1);
            }
        }
        return totals;
    }

    static Odds countedOdds(Die die, int modifier, int target, bool wild) {
        Odds counted;
        for (const auto& [trait, traitChance] : totalsOf(die.sides())) {
            for (const auto& [second, secondChance] : totalsOf(6)) {
                const int result =
                    trait == 1 && second == 1 ? -99 : std::max(trait, wild ? second : 0) + die.modifier() + modifier;
                counted.success += result >= target ? traitChance * secondChance : 0;
                counted.raise += result >= target + 4 ? traitChance * secondChance : 0;
            }
        }
        return counted;
    }

    static Character generated(const std::string& role, Rank rank, std::uint64_t seed,
                               const Setting& setting = builtIn("heldenhaus"), const FolkId& folk = {}) {
        return generate({.role = RoleId(role), .rank = rank, .folk = folk, .seed = seed}, setting, builtInNames())
            .value();
    }

    /// Empty for a character with nothing amiss and nothing left.
    static QString flawsOf(const Character& character) {
        const Sheet sheet = evaluate(character);
        QStringList flaws;
        for (const Finding& finding : sheet.findings) {
            if (finding.code != FindingCode::DoubleCostPaid) {
                flaws << text(keyOf(finding.code));
            }
        }
        const Budgets& left = sheet.budgets;
        if (!character.freeBuild.on && (left.attribute.total != 0 || left.skill.total != 0 ||
                                        left.hindrance.total != 0 || !openSlots(character).empty())) {
            flaws << "points left";
        }
        return flaws.join(u' ');
    }

private slots:
    static void aThousandCharactersAreLegalSpentAndArmed() {
        const Setting& setting = builtIn("heldenhaus");
        std::set<std::string> different;
        Random random{7};
        for (std::uint64_t seed = 0; seed < 1000; ++seed) {
            const Role& role =
                **std::next(setting.roles.begin(), static_cast<std::ptrdiff_t>(seed % setting.roles.size()));
            const Rank rank = allOf<Rank>().at(seed / setting.roles.size() % enumCount<Rank>);
            const FolkId folk =
                (*std::next(setting.folks.begin(), random.between(0, static_cast<int>(setting.folks.size()) - 1)))->id;
            Character character = generated(role.id.str(), rank, seed, setting, folk);
            const QString which = text(role.id.str() + ' ' + folk.str() + ' ' + std::to_string(seed) + ' ');
            QVERIFY2(flawsOf(character).isEmpty(), qPrintable(which + flawsOf(character)));
            const Sheet sheet = evaluate(character);
            QVERIFY2(sheet.rank == rank && !character.gear.empty() && sheet.wildCard != role.extra, qPrintable(which));
            QVERIFY2(role.backgrounds.empty() || !sheet.powers.empty(), qPrintable(which));
            character.profile = {};
            different.insert(writeArchetype(character));
        }
        QVERIFY(different.size() >= 995);
    }

    static void aSeedGivesOneCharacterThatPlaysLikeItsRole() {
        QVERIFY(generated("Krieger", Rank::Heroic, 5) == generated("warrior", Rank::Heroic, 5));
        for (const auto& [role, skill] : {std::pair("warrior", "fighting"),
                                          {"archer", "shooting"},
                                          {"mage", "spellcasting"},
                                          {"priest", "faith"}}) {
            for (std::uint64_t seed = 0; seed < 10; ++seed) {
                QVERIFY2(evaluate(generated(role, Rank::Novice, seed)).die(TraitId(skill)).sides() >= 8, role);
            }
        }
        QCOMPARE(generate({.role = RoleId("plumber")}, builtIn("core"), builtInNames()).error(),
                 GeneratorRefusal::UnknownRole);
    }

    static void theBuiltInRolesNameOnlyWhatThereIs() {
        const Setting& setting = builtIn("core");
        for (const auto& role : setting.roles) {
            References named;
            const auto add = [&](const auto& ids) {
                std::ranges::transform(ids, std::back_inserter(named), [](const auto& id) { return refTo(id); });
            };
            add(role->edges);
            add(role->backgrounds);
            add(role->powers);
            add(role->hindrances);
            std::ranges::for_each(role->kit, add);
            std::ranges::transform(role->traits, std::back_inserter(named),
                                   [](const RoleTrait& each) { return refTo(each.trait); });
            QVERIFY2(std::ranges::all_of(named, [&](const EntryRef& ref) { return setting.find(ref) != nullptr; }),
                     role->id.str().c_str());
        }
    }

    static void completingKeepsWhatWasChosen() {
        Hero hero;
        hero.take(SetProfile{{{ProfileField::Name, "Odo"}}})
            .folk("dwarf")
            .major("elderly")
            .raise("boating", 2)
            .edge("luck")
            .equip("mace");
        const Character done = complete(hero.character(), {.role = RoleId("mage"), .rank = Rank::Seasoned},
                                        builtIn("heldenhaus"), builtInNames())
                                   .value();
        const Hero result(done);
        QCOMPARE(flawsOf(done).remove("below_min_strength"), "");
        QVERIFY(done.profile[ProfileField::Name] == "Odo" && done.creation.steps.at(TraitId("boating")) >= 2 &&
                done.gear.front() == hero.character().gear.front());
        QVERIFY(result.edges().startsWith("luck") && result.edges().contains("arcane-background-magic") &&
                result.hindrances().contains("elderly"));
    }

    static void aUserSettingWithOtherNumbersAndFewerEntriesWorks() {
        const Setting setting = homeSetting(
            R"("constants": {"skill_points": 17, "attribute_points": 3, "hindrance_cap": 5}, "hidden": [{"kind": "edge", "id": "brawny"}, {"kind": "item", "id": "long-sword"}, {"kind": "skill", "id": "riding"}])");
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            QCOMPARE(flawsOf(generated("warrior", Rank::Veteran, seed, setting)), "");
        }
    }

    static void anEarlierSelfIsLegalAfterEachAdvance() {
        const Character mage = generated("mage", Rank::Legendary, 3);
        for (int advance = 0; advance <= 16; ++advance) {
            const Sheet then = evaluate(afterAdvance(mage, advance));
            QCOMPARE(then.budgets.advancesSpent, whole<Halves>(advance));
            QCOMPARE(flawsOf(afterAdvance(mage, advance)), "");
        }
    }

    static void oddsEqualACountOfAllRolls() {
        for (const Die die : {Die{}, Die{.level = 1}, Die{.level = 3, .flat = -1}, Die{.level = 7}}) {
            for (const auto& [modifier, target, wild] :
                 {std::tuple(0, 4, true), {0, 4, false}, {-4, 9, true}, {6, 4, true}, {6, 4, false}, {1, 7, false}}) {
                const Odds counted = countedOdds(die, modifier, target, wild);
                const Odds odds = oddsOf(die, modifier, target, wild);
                QVERIFY(std::abs(odds.success - counted.success) < 1e-9 && std::abs(odds.raise - counted.raise) < 1e-9);
            }
        }
        QCOMPARE(oddsOf({.level = 2}, 0, 4, true).success, 0.75);
    }

    static void aPartyHasAFighterACasterAndNoRoleTwice() {
        const Setting& setting = builtIn("heldenhaus");
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const std::vector<RoleId> party = rolesForParty(setting, 6, seed);
            QCOMPARE(std::set(party.begin(), party.end()).size(), 6U);
            QVERIFY(party[0] == RoleId("warrior") || party[0] == RoleId("brawler"));
            QVERIFY(!setting.roles.find(party[1])->backgrounds.empty());
        }
        QCOMPARE(rolesForParty(setting, 24, 1).size(), 24U);
        QVERIFY(rolesForParty(Setting(), 4, 1).empty());
    }

    static void noTwoOfAPartyShareAName() {
        const Setting& setting = builtIn("heldenhaus");
        const Character first = generate({.role = RoleId("warrior")}, setting, builtInNames()).value();
        std::vector<Character> party(4, first);
        party[0].profile[ProfileField::Name] = "Berta the Bold";
        party[1].profile[ProfileField::Name] = "Berta Hazelwood";
        party[2].profile[ProfileField::Name] = "Odo the Meek";
        party[3].profile[ProfileField::Name] = "Una the Meek";
        nameApart(party, Language::English, setting, builtInNames(), 1);
        QCOMPARE(party[0].profile[ProfileField::Name], "Berta the Bold");
        QVERIFY(!party[1].profile[ProfileField::Name].contains("Berta"));
        QCOMPARE(party[2].profile[ProfileField::Name], "Odo the Meek");
        QVERIFY(!party[3].profile[ProfileField::Name].contains("Meek"));
        QVERIFY(party[3].creation == first.creation);
    }
};

const bool isGeneratorTestRegistered = registerTest<GeneratorTest>();

} // namespace heldenhaus::tests

#include "generator_test.moc"
