#include "tests/core/fight/duels.h"
#include "tests/test_registry.h"
#include "tests/ui/support/driver.h"
#include "tests/ui/support/fixtures.h"
#include "ui/campaign/common/party_members.h"
#include "ui/campaign/fight/order_list.h"
#include "ui/campaign/fight/players_window.h"
#include "ui/campaign/fight/table_options.h"
#include "ui/documents/campaign_controller.h"
#include "ui/wording/numbers.h"

#include <QScrollBar>
#include <QSpinBox>
#include <QTest>

namespace heldenhaus::tests {

class TrackerPageTest : public QObject {
    Q_OBJECT

    static const Campaign& campaignIn(const App& app) { return app.workspace().campaign().campaign(); }
    static TrackedFight fightIn(const App& app) { return campaignIn(app).fight.value_or(TrackedFight()); }

    /// Mara has a king, and the foes a five.
    static void startAgainst(App& app, const Lineup& foes, const TableHabits& habits = {}) {
        joinParty(app.workspace(),
                  {written(app.path("mara.hero"), mageOf({"protection"}, {naming("Mara")}).character())}, nullptr);
        CampaignController controller(app.workspace().campaign(), nullptr);
        controller.perform(PutEncounter{{.name = "Lane", .members = foes}});
        controller.perform(StartFight{
            EncounterId("Lane"), partyOf(app.workspace()), {.cards = {{{0, ActionCard{47}}, {1, ActionCard{12}}}}}});
        controller.perform(SetTable{.habits = habits});
        app.command("Encounters");
        app.window().activateWindow();
        settle();
    }

    static Lineup bandits() { return {{.who = swordsman(false, 0, {naming("Bandit")}), .count = 2}}; }

    static void press(int key) {
        QTest::keyClick(QApplication::focusWidget(), static_cast<Qt::Key>(key));
        settle();
    }

    static void clickSeat(const App& app, int row) {
        const auto& order = shown<OrderList>(app.window(), "Order of play");
        QTest::mouseClick(order.viewport(), Qt::LeftButton, {},
                          order.visualItemRect(order.item(row)).topLeft() + QPoint(60, 5));
        settle();
    }

    static Answer totalOf(const QString& total, const QStringList& words) {
        return [=](QDialog& dialog) {
            type(dialog, "Total", total);
            pressing("OK", words)(dialog);
        };
    }

private slots:
    static void typedDamageGoesToWhoeverWasClicked() {
        App app;
        startAgainst(app, bandits());
        clickSeat(app, 0);
        VERIFY_CONTAINS(textIn(app.window()), "→ Mara (Parry");
        clickSeat(app, 1);
        type(app.window(), "Damage from the table", "13");
        click(app.window(), "Apply");
        QVERIFY(!fightIn(app).stands(1) && fightIn(app).stands(2) && fightIn(app).pending.empty());
        VERIFY_CONTAINS(textIn(app.window()), "Target: Bandit 2");
        app.command("Undo");
        QVERIFY(fightIn(app).stands(1));
    }

    static void aLetterWorksFromAFieldForNumbers() {
        App app;
        startAgainst(app, bandits());
        shown<QSpinBox>(app.window(), "Damage from the table").setFocus();
        press(Qt::Key_N);
        QCOMPARE(fightIn(app).acting(), 1);
    }

    static void thePlayersTotalsAreAskedForBesideTheTargetsNumbers() {
        App app;
        startAgainst(app, bandits(), {.rollsOwnDice = {{true, false}}});
        clickChip(app.window(), "Circumstances", "+2");
        app.expect(totalOf("3", {"Bandit 1", "Parry", "Toughness", "Gang Up"}));
        press(Qt::Key_1);
        app.expect(totalOf("6", {"Mara, Blade"}));
        app.expect(totalOf("11", {"Mara, Damage"}));
        clickChip(app.window(), "To decide", "Mara, Blade");
        QVERIFY(!fightIn(app).stands(1) && fightIn(app).at(0).vitals.bennies == 2);
    }

