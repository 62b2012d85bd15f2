#include "app/cli/command_line.h"
#include "tests/ui/support/driver.h"
#include "ui/wording/character/description.h"
#include "ui/wording/character/version_words.h"

#include <QAccessible>
#include <QCheckBox>

namespace heldenhaus::tests {

class VersionsTest : public QObject {
    Q_OBJECT

    static Character odoAfter(std::vector<Step> steps) {
        steps.insert(steps.begin(), naming("Odo"));
        return built(steps);
    }

    static QString markedAfter(const std::vector<Step>& steps) {
        return compareVersions(odoAfter({}), odoAfter(steps), usualSetting()).marked.join("; ");
    }

private slots:
    static void onlyWhatWasNotPaidForIsMarked() {
        const ItemId dagger("dagger");
        QCOMPARE(markedAfter({AddItem{.item = dagger}, raising("vigor")}), "");
        QCOMPARE(markedAfter({AddItem{.item = dagger, .price = Money()}}), "Not paid for: Dagger");
        QCOMPARE(markedAfter({AddItem{.item = dagger, .price = Money{1}}}), "Not paid for: Dagger");
        QCOMPARE(markedAfter({ChangeCash{whole<Money>(40), "Found"}, AddItem{.item = dagger}}),
                 "Cash from no sale: $40");
        QCOMPARE(markedAfter({ChangeCash{whole<Money>(-40), "Ale"}}), "");
    }

    static void theWindowAndTheCommandSayTheSameAndTheFileIsTaken() {
        App app;
        const Character fresh = odoAfter({raising("vigor"), AddItem{.item = ItemId("dagger"), .price = Money()}});
        const QString own = written(app.path("odo.hero"), odoAfter({}));
        const QString sent = written(app.path("mail/odo.hero"), fresh);
        const QStringList lines{"! Not paid for: Dagger", "Vigor: d4 → d6"};
        QString said;
        QTextStream stream(&said);
        QCOMPARE(static_cast<int>(runCommandLine({"heldenhaus-cli", "compare", own, sent}, stream, stream)), 0);
        QVERIFY2(said.startsWith(lines[0]) && said.contains(lines[1]), qPrintable(said));

        app.open(own);
        app.command("Add to the party");
        app.expect(pressing("Take this version", lines));
        app.open(sent);
        QVERIFY(characterIn(own) == fresh);
    }

    static void printingSeveralTicksWhoChanged() {
        App app(odoAfter({}));
        app.workspace().add(built({naming("Ida")}));
        app.expect([](QDialog& dialog) {
            click(dialog, "Export as PDF…");
            click(dialog, "Close");
        });
        app.expect(choosingFile(app.path("all.pdf")));
        app.command("Print several");
        VERIFY_CONTAINS(textIn(app.window()), "all.pdf");
        openTab(app.window(), "Traits");
        clickPlus(app.window(), "Attributes", "Vigor");
        app.expect([](QDialog& dialog) {
            const bool isRight =
                shown<QCheckBox>(dialog, "Ida").isChecked() && !shown<QCheckBox>(dialog, "Odo").isChecked();
            click(dialog, "Close");
            QVERIFY(isRight);
        });
        app.command("Print several");
    }

    static void aFavouriteSumsItsCostAndATemplateMarksTheName() {
        const PowerId bolt("bolt");
        const Character mage = built({SetFreeBuild{.on = true}, addingEdge("arcane-background-magic"), AddPower{bolt},
                                      SetFavourites{bolt, {{ModifierId("damage"), ModifierId("armor-piercing")}}}});
        VERIFY_CONTAINS(describe(mage, usualSetting()).powers.at(0).favourites, "4 PP in all: +d6 damage; AP 2");
        const Description risen =
            describe(odoAfter({MakeCreature{}, SetProfile{{{ProfileField::Notes, "Begs for mercy."}}},
                               AddTemplate{TemplateId("undead")}}),
                     usualSetting());
        QCOMPARE(risen.name, "Odo (Undead)");
        VERIFY_CONTAINS(risen.tactics, "neither tires nor flees");
    }

    static void aRowTellsAScreenReaderItsNewDie() {
        const App app(odoAfter({}));
        openTab(app.window(), "Traits");
        clickPlus(app.window(), "Attributes", "Agility");
        const QAccessibleInterface* list =
            QAccessible::queryAccessibleInterface(&shown<RowList>(app.window(), "Attributes"));
        VERIFY_CONTAINS(list->child(0)->text(QAccessible::Name), "Agility, d6");
    }
};

const bool isVersionsTestRegistered = registerTest<VersionsTest>();

} // namespace heldenhaus::tests

#include "versions_test.moc"
