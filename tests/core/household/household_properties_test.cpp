#include "core/campaign/house/courtship.h"
#include "core/files/campaign/campaign_file.h"
#include "tests/core/household/home.h"
#include "tests/test_registry.h"

namespace heldenhaus::tests {

class HouseholdPropertiesTest : public QObject {
    Q_OBJECT

    /// Many are refused, which is part of the test.
    static CampaignStep anyStep(const Campaign& campaign, Random& random) {
        const HouseId house = random.pick(campaign.houses).id;
        const auto someone = [&] { return random.pick(campaign.family.people).id; };
        const auto coins = [&](int least, int most) { return Money{random.between(least * 100, most * 100)}; };
        switch (random.between(0, 25)) {
        case 0:
            return PutHouse{.house = house,
                            .condition = random.between(-5, 105),
                            .quality = random.between(-5, 105),
                            .pay = random.pick(allOf<Pay>()),
                            .income = coins(-10, 300)};
        case 1: return HireServants{house, random.between(-2, 12)};
        case 2: return DismissServants{house, random.between(-2, 12)};
        case 3: return BookEntry{house, coins(-900, 900), random.between(-110, 110), "Whim"};
        case 4: return PutPerson{.person = someone(), .age = random.between(15, 26)};
        case 5: return SetAgeLimits{{{random.between(16, 22), random.between(16, 23), random.between(16, 24)}}};
        case 6:
        case 7: return PassDays{random.between(0, 200)};
        case 8:
        case 9: return MatchStep{random.pick(allOf<MatchAction>()), someone(), someone(), 5};
        case 10: return Decide{house, 0, random.between(0, 2)};
        case 11: return Renovate{house};
        case 12: return AddSuitors{someone(), 1};
        case 13:
            return SettleHouseFight{campaign.houseFights.empty() ? HouseFightId() : campaign.houseFights.front().id,
                                    random.pick(allOf<FightIssue>())};
        default: break;
        }
        const Match match =
            campaign.family.matches.empty() ? Match{someone(), someone()} : random.pick(campaign.family.matches);
        if (random.chance(0.3)) {
            return match.stage == Stage::Courting ? CampaignStep(Woo{match.a, match.b}) : HoldWedding{match.a, match.b};
        }
        std::vector<MatchAction> next;
        std::ranges::copy_if(allOf<MatchAction>(), std::back_inserter(next), [&](MatchAction action) {
            return action != MatchAction::End && isNextFor(action, &match);
        });
        return MatchStep{random.pick(next), match.a, match.b, random.between(0, 300)};
    }

    /// Calls `check(before, after)` for each step that goes through.
    template <class Check> static void forRandomSteps(int seeds, const Check& check) {
        for (int seed = 1; seed <= seeds && !QTest::currentTestFailed(); ++seed) {
            Random random{static_cast<std::uint64_t>(seed)};
            Town town = Town(random.next())
                            .take(SetCampaignOptions{.events = true})
                            .take(houseOf("town-house", "noble", random.between(0, 12)));
            for (int person = 0; person < 6; ++person) {
                town.take(personOf("P" + std::to_string(person), random.between(15, 24)));
            }
            for (int count = 0; count < 150 && !QTest::currentTestFailed(); ++count) {
                const Campaign before = town.campaign();
                if (town.answer(anyStep(before, random)) == "ok") {
                    check(before, town.campaign());
                }
            }
        }
    }

private slots:
    static void moneyIsConservedAndScoresStayInRange() {
        forRandomSteps(30, [](const Campaign& /*before*/, const Campaign& after) {
            const House& house = after.houses.front();
            QCOMPARE(ledgerSum(house), house.treasury);
            QVERIFY(house.treasury >= Money{});
            std::vector<int> scores{house.quality, house.condition};
            std::ranges::copy(measuresOf(house, household()).values, std::back_inserter(scores));
            std::ranges::transform(after.family.matches, std::back_inserter(scores), &Match::satisfaction);
            QVERIFY(std::ranges::min(scores) >= 0 && std::ranges::max(scores) <= 100);
        });
    }

    static void aFoldedLedgerStillAddsUp() {
        PutHouse step = houseOf("family-house", "burgher", 2, 7);
        step.income = whole<Money>(45);
        Town town = Town().take(step);
        Town inParts = town;
        const House& house = homeIn(town.take(PassDays{36'000}));
        QCOMPARE(std::ssize(house.ledger), household().ledgerLength);
        QCOMPARE(ledgerSum(house), whole<Money>(7 + (1200 * (45 - 40))));
        QVERIFY(inParts.take(PassDays{11'111}).take(PassDays{24'889}).campaign() == town.campaign());
    }

    static void sixtyDaysEqualTwiceThirtyAcrossASave() {
        int visits = 0;
        forRandomSteps(12, [&](const Campaign& /*before*/, const Campaign& after) {
            if (++visits % 8 == 0) {
                Town halves(readCampaign(writeCampaign(Town(after).take(PassDays{30}).campaign())).value());
                QVERIFY(halves.take(PassDays{30}).campaign() == Town(after).take(PassDays{60}).campaign());
            }
        });
    }

    static void noRelationshipStepHappensBelowALimit() {
        const std::map<Occasion, AgeLimit> limitOf{
            {Occasion::Proposed, AgeLimit::Courtship},      {Occasion::Courting, AgeLimit::Courtship},
            {Occasion::MatchArranged, AgeLimit::Courtship}, {Occasion::Engaged, AgeLimit::Courtship},
            {Occasion::FeastOrdered, AgeLimit::Wedding},    {Occasion::Married, AgeLimit::Wedding},
            {Occasion::MarriedByDecree, AgeLimit::Wedding}, {Occasion::Born, AgeLimit::Children},
            {Occasion::BornByDecree, AgeLimit::Children}};
        std::set<Occasion> seen;
        forRandomSteps(60, [&](const Campaign& before, const Campaign& after) {
            const SharedList<Person>& people = after.family.people;
            for (const ChronicleEntry& entry :
                 std::ranges::subrange(after.chronicle.begin() + std::ssize(before.chronicle), after.chronicle.end())) {
                if (limitOf.contains(entry.occasion)) {
                    seen.insert(entry.occasion);
                    for (const std::string& name : {entry.who, entry.other}) {
                        QVERIFY(findBy(people, &Person::name, name)->ageOn(entry.day, 360) >=
                                std::max(18, before.family.ownLimits[limitOf.at(entry.occasion)]));
                    }
                }
            }
            for (const Match& match : after.family.matches) {
                QVERIFY(std::ranges::none_of(people, [&](const Person& each) {
                    return match.involves(each.id) && each.ageOn(after.day, 360) < 18;
                }));
            }
        });
        QCOMPARE(seen.size(), limitOf.size());
    }
};

const bool isHouseholdPropertiesTestRegistered = registerTest<HouseholdPropertiesTest>();

} // namespace heldenhaus::tests

#include "household_properties_test.moc"
