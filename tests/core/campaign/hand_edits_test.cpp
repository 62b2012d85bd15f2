#include "core/bundled/bundled.h"
#include "core/campaign/state/broken_rule.h"
#include "core/files/campaign/campaign_file.h"
#include "tests/core/campaign/town.h"

#include <QRegularExpression>

namespace heldenhaus::tests {

class HandEditsTest : public QObject {
    Q_OBJECT

    using enum BrokenRule;
    template <class T> using Mistakes = std::vector<std::pair<BrokenRule, void (*)(T&)>>;

    static Mistakes<Campaign> townMistakes() {
        return {
            {IdMissing, [](Campaign& c) { c.buildings[0].id = {}; }},
            {IdTwice, [](Campaign& c) { c.buildings[1].id = c.buildings[0].id; }},
            {IdAboveLastNumber, [](Campaign& c) { c.lastNumber = 1; }},
            {UnknownClass, [](Campaign& c) { c.adventurers.edit(0).vocation = ClassId("bard"); }},
            {UnknownBuildingType, [](Campaign& c) { c.buildings[0].type = BuildingTypeId("mill"); }},
            {UnknownEnemy, [](Campaign& c) { c.bounties.edit(0).enemy = EnemyId("imp"); }},
            {UnknownBuilding, [](Campaign& c) { c.adventurers.edit(2).post = BuildingId("moat"); }},
            {UnknownBounty, [](Campaign& c) { c.bounties = {}; }},
            {NoShare, [](Campaign& c) { c.bounties.edit(0).fame = 2; }},
            {TooFar, [](Campaign& c) { c.bounties.edit(0).distance = 10'001; }},
            {AptitudeOutOfRange, [](Campaign& c) { c.adventurers.edit(0).aptitudes[Aptitude::Str] = -1; }},
            {AboveTopLevel, [](Campaign& c) { c.adventurers.edit(0).level = 21; }},
            {XpBeyondLevel, [](Campaign& c) { c.adventurers.edit(0).xp = 102; }},
            {HpAboveMaximum, [](Campaign& c) { c.adventurers.edit(0).hp = 111; }},
            {StarsOutOfRange, [](Campaign& c) { c.adventurers.edit(0).alternative.stars = 4; }},
            {TooManyItems, [](Campaign& c) { c.adventurers.edit(0).loadout.items.resize(4); }},
            {PostOfNoGuard, [](Campaign& c) { c.adventurers.edit(0).post = c.buildings[0].id; }},
            {NotWelcome, [](Campaign& c) { c.adventurers.edit(1).errand.building = c.buildings[1].id; }},
            {InRuin, [](Campaign& c) { c.buildings[0].condition = 0; }},
            {AwayAgainstDuty, [](Campaign& c) { c.adventurers.edit(2).errand.state = Activity::Exploring; }},
            {RepairsAgainstDuty, [](Campaign& c) { c.adventurers.edit(1).errand.state = Activity::Repairing; }},
            {PatrolsWithoutPost, [](Campaign& c) { c.adventurers.edit(2).post = {}; }},
            {LodgesAwayFromPost, [](Campaign& c) { c.adventurers.edit(2).errand = c.adventurers.edit(1).errand; }},
            {TooManyLodgers,
             [](Campaign& c) {
                 c.adventurers.edit(0).errand = c.adventurers.edit(1).errand;
                 c.rules = changedRules([](TownRules& r) { r.beds = 1; });
             }},
            {BuildingWithoutUse, [](Campaign& c) { c.adventurers.edit(1).errand.state = Activity::Idle; }},
            {BountyInTown, [](Campaign& c) { c.adventurers.edit(0).errand.state = Activity::Idle; }},
            {BountyTakenTwice, [](Campaign& c) { c.adventurers.edit(1).errand = c.adventurers.edit(0).errand; }},
        };
    }

    static Mistakes<Campaign> householdMistakes() {
        return {
            {NotableIdAboveLastNumber, [](Campaign& c) { c.lastNotableNumber = 0; }},
            {UnknownHouseType, [](Campaign& c) { c.houses.edit(0).type = HouseTypeId("tent"); }},
            {UnknownStanding, [](Campaign& c) { c.houses.edit(0).standing = OwnerStandingId("king"); }},
            {UnknownHouse, [](Campaign& c) { c.houses = {}; }},
            {UnknownPerson, [](Campaign& c) { c.family.people.erase(c.family.people.size() - 1); }},
            {TooManyNotables, [](Campaign& c) { c.houses.edit(0).notables.resize(13, {.name = "Jost"}); }},
            {EmptyText, [](Campaign& c) { c.houses.edit(0).secrets[0].text.clear(); }},
            {BornInFuture, [](Campaign& c) { c.family.people.edit(2).born = 46; }},
            {DiedBeforeBirth, [](Campaign& c) { c.family.people.edit(3).born = 13; }},
            {DiedInFuture, [](Campaign& c) { c.family.people.edit(3).died = 46; }},
            {TwoParents, [](Campaign& c) { c.family.people.edit(2).parents.push_back(c.family.people.edit(4).id); }},
            {ParentTooYoung, [](Campaign& c) { c.family.people.edit(2).born = -6000; }},
            {MatchOfMinor, [](Campaign& c) { c.family.people.edit(4).born = 45 - (18 * 360) + 1; }},
            {MatchOfDead, [](Campaign& c) { c.family.people.edit(4).died = 3; }},
            {BoundTwice, [](Campaign& c) { c.family.matches[1].a = c.family.matches[0].a; }},
            {MatchOfKin,
             [](Campaign& c) {
                 c.family.people.edit(4).parents = c.family.people.edit(5).parents = {c.family.people.edit(3).id};
             }},
            {MatchTwice,
             [](Campaign& c) {
                 c.family.matches[1] = {.a = c.family.matches[1].a, .b = c.family.matches[1].b};
                 c.family.matches.push_back(c.family.matches[1]);
             }},
            {AffairOfMinor, [](Campaign& c) { c.houses.edit(0).secrets[0].isAffair = true; }},
            {UnknownRoom,
             [](Campaign& c) { c.houses.edit(0).rooms.edit() = {{RoomId("room-1"), RoomTypeId("moat")}}; }},
            {UnknownEvent, [](Campaign& c) { c.houses.edit(0).matters = {{.event = EventId("comet")}}; }},
            {RoomWithoutSpace,
             [](Campaign& c) {
                 c.rules = SharedTownRules(builtInTownRules());
                 c.houses.edit(0).rooms.edit() = {{RoomId("room-1"), RoomTypeId("hall")}};
             }},
            {RoomMisplaced, [](Campaign& c) { c.houses.edit(0).plan.edit().spaces = {{.id = SpaceId("hall")}}; }},
            {OpeningMisplaced, [](Campaign& c) { c.houses.edit(0).plan.edit().openings = {{}}; }},
            {PlanTooLarge,
             [](Campaign& c) {
                 c.houses.edit(0).plan.edit().spaces = {{.id = SpaceId("a"), .shape = FloorPlan::grid},
                                                        {.id = SpaceId("b"), .floor = 1, .shape = FloorPlan::grid}};
             }},
            {MoreRolesThanServants, [](Campaign& c) { c.houses.edit(0).roles[StaffRole::Guards] = 99; }},
            {FeastWithoutEngagement, [](Campaign& c) { c.family.matches[0].feast = 1; }},
            {BirthWithoutMarriage, [](Campaign& c) { c.family.matches[1].plannedBirth = 99; }},
            {StepsWithoutCourting, [](Campaign& c) { c.family.matches[0].stepsLeft = 1; }},
        };
    }

    static Mistakes<TownRules> ruleMistakes() {
        return {
            {EmptyList, [](TownRules& r) { r.enemies = {}; }},
            {NoRange, [](TownRules& r) { r.fleesBelow = {0.5, 0.1}; }},
            {YearTooShort, [](TownRules& r) { r.calendar.monthsPerYear = 11; }},
            {YearTooLong, [](TownRules& r) { r.calendar.monthsPerYear = 100; }},
            {LevelsTooDear, [](TownRules& r) { r.topLevel = 100; }},
            {RatingTooHigh,
             [](TownRules& r) {
                 changeEntry(r.classes, "mage",
                             [](AdventurerClass& mage) { mage.abilities[0].changes.assign(3, {.times = 10}); });
             }},
            {EventChainLoops,
             [](TownRules& r) {
                 changeEntry(r.household.events, (*r.household.events.begin())->id.str(),
                             [](HouseEvent& event) { event.choices[0].success.next = event.id; });
             }},
            {DefaultCosts,
             [](TownRules& r) {
                 changeEntry(r.household.events, (*r.household.events.begin())->id.str(),
                             [](HouseEvent& event) { event.choices.back().cost = whole<Money>(1); });
             }},
            {BandsOutOfOrder, [](TownRules& r) { r.household.bands[0].from = 1; }},
            {SayingForEachBand, [](TownRules& r) { r.household.bands.pop_back(); }},
            {AllEnemiesRetired,
             [](TownRules& r) {
                 r.enemies = {};
                 r.enemies.put(Enemy{.id = EnemyId("imp"), .name = sameInBoth("Imp"), .isRetired = true});
             }},
        };
    }

    static QString ruleBrokenIn(const Campaign& campaign) {
        const auto read = readCampaign(writeCampaign(campaign));
        return !read && read.error().problem == ReadProblem::Inconsistent ? text(read.error().expected) : "none";
    }

    /// Without most of the words, which take long to read.
    static Campaign busyAndBrief() {
        Campaign campaign = busyCampaign();
        TownRules rules = *campaign.rules;
        for (const auto& event : campaign.rules->phrasings) {
            rules.phrasings.put(Phrasing{.id = event->id, .lines = {sameInBoth("-")}});
        }
        rules.bynames.resize(1);
        rules.givenNames.resize(1);
        campaign.rules = SharedTownRules(rules);
        return campaign;
    }

private slots:
    static void eachMistakeIsNamedByItsRule() {
        // No campaign can be written with these two. The tests of plans have them.
        std::set<BrokenRule> tested{BrokenRule::WrongLength, BrokenRule::NoNeighbours};
        for (const auto& [file, mistakes] : {std::pair("version-1.campaign", townMistakes()),
                                             {"version-1-households.campaign", householdMistakes()}}) {
            for (const auto& [rule, make] : mistakes) {
                Campaign campaign = readCampaign(sample(file)).value();
                make(campaign);
                QCOMPARE(ruleBrokenIn(campaign), text(keyOf(rule)));
                tested.insert(rule);
            }
        }
        for (const auto& [rule, make] : ruleMistakes()) {
            QCOMPARE(ruleBrokenIn({.rules = changedRules(make)}), text(keyOf(rule)));
            tested.insert(rule);
        }
        QCOMPARE(tested.size(), enumCount<BrokenRule>);
    }

    static void aBadRuleIsRefusedWithItsPlace_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        const auto row = [](const char* place, const char* before, const char* after) {
            QTest::newRow(place) << text(before) << text(after);
        };
        row("rules.days_per_month", R"("days_per_month": 30)", R"("days_per_month": 0)");
        row("rules.household.wage", R"("wage": 20)", R"("wage": 1e300)");
        row("rules.household", R"("wage": 20)", R"("wage": 20, "wedding_age": 12)");
        row("rules.household.kin_generations", R"("kin_generations": 2)", R"("kin_generations": 0)");
        row("rules.classes[warrior].building", R"("building": "barracks")", R"("building": "mill")");
        row("rules.flees_below", R"("flees_below": [)", R"("flees_below": [0,)");
        row("rules.events[won].lines", R"("events": [)", R"("events": [{"id": "won", "lines": []},)");
        row("rules.events[won]", R"("events": [)", R"("events": [{"id": "won", "lines": ["Hooray"]},)");
    }

    static void aBadRuleIsRefusedWithItsPlace() {
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        const auto read = readCampaign(text(writeCampaign(busyCampaign())).replace(before, after).toStdString());
        QVERIFY(!read);
        QCOMPARE(text(read.error().place), QTest::currentDataTag());
    }

    /// Moves one number after the other to an end of the range that its refusal states, and plays on.
    static void everyNumberHasBoundsWithinWhichTheCampaignGoesOn() {
        const QRegularExpression keyAndNumber(R"re("(\w+)": (-?[\d.]+))re");
        Random random{3};
        QString file = text(writeCampaign(busyAndBrief()));
        QSet<QString> keys;
        int accepted = 0;
        for (auto match = keyAndNumber.match(file, file.indexOf(R"("rules": {)")); match.hasMatch();
             match = keyAndNumber.match(file, match.capturedStart(2))) {
            if (keys.contains(match.captured(1))) {
                continue;
            }
            keys.insert(match.captured(1));
            const auto with = [&](const QString& value) {
                return QString(file).replace(match.capturedStart(2), match.capturedLength(2), value);
            };
            const auto huge = readCampaign(with("1e12").toStdString());
            QVERIFY2(!huge && huge.error().problem == ReadProblem::OutOfRange, qPrintable(match.captured(1)));
            const QString extreme = with(text(huge.error().expected).split(" … ").at(random.between(0, 1)));
            if (const auto campaign = readCampaign(extreme.toStdString())) {
                file = extreme;
                if (++accepted % 8 == 0) {
                    const Campaign later = Town(*campaign)
                                               .take(Recruit{.vocation = ClassId("warrior"), .count = 3})
                                               .take(PassDays{200})
                                               .campaign();
                    QVERIFY2(readCampaign(writeCampaign(later)).value_or(Campaign()) == later,
                             qPrintable(match.captured(1)));
                }
            }
        }
        QVERIFY(accepted > 100);
    }
};

const bool isHandEditsTestRegistered = registerTest<HandEditsTest>();

} // namespace heldenhaus::tests

#include "hand_edits_test.moc"
