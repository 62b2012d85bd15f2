#include "core/bundled/bundled.h"
#include "core/campaign/house/courtship.h"
#include "core/files/campaign/campaign_file.h"
#include "core/files/setting_file.h"
#include "core/household/family_tree.h"
#include "tests/core/household/home.h"
#include "tests/test_registry.h"

namespace heldenhaus::tests {

class FamilyTest : public QObject {
    Q_OBJECT
    using enum MatchAction;

    static Stage stageIn(const Town& town) { return town.campaign().family.matches.front().stage; }
    static std::ptrdiff_t peopleIn(const Town& town) { return std::ssize(town.campaign().family.people); }
    static SetAgeLimits limits(int courtship, int wedding, int children) { return {{{courtship, wedding, children}}}; }

    /// Gran has Ma and Aunt; Ma has Ada and Ben, and Aunt has Cousin, who has Far.
    static Town clan() {
        return Town()
            .take(houseOf("manor", "noble", 6))
            .take(personOf("Gran", 90))
            .take(personOf("Ma", 60, {"Gran"}))
            .take(personOf("Aunt", 66, {"Gran"}))
            .take(personOf("Ada", 25, {"Ma"}))
            .take(personOf("Ben", 28, {"Ma"}))
            .take(personOf("Cousin", 44, {"Aunt"}))
            .take(personOf("Far", 24, {"Cousin"}))
            .take(personOf("Stranger", 30))
            .take(personOf("Pupil", 17));
    }

private slots:
    static void courtingTakesThreeStepsAndTheFeastADay() {
        Town town = homeWith(25, 25).take(between(Propose));
        QCOMPARE(town.answer(between(Court)), "wrong_stage");
        town.take(between(Accept)).take(between(Court)).take(between(Court, "Ben", "Ada"));
        QCOMPARE(town.answer(between(OrderFeast)), "wrong_stage");
        QCOMPARE(stageIn(town.take(between(Court)).take(between(OrderFeast))), Stage::Engaged);
        QCOMPARE(stageIn(town.take(PassDays{1})), Stage::Married);
    }

    static void nothingBeginsBelowTheLimitAndTheRefusalSaysFromWhen() {
        Town town = homeWith(30, 17);
        for (const MatchAction action : {Propose, Arrange, AddMarriage}) {
            QCOMPARE(town.answer(between(action)), "too_young");
            QCOMPARE(town.answer(between(action, "Ben", "Ada")), "too_young");
            QCOMPARE(town.lastObjection().fromDay, 360);
        }
        QCOMPARE(town.take(PassDays{359}).answer(between(Propose)), "too_young");
        QCOMPARE(town.take(PassDays{1}).answer(between(Propose)), "ok");
    }

    static void aRaisedLimitHoldsUpEachStep() {
        Town town = homeWith(20, 30).take(between(Propose)).take(limits(21, 18, 18));
        QCOMPARE(town.answer(between(Accept)), "too_young");
        town.take(limits(18, 18, 18))
            .take(between(Arrange))
            .take(between(Court))
            .take(between(OrderFeast))
            .take(limits(18, 21, 18));
        QCOMPARE(town.answer(between(ForceWedding)), "too_young");
        QCOMPARE(stageIn(town.take(PassDays{359})), Stage::Engaged);
        QCOMPARE(stageIn(town.take(PassDays{1})), Stage::Married);
        town.take(MatchStep{PlanBirth, PersonId("Ada"), PersonId("Ben"), 10}).take(limits(30, 30, 22));
        QCOMPARE(town.answer(between(ForceBirth)), "too_young");
        QCOMPARE(peopleIn(town.take(PassDays{359})), 2);
        QCOMPARE(peopleIn(town.take(PassDays{1})), 3);
        QCOMPARE(stageIn(town), Stage::Married);
    }

    static void noRouteLowersALimit() {
        Town town = homeWith(30, 30).take(between(AddMarriage));
        QCOMPARE(town.answer(limits(18, 17, 18)), "out_of_range");
        QCOMPARE(town.answer(PutPerson{.person = PersonId("Ben"), .age = 17}), "match_needs_adults");
        QCOMPARE(town.answer(personOf("Kid", 13, {"Ada"})), "parent_too_young");
        Campaign edited = town.campaign();
        edited.family.ownLimits[AgeLimit::Wedding] = 17;
        QCOMPARE(readCampaign(writeCampaign(edited)).error().place, "wedding_age");
        edited = town.campaign();
        edited.family.people.edit(edited.family.people.size() - 1).born = -17 * 360;
        QCOMPARE(readCampaign(writeCampaign(edited)).error().place, "matches[1]");
        QCOMPARE(
            readSetting(
                R"({"format": "heldenhaus-setting", "version": 1, "id": "low", "name": "Low", "extends": "core", "constants": {"courtship_age": 17}})")
                .error()
                .problem,
            ReadProblem::OutOfRange);
    }

