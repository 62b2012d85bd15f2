#include "core/bundled/bundled.h"
#include "core/bundled/embedded_files.h"
#include "core/campaign/rule_adoption.h"
#include "core/files/campaign/campaign_file.h"
#include "tests/core/household/home.h"

#include <QCryptographicHash>

namespace heldenhaus::tests {

class OwnRulesTest : public QObject {
    Q_OBJECT

    static Campaign reopened(const Campaign& campaign) { return readCampaign(writeCampaign(campaign)).value(); }

    static SharedTownRules withoutWhatIsInUse() {
        return changedRules([](TownRules& rules) {
            rules.classes.remove("guard");
            rules.classes.remove("mage");
            rules.buildingTypes.remove("guard-post");
            rules.enemies.remove("grey-wolf");
            rules.household.houseTypes.remove("manor");
            rules.household.standings.remove("noble");
        });
    }

private slots:
    static void version1GetsRulesThatNeverChange() {
        const auto files = embeddedFiles();
        const EmbeddedFile* frozen = findBy(files, &EmbeddedFile::path, "frozen/town-version-1.json");
        QCOMPARE(QCryptographicHash::hash(QByteArrayView(frozen->text), QCryptographicHash::Sha1).toHex(),
                 "42734c4695d7da16b2b0f041856773cef77bc8ae");
        QCOMPARE(&*busyCampaign().rules, &*townRulesOfVersion1());
        QVERIFY(&*townRulesOfVersion1() != &builtInTownRules());
    }

    /// Heldenhaus 0.1.0 wrote both files.
    static void aYearPassesAsItDidInVersion1() {
        Campaign later = readCampaign(sample("version-1-busy-a-year-later.campaign")).value();
        Campaign played = Town(reopened(busyCampaign())).take(PassDays{360}).campaign();
        // These follow the installed setting.
        played.keptTraits = later.keptTraits;
        played.currency = later.currency;
        // A house now goes through an event's lines in turn, so only the choice of words differs.
        for (Campaign* campaign : {&played, &later}) {
            for (House& house : campaign->houses.editAll()) {
                house.memory = {};
            }
            for (ChronicleEntry& entry : campaign->chronicle.editAll()) {
                entry.telling = entry.house.empty() ? entry.telling : 0;
            }
        }
        QCOMPARE(later.day, 370);
        QVERIFY(played == later);
    }

    static void aVersion1KeyThatNowHasAMeaningIsKept() {
        const QString edited = text(sample("version-1-households.campaign"))
                                   .replace(R"("day": 45)", R"("day": 45, "rules": "no swearing")")
                                   .replace(R"("name": "Grete")", R"("id": ["G"], "name": "Grete")");
        const Campaign campaign = reopened(readCampaign(edited.toStdString()).value());
        QCOMPARE(text(*campaign.unknown.json), R"({"own_rules":"no swearing"})");
        QCOMPARE(text(*campaign.houses.at(0).notables.at(0).unknown.json), R"({"own_id":["G"]})");
    }

    static void aFileIsPlayedByItsOwnRules() {
        const SharedTownRules rules = changedRules([](TownRules& own) {
            AdventurerClass bard = *own.classes.share("ranger");
            bard.id = ClassId("bard");
            own.classes.put(bard);
            own.calendar.daysPerMonth = 40;
        });
        Town town(Campaign{.setting = SettingId("heldenhaus"), .rules = rules});
        town.recruit("Lio", "bard").take(houseOf("manor", "noble", 6));
        QCOMPARE(&*town.campaign().rules, &*rules);
        const Campaign read = reopened(town.campaign());
        QVERIFY(read == town.campaign());
        QCOMPARE(heldenhaus::apply(read, PassDays{79}, builtInLibrary()).value().houses.at(0).history.size(), 1U);
    }

    static void adoptingAsksOnlyIfSomethingDiffers() {
        Town town(Campaign{.rules = changedRules([](TownRules& rules) { rules.beds = 1; })});
        QCOMPARE(town.answer(R"({"do": "adopt_rules"})"), "rules_would_change");
        QVERIFY(town.lastObjection().isQuestion);
        QCOMPARE(town.campaign().rules->beds, 1);
        QCOMPARE(town.answer(R"({"do": "adopt_rules", "confirm": true})"), "ok");
        QCOMPARE(town.campaign().rules->beds, 3);
        QCOMPARE(town.answer(R"({"do": "adopt_rules"})"), "ok");
    }

    static void adoptingKeepsWhatIsInUse() {
        Bounty wolves = bountyFor("Wolves", 10);
        wolves.enemy = EnemyId("grey-wolf");
        Town town = Town().recruit("Gus", "guard").take(houseOf("manor", "noble", 6)).take(PutBounty{wolves});
        const SharedTownRules offered = withoutWhatIsInUse();
        QStringList kept;
        QStringList others;
        for (const TownEntryChange& change : entryChanges(town.campaign(), *offered)) {
            (change.fate == TownEntryFate::KeptInUse ? kept : others) << text(change.name.en);
        }
        QCOMPARE(kept, QStringList({"Guard", "Guard Post", "a grey wolf", "Manor", "Noble"}));
        QCOMPARE(others, QStringList{"Mage"});
        QVERIFY(reopened(town.take(AdoptTownRules{offered}).campaign()) == town.campaign());
        QVERIFY(!differsFrom(town.campaign(), *offered));
        QCOMPARE(town.answer(Recruit{.vocation = ClassId("mage")}), "unknown_name");
    }