    static void aPowerBecomesAMarker() {
        App app;
        startAgainst(app, bandits(), {.rollsOwnDice = {{true, false}}});
        app.expect([](QDialog& dialog) {
            clickChip(dialog, "Choices", "+1 PP: More Armor");
            pressing("Cast", {"2 of 60 PP"})(dialog);
        });
        app.expect(totalOf("5", {}));
        clickChip(app.window(), "Other actions", "Protection");
        QVERIFY(chipsIn(app.window(), "Acts").contains("Protection +4, 5 rounds"));
    }

    static void aRuleCanBeOverruled() {
        App app;
        startAgainst(app, bandits());
        clickChip(app.window(), "Acts", "Shaken");
        app.expect(pressing("Allow it anyway", {"cannot act"}));
        press(Qt::Key_1);
        QCOMPARE(lastNote(fightIn(app), Deed::Attack).who, 0);
    }

    static void realCardsAreAskedForEachRound() {
        App app;
        startAgainst(app, bandits(), {.dealsOwnCards = true});
        press(Qt::Key_N);
        press(Qt::Key_N);
        app.expect([](QDialog& dialog) {
            clickChip(dialog, "Action Cards", "3♥");
            clickChip(dialog, "Action Cards", "A♣");
        });
        press(Qt::Key_N);
        QVERIFY(fightIn(app).acting() == 1 && fightIn(app).at(0).card == parseCard("3H"));
    }

    static void aGhostIsOfferedTheKindThatHarmsIt() {
        App app;
        startAgainst(app, {{.who = swordsman(false, 0, {ability("ethereal")})}});
        type(app.window(), "Damage from the table", "12");
        click(app.window(), "Apply");
        QVERIFY(fightIn(app).stands(1));
        choose(app.window(), "Kind of damage", "magic");
        type(app.window(), "Damage from the table", "12");
        click(app.window(), "Apply");
        QVERIFY(!fightIn(app).stands(1));
    }

    static void afterwardsLootAndInjuriesReachTheCharacterButWoundsDoNot() {
        App app;
        startAgainst(app, {{.who = swordsman(false, 0, {AddItem{ItemId("bow")}})}});
        const QByteArray file = bytesOf(app.path("mara.hero"));
        CampaignController controller(app.workspace().campaign(), nullptr);
        controller.perform(ActInFight{SetCounter{0, Counter::Wounds, 4}});
        controller.perform(ActInFight{RollToSurvive{0, 10}, {.rolls = {{.totals = {2}}}}});
        controller.perform(ActInFight{EnterDamage{1, 20}});
        app.expect(filling({{"Bow", "Mara"}, {"Outcome", "The heroes have won."}}, {}));
        clickChip(app.window(), "To decide", "End the fight…");
        const Character& mara = app.workspace().documents().front()->character();
        QVERIFY(findBy(mara.gear, &Possession::item, ItemId("bow")) != nullptr &&
                mara.abilities.back().name.en == "Lame leg");
        QVERIFY(!campaignIn(app).fight && campaignIn(app).party.front().state.injuries.empty());
        VERIFY_CONTAINS(toQString(campaignIn(app).chronicle.back().log), "20 damage to");
        QVERIFY(bytesOf(app.path("mara.hero")).contains("Lame leg") && !file.contains("Lame leg"));
        clickChip(app.window(), "The heroes’ state", "Wounds 1");
        QCOMPARE(campaignIn(app).party.front().state.wounds, 1);
    }

    static void lootedArrowsAreTheSettingsOwnAndLackThoseThatWereShot() {
        App app;
        const Setting& core = *builtInLibrary().find(SettingId("core"));
        const Item& arrows = *core.items.find(ItemId("arrows-20"));
        startAgainst(app, {{.who = swordsman(false, 0, {AddItem{ItemId("bow")}, AddItem{arrows.id}})}});
        CampaignController controller(app.workspace().campaign(), nullptr);
        controller.perform(ActInFight{NextTurn()});
        controller.perform(ActInFight{RollAttack{.who = 1, .strike = 1}, {.rolls = {{.totals = {2}}}}});
        controller.perform(ActInFight{EnterDamage{1, 20}});
        app.expect(filling({{withDetail(localised(arrows.name), "1 used"), "Mara"}}, {}));
        clickChip(app.window(), "To decide", "End the fight…");
        const Character& mara = app.workspace().documents().front()->character();
        QVERIFY(findBy(mara.gear, &Possession::item, arrows.id) != nullptr &&
                *mara.rules.items.find(arrows.id) == arrows);
        QVERIFY(campaignIn(app).party.front().state.used == std::vector<Store>({{arrows.id, 1}}));
    }

