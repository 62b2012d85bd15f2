#include "core/campaign/campaign_difference.h"
#include "tests/core/household/home.h"

namespace heldenhaus::tests {

class DifferenceTest : public QObject {
    Q_OBJECT

    /// Many are refused.
    static CampaignStep anyStep(const Campaign& campaign, Random& random) {
        const auto idIn = [&](const auto& list) {
            return list.empty() ? decltype(list.front().id)("none") : random.pick(list).id;
        };
        const std::vector<CampaignStep> steps{
            PassDays{1},
            PassDays{30},
            PassDays{random.between(0, 400)},
            houseOf("manor", "noble", random.between(0, 9)),
            RemoveHouse{idIn(campaign.houses)},
            BookEntry{idIn(campaign.houses), whole<Money>(5), 1, "Gift"},
            PutNotable{.house = idIn(campaign.houses), .name = "Jost"},
            Recruit{.vocation = ClassId("mage"), .count = 2},
            DismissAdventurer{idIn(campaign.adventurers)},
            PutBounty{bountyFor("Wolves", 300)},
            RemoveBounty{idIn(campaign.bounties)},
            AddBuilding{"Inn", BuildingTypeId("inn")},
            RemoveBuilding{idIn(campaign.buildings)},
            PutPerson{.name = "Eve", .age = 20},
            RemovePerson{idIn(campaign.family.people)},
            MatchStep{MatchAction::AddMarriage, idIn(campaign.family.people), idIn(campaign.family.people)},
            SetParty{{{.name = "Guard", .count = random.between(1, 9)}}},
            SetCampaignOptions{.allowsDeath = random.chance(0.5)},
            AdoptTownRules{random.chance(0.8) ? shortRecords() : SharedTownRules()},
        };
        return random.pick(steps);
    }

    static const SharedTownRules& shortRecords() {
        static const SharedTownRules rules = changedRules([](TownRules& own) {
            own.chronicleLength = 100;
            own.household.ledgerLength = 9;
            own.household.historyLength = 4;
        });
        return rules;
    }

private slots:
    static void anyTwoListsTurnIntoEachOther() {
        Random random{1};
        const auto anyList = [&] {
            std::vector<LedgerEntry> list(static_cast<std::size_t>(random.between(0, 7)));
            for (LedgerEntry& entry : list) {
                entry = {.day = random.between(0, 3), .reason = random.chance(0.5) ? "a" : "b"};
            }
            return list;
        };
        for (int round = 0; round < 2000; ++round) {
            const auto first = anyList();
            const auto second = anyList();
            auto list = first;
            ListDifference difference(list, second);
            for (const auto* expected : {&second, &first, &second}) {
                difference.exchange(list);
                QVERIFY(list == *expected);
            }
        }
    }

    static void undoAndRedoRestoreExactly() {
        for (std::uint64_t seed = 1; seed <= 8; ++seed) {
            Random random{seed};
            Campaign campaign = Town(busyCampaign()).take(AdoptTownRules{shortRecords()}).campaign();
            std::vector<Campaign> states{campaign};
            std::vector<CampaignDifference> steps;
            std::size_t done = 0;
            for (int turn = 0; turn < 200; ++turn) {
                const int choice = random.between(0, 9);
                if (choice < 3 && done > 0) {
                    steps[--done].exchange(campaign);
                } else if (choice < 6 && done < steps.size()) {
                    steps[done++].exchange(campaign);
                } else if (const auto changed = heldenhaus::apply(campaign, anyStep(campaign, random), builtInLibrary(),
                                                                  Confirmed::Yes)) {
                    steps.erase(steps.begin() + static_cast<std::ptrdiff_t>(done), steps.end());
                    states.resize(++done);
                    states.push_back(*changed);
                    steps.emplace_back(campaign, *changed);
                }
                QVERIFY(campaign == states[done]);
            }
            QVERIFY(done > 30);
            while (done > 0) {
                steps[--done].exchange(campaign);
                QVERIFY(campaign == states[done]);
            }
        }
    }

    static void aStepHoldsOnlyWhatItChanged() {
        constexpr std::size_t houses = 10;
        PutHouse manor = houseOf("manor", "noble", 6);
        manor.income = whole<Money>(200);
        Town town = Town().take(SetCampaignOptions{.events = true});
        for (std::size_t count = 0; count < houses; ++count) {
            town.take(manor);
        }
        // Nothing is left to decide on the quiet day that follows.
        Campaign campaign =
            town.take(PassDays{14'400}).take(SetCampaignOptions{.events = false}).take(PassDays{720}).campaign();
        QCOMPARE(std::ssize(campaign.houses.back().ledger), campaign.rules->household.ledgerLength);
        QCOMPARE_GE(std::ssize(campaign.chronicle), campaign.rules->chronicleLength);
        const auto heldAfter = [&](const CampaignStep& step) {
            return CampaignDifference(campaign, town.take(step).campaign()).elementsHeld();
        };
        QCOMPARE(heldAfter(PassDays{1}), 0U);
        QCOMPARE(heldAfter(HireServants{campaign.houses[4].id}), 1U);
        // For each house: itself, four ledger entries, a month's record and at most one line of the chronicle.
        QVERIFY(heldAfter(PassDays{30}) <= 7 * houses);
        QCOMPARE(heldAfter(RemoveHouse{campaign.houses[0].id}), 1U);
    }
};

const bool isDifferenceTestRegistered = registerTest<DifferenceTest>();

} // namespace heldenhaus::tests

#include "difference_test.moc"
