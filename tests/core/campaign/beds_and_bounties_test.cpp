#include "core/bundled/bundled.h"
#include "tests/core/campaign/town.h"

namespace heldenhaus::tests {

class BedsAndBountiesTest : public QObject {
    Q_OBJECT

    static Town withFullInn() {
        Town town;
        town.build("Inn", "inn");
        for (const char* name : {"A", "B", "C"}) {
            town.recruit(name).lodge(name, "Inn");
        }
        return town;
    }

    /// In coins, for the first bounty; -1 if no reward would do.
    static double rewardToWin(const Town& town, const std::string& name) {
        return inWholes(winningReward(town.who(name), town.campaign().bounties.at(0), openBounties(town.campaign()),
                                      builtInTownRules())
                            .value_or(whole<Money>(-1)));
    }

private slots:
    static void aBuildingSleepsThree() {
        Town town = withFullInn();
        town.recruit("D").take(settingHp("D", 10));
        QCOMPARE(town.answer(R"({"do": "lodge", "who": "D", "building": "Inn"})"), "no_free_bed");
        QCOMPARE(town.lodgers(), QStringList({"A", "B", "C"}));
        QCOMPARE(town.state("A"), "lodging");
    }

    static void anotherClassHasNoBed() {
        Town town;
        town.build("Tower", "mage-tower").recruit("Ulf").take(settingHp("Ulf", 10));
        QCOMPARE(town.answer(Lodge{AdventurerId("Ulf"), BuildingId("Tower")}), "not_welcome");
        QCOMPARE(town.take(PassDays{1}).lodgers(), QStringList());
    }

    static void aDestroyedBuildingReleasesItsLodgers() {
        Town town = withFullInn();
        QCOMPARE(town.answer(R"({"do": "destroy_building", "name": "Inn"})"), "ok");
        QCOMPARE(town.lodgers(), QStringList());
        QCOMPARE(town.state("A"), "idle");
        QCOMPARE(town.who("A").hp, 10);
    }

    static void lodgersHealATenthADayAndLeaveWhenWhole() {
        Town town = withFullInn();
        QCOMPARE(town.take(PassDays{8}).who("A").hp, 90);
        QCOMPARE(town.state("A"), "lodging");
        QCOMPARE(town.take(PassDays{1}).who("A").hp, 100);
        QCOMPARE(town.lodgers(), QStringList());
    }

    static void onlyThoseBelowFortyPercentSeekABed() {
        Town town;
        town.build("Barracks", "barracks").recruit("Ulf").recruit("Kai");
        town.take(settingHp("Ulf", 40)).take(settingHp("Kai", 39)).take(PassDays{1});
        QCOMPARE(town.lodgers(), QStringList{"Kai"});
    }

    static void attraction() {
        Town town;
        town.recruit("Ulf").recruit("Kai").take(settingHp("Kai", 39));
        const auto total = [&](const char* name, BountyKind kind) {
            return attractionOf(town.who(name), bountyFor("Wolves", 200, kind), builtInTownRules()).total();
        };
        QCOMPARE(total("Ulf", BountyKind::Hunt), 1.0);
        QCOMPARE(total("Ulf", BountyKind::Explore), 1.06);
        QVERIFY(qFuzzyIsNull(total("Kai", BountyKind::Hunt)));
    }

    static void theMostAttractiveBountyIsTaken() {
        Town town;
        town.recruit("Gus", "guard").recruit("Bo", "builder").recruit("Ulf");
        town.take(PutBounty{bountyFor("Wolves", 200)}).take(PutBounty{bountyFor("Cave", 200, BountyKind::Explore)});
        town.take(PassDays{1});
        QCOMPARE(town.state("Ulf"), "moving_to_bounty");
        QVERIFY(town.who("Ulf").errand.bounty == town.campaign().bounties.at(1).id);
        QVERIFY(takerOf(town.campaign(), town.campaign().bounties.at(0).id) == nullptr);
    }

    static void exploringGivesItsXpAndReward() {
        Bounty safe = bountyFor("Cave", 200, BountyKind::Explore);
        safe.danger = 0;
        Town town;
        town.recruit("Ulf").take(PutBounty{safe}).take(PassDays{30});
        QCOMPARE(town.who("Ulf").xp, 15);
        QCOMPARE(inWholes(town.who("Ulf").gold), 200.0);
        QVERIFY(town.campaign().bounties.empty());
    }

    static void theWinningRewardIsTheSmallest() {
        // The other terms cancel out, so the attraction is the reward / 200, which must be above 0.1.
        Town town;
        town.recruit("Ulf").recruit("Gus", "guard").take(PutBounty{bountyFor("Wolves", 20)});
        QCOMPARE(rewardToWin(town, "Ulf"), 21.0);
        QCOMPARE(Town(town).take(PassDays{1}).state("Ulf"), "idle");
        QCOMPARE(Town(town).take(PutBounty{bountyFor("Rats", 21)}).take(PassDays{1}).state("Ulf"), "moving_to_bounty");
        QCOMPARE(rewardToWin(town, "Gus"), -1.0);

        // Of equals, the earlier one wins.
        town.take(PutBounty{bountyFor("Cave", 200, BountyKind::Explore)});
        QCOMPARE(rewardToWin(town, "Ulf"), 212.0);
        QCOMPARE(town.answer(R"({"do": "edit_adventurer", "who": "Ulf", "personality": {"greed": 0}})"), "ok");
        QCOMPARE(rewardToWin(town, "Ulf"), -1.0);
    }
};

const bool isBedsAndBountiesTestRegistered = registerTest<BedsAndBountiesTest>();

} // namespace heldenhaus::tests

#include "beds_and_bounties_test.moc"