    static void aFightPrintsWithItsStateAndItsLog() {
        App app;
        startAgainst(app, bandits());
        CampaignController controller(app.workspace().campaign(), nullptr);
        controller.perform(ActInFight{SetCounter{0, Counter::Wounds, 2}});
        controller.perform(ActInFight{EnterDamage{1, 20}});
        app.expect(choosingFile(app.path("fight.pdf")));
        app.command("Export as PDF…");
        const QString text = pdfText(app.path("fight.pdf")).simplified();
        for (const char* expected : {"Round 1", "Wounds 2", "Bandit 2", "20 damage to Bandit 1"}) {
            VERIFY_CONTAINS(text, expected);
        }
    }

    static void twelveFitASmallScreenAndLongNotesScroll() {
        App app;
        std::string notes;
        for (int line = 0; line < 60; ++line) {
            notes += "A line\n";
        }
        startAgainst(app, {{.who = swordsman(true), .count = 11, .notes = notes}});
        app.window().resize(1366, 700);
        press(Qt::Key_N);
        QCOMPARE(app.window().height(), 700);
        QCOMPARE(shown<OrderList>(app.window(), "Order of play").verticalScrollBar()->maximum(), 0);
    }

    static void thePlayersWindowFollowsWithoutTheFoesNumbers() {
        App app;
        startAgainst(app, {{.who = swordsman(true, 0, {naming("Boss")})}});
        PlayersWindow window(app.workspace().campaign(), nullptr);
        window.setAttribute(Qt::WA_DeleteOnClose, false);
        window.show();
        for (const int who : {0, 1}) {
            CampaignController(app.workspace().campaign(), nullptr)
                .perform(ActInFight{SetCounter{who, Counter::Wounds, 2}});
        }
        const auto& order = shown<OrderList>(window, "Order of play");
        QCOMPARE(order.item(0)->text(), "Mara, K♠, 2 Wounds");
        QCOMPARE(order.item(1)->text(), "Boss, 5♣");
    }

    static void cancellingHidesWhatWasJustRevealed() {
        App app;
        CampaignController controller(app.workspace().campaign(), nullptr);
        controller.perform(PutPlace{.name = "Inn", .blueprint = BlueprintId("inn")});
        const Place inn = campaignIn(app).places.front();
        const Lineup members = against(swordsman(true), 1, swordsman(false), 1);
        controller.perform(
            PutEncounter{{.name = "Brawl", .members = members, .plan = inn.id, .space = inn.plan->spaces.front().id}});
        controller.perform(StartFight{.encounter = EncounterId("Brawl")});
        for (const auto& [answer, revealed] : {std::pair("Cancel", 1U), {"OK", 2U}}) {
            app.expect([answer](QDialog& dialog) {
                shown<QListWidget>(dialog, "Inn").item(0)->setCheckState(Qt::Checked);

                click(dialog, answer);
            });
            askToReveal(controller, &app.window());
            QCOMPARE(fightIn(app).revealed.size(), revealed);
        }
    }

    static void theCampaignComesBackAtTheNextStart() {
        App app;
        app.window().openAtStart({});
        startAgainst(app, bandits());
        QVERIFY(app.workspace().campaign().saveAs(app.path("a.campaign")));
        const TrackedFight fight = fightIn(app);
        app.restart();
        app.window().openAtStart({});
        QVERIFY(fightIn(app) == fight);
    }
};

const bool isTrackerPageTestRegistered = registerTest<TrackerPageTest>();

} // namespace heldenhaus::tests

#include "tracker_page_test.moc"