    static void aSettingsLimitHoldsEvenWhileItIsMissing() {
        Setting elven = builtIn("heldenhaus");
        elven.constants.courtshipAge = 50;
        Town town = homeWith(30, 30);
        town.use(&elven);
        QCOMPARE(town.answer(between(Propose)), "too_young");
        QCOMPARE(town.answer(limits(49, 18, 18)), "out_of_range");
        town.take(PassDays{1}).use(nullptr);
        QCOMPARE(town.answer(between(Propose)), "too_young");
    }

    static void onlyUnattachedAdultsWhoAreNoCloseKinAreSuggested() {
        Town town = clan();
        const auto suggested = [&] {
            QStringList names;
            const Courtship courtship(town.campaign(), builtInTownRules(), nullptr);
            for (const Person* each :
                 courtship.suggestionsFor(*findBy(town.campaign().family.people, &Person::name, "Ada"), 9)) {
                names << text(each->name);
            }
            return names;
        };
        QCOMPARE(suggested(), QStringList({"Far", "Stranger"}));
        QCOMPARE(town.answer(between(Propose, "Gran", "Far")), "close_kin");
        town.take(between(Propose, "Ada", "Stranger")).take(between(Arrange, "Ben", "Stranger"));
        QCOMPARE(suggested(), QStringList({"Far"}));
        QCOMPARE(town.answer(between(Accept, "Ada", "Stranger")), "wrong_stage");
        QCOMPARE(town.answer(PutPerson{.person = PersonId("Stranger"), .parents = {{PersonId("Ma")}}}), "close_kin");
    }

    static void theChronicleMarksWhatWasForced() {
        Town town = homeWith(25, 25).take(between(Arrange));
        QCOMPARE(town.take(between(ForceWedding)).campaign().chronicle.back().occasion, Occasion::MarriedByDecree);
        QCOMPARE(town.take(between(ForceBirth)).campaign().chronicle.back().occasion, Occasion::BornByDecree);
        QCOMPARE(town.campaign().family.people.back().parents.size(), 2U);
    }

    static void childrenComeByChanceOnlyWithEvents() {
        Town town = homeWith(20, 20).take(between(AddMarriage));
        QCOMPARE(peopleIn(town.take(PassDays{3600})), 2);
        QVERIFY(peopleIn(town.take(SetCampaignOptions{.events = true}).take(PassDays{3600})) > 2);
    }

    static void satisfactionFollowsComfortByTwoAMonth() {
        Town town =
            homeWith(25, 25).take(between(AddMarriage)).take(PutHouse{.house = HouseId("Home"), .quality = 100});
        QCOMPARE(town.take(PassDays{90}).campaign().family.matches.front().satisfaction, 56);
    }

    static void anEditKeepsTheBirthday() {
        Town town = homeWith(25, 25).take(PassDays{100}).take(PutPerson{.person = PersonId("Ada"), .name = "Ida"});
        QCOMPARE(town.campaign().family.people.front().born, -25 * 360);
        town.take(PutPerson{.person = PersonId("Ida"), .age = 40, .birthMonth = 12, .birthDay = 30});
        QCOMPARE(town.campaign().family.people.front().born, (-40 * 360) - 1);
    }

    static void theTreePutsChildrenBelowParentsWithoutOverlap() {
        const Town town =
            clan().take(between(AddMarriage, "Ada", "Stranger")).take(between(ForceBirth, "Ada", "Stranger"));
        const Family& family = town.campaign().family;
        const std::vector<TreePlace> places = familyTree(family, Kinship(family, household()), homeIn(town).id);
        QCOMPARE(places.size(), family.people.size());
        for (const TreePlace& one : places) {
            for (const TreePlace& other : places) {
                QVERIFY(&one == &other || one.row != other.row || std::abs(one.column - other.column) >= 1);
                QVERIFY(!contains(one.person->parents, other.person->id) || one.row > other.row);
            }
        }
    }
};

const bool isFamilyTestRegistered = registerTest<FamilyTest>();

} // namespace heldenhaus::tests

#include "family_test.moc"