    static void aKeptEnemyNoLongerComesByChance() {
        Town town(busyCampaign());
        const auto countOf = [&](const EnemyId& id) {
            return std::ranges::count(town.campaign().chronicle, id, &ChronicleEntry::enemy);
        };
        const EnemyId goblin("turnip-goblin");
        town.take(PassDays{500});
        const auto before = countOf(goblin);
        QVERIFY(before > 0);
        town.take(AdoptTownRules{changedRules([&](TownRules& rules) { rules.enemies.remove(goblin.str()); })});
        QVERIFY(town.campaign().rules->enemies.find(goblin) != nullptr);
        town.take(PassDays{1});
        const int day = town.campaign().day;
        QVERIFY(std::ranges::none_of(town.take(PassDays{500}).campaign().chronicle, [&](const ChronicleEntry& entry) {
            return entry.day > day && entry.enemy == goblin;
        }));
    }

    static void adoptingBringsAdventurersWithinTheRules() {
        Town town;
        town.build("Inn", "inn")
            .recruit("Ulf")
            .recruit("Ida")
            .raiseTo("Ulf", 9)
            .lodge("Ulf", "Inn")
            .lodge("Ida", "Inn");
        town.take(EditAdventurer{.who = AdventurerId("Ida"), .xp = 30, .loadout = Loadout{.stars = 3}});
        town.take(AdoptTownRules{changedRules([](TownRules& rules) {
            rules.topLevel = 5;
            rules.firstLevelXp = 25;
            rules.beds = 1;
            rules.combat.mostStars = 2;
        })});
        QCOMPARE(town.who("Ulf").level, 5);
        QCOMPARE(QList({town.who("Ida").level, town.who("Ida").xp, town.who("Ida").loadout.stars}), QList({2, 5, 2}));
        QCOMPARE(town.lodgers(), QStringList{"Ulf"});
        QVERIFY(reopened(town.campaign()) == town.campaign());
    }

    static void aHouseholdEventCanBeAddedInTheFile() {
        const QString poachers =
            R"({"id": "Poachers", "odds": {"kind": "theft", "weight": 1000}, "lines": ["Snares at {house}."]},)";
        const QString edited =
            text(writeCampaign(busyCampaign())).replace(R"("events": [)", R"("events": [)" + poachers);
        const Campaign later = Town(readCampaign(edited.toStdString()).value()).take(PassDays{360}).campaign();
        const ChronicleEntry* entry = findBy(later.chronicle, &ChronicleEntry::phrasing, EventId("poachers"));
        QVERIFY(entry != nullptr);
        QCOMPARE(entry->occasion, Occasion::Theft);
        QCOMPARE(phrasingOf(*entry, *later.rules).topic, Topic::Household);
        QVERIFY(reopened(later) == later);

        const Campaign adopted = Town(later).take(AdoptTownRules()).campaign();
        QCOMPARE(text(phrasingOf(*entry, *adopted.rules).lines.at(0).de), "Snares at {house}.");
        QVERIFY(adopted.rules->household.smallEvents == builtInTownRules().household.smallEvents);
    }

    static void everyEventHasItsEntry() {
        for (const Occasion event : allOf<Occasion>()) {
            QVERIFY2(builtInTownRules().phrasings.find(idOf(event)) != nullptr, idOf(event).str().c_str());
        }
        QCOMPARE(QList({phrasingOf({.occasion = Occasion::Dismissed}, builtInTownRules()).topic,
                        phrasingOf({.occasion = Occasion::Died}, builtInTownRules()).topic,
                        phrasingOf({.occasion = Occasion::Born}, builtInTownRules()).topic}),
                 QList({Topic::Roster, Topic::Fights, Topic::Family}));
    }

    static void changingTheSettingTakesItsAgeLimits() {
        const Library library = libraryWith({homeSource(R"("constants": {"wedding_age": 40})")}).library;
        const Campaign moved =
            heldenhaus::apply(Town().campaign(), SetCampaignOptions{.setting = SettingId("home")}, library).value();
        QCOMPARE(moved.family.settingLimits[AgeLimit::Wedding], 40);
    }

    static void aRatingListsItsParts() {
        Town town;
        const RatingSum sum =
            ratingSumOf(town.recruit("Ulf").raiseTo("Ulf", 10).who("Ulf"), Rating::Attack, builtInTownRules());
        QCOMPARE(sum.from, Aptitude::Str);
        QCOMPARE(sum.base, 28.0);
        QVERIFY(sum.additions.empty());
        QCOMPARE(sum.factors.size(), 2U);
        QCOMPARE(text(sum.factors.back().ability->name.en), "Berserker");
        QCOMPARE(sum.total, 28 * 1.15 * 1.3);
    }
};

const bool isOwnRulesTestRegistered = registerTest<OwnRulesTest>();

} // namespace heldenhaus::tests

#include "own_rules_test.moc"
