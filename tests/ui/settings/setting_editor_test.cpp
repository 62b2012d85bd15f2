#include "core/base/algorithms.h"
#include "tests/ui/support/driver.h"

#include <QListWidget>

namespace heldenhaus::tests {
namespace {

void inSettings(App& app, Answer work) {
    app.expect([work = std::move(work)](QDialog& dialog) {
        work(dialog);
        click(dialog, "Close");
    });
    app.command("Settings and own content…");
}

void addEntryWithBonus(App& app, const QDialog& editor, const QString& name, const QString& stat) {
    app.expect([&](QDialog& form) {
        type(form, "Name", name);
        app.expect([&](QDialog& effect) {
            choose(effect, "Value", stat);
            type(effect, "By", "1");
            click(effect, "OK");
        });
        click(form, "Add to: Effects");
        click(form, "OK");
    });
    click(editor, "Add…");
}

void changeConstant(App& app, const QDialog& editor, const QString& label, const QString& value) {
    clickRow(editor, "Sections", "Rules and numbers");
    app.expect([&](QDialog& form) {
        type(form, label, value);
        click(form, "OK");
    });
    doubleClickRow(editor, "Constants", label);
}

void fillMarsh(App& app, const QDialog& editor) {
    app.expect([](QDialog& folk) {
        type(folk, "Name", "Frogling");
        doubleClickRow(folk, "Catalogue: Abilities", "Parry +1");
        VERIFY_CONTAINS(textIn(folk), "1 point left to spend");
        doubleClickRow(folk, "Catalogue: Abilities", "Hardy");
        VERIFY_CONTAINS(textIn(folk), "1 point above +2");
        click(folk, "OK");
    });
    click(editor, "Add…");
    QCOMPARE(rowIn(editor, "Findings", "Frogling").detail,
             "Frogling (Folk): Its abilities add up to +3, and should add up to +2.");
    clickRow(editor, "Sections", "Edges");
    addEntryWithBonus(app, editor, "Thick Skin", "Toughness");
    clickRow(editor, "Edges", "Luck");
    click(editor, "Hide");
    changeConstant(app, editor, "Skill points", "15");
    click(editor, "Save and close");
}

/// Installs a setting and returns the file of a character of it, whose Toughness is 5.
QString marshHero(App& app) {
    written(app.path("settings/marsh.setting"),
            settingFile("Marsh", R"("edges": [{"name": "Thick Skin",)"
                                 R"("effects": [{"type": "stat", "stat": "toughness", "amount": 1}]}])"));
    app.restart();
    return written(app.path("hero.hero"), built({FillSlot{{.edge = EdgePick{.edge = EdgeId("thick-skin")}}}},
                                                *app.workspace().settings().library().find(SettingId("marsh"))));
}

} // namespace

class SettingEditorTest : public QObject {
    Q_OBJECT

private slots:
    static void aCharacterIsBuiltInANewSetting() {
        App app;
        inSettings(app, [&](QDialog& settings) {
            app.expect([](QDialog& form) {
                type(form, "Name", "Marsh");
                click(form, "OK");
            });
            app.expect([&](QDialog& editor) { fillMarsh(app, editor); });
            click(settings, "New setting…");
        });
        app.restart();
        const MainWindow& window = app.window();
        app.expect([](QDialog& form) {
            choose(form, "Setting", "Marsh");
            click(form, "OK");
        });
        app.command("New character…");
        QCOMPARE(app.tile("Skill points"), "15 / 15");
        openTab(window, "Folk");
        doubleClickRow(window, "Folks", "Frogling");
        QCOMPARE(app.tile("Parry"), "3");
        openTab(window, "Hindrances");
        doubleClickRow(window, "Catalogue: Hindrances", "Curious");
        openTab(window, "Edges");
        QVERIFY(!titlesIn(window, "Catalogue: Edges").contains("Luck"));
        doubleClickRow(window, "Catalogue: Edges", "Thick Skin");
        QCOMPARE(app.tile("Toughness"), "5");
    }

    static void withoutItsSettingACharacterKeepsItsNumbers() {
        App app;
        const QString hero = marshHero(app);
        QVERIFY(QFile::remove(app.path("settings/marsh.setting")));
        app.restart();
        app.open(hero);
        QCOMPARE(app.tile("Toughness"), "5");
        VERIFY_CONTAINS(app.news(), "“Marsh” is not installed");
    }

    static void aChangedSettingCountsOnlyAfterTheUpdate() {
        App app;
        const QString hero = marshHero(app);
        inSettings(app, [&](QDialog& settings) {
            app.expect([&](QDialog& editor) {
                changeConstant(app, editor, "Base Toughness", "4");
                click(editor, "Save and close");
            });
            doubleClickRow(settings, "Settings", "Marsh");
            QCOMPARE(rowIn(settings, "Settings", "Marsh").tag, "revision 2");
        });
        app.open(hero);
        VERIFY_CONTAINS(app.news(), "“Marsh” has changed");
        app.expect(pressing("Cancel"));
        click(app.window(), "Update…");
        QCOMPARE(app.tile("Toughness"), "5");
        app.expect(pressing("Update", {"Base Toughness: 2 → 4", "Toughness: 5 → 7"}));
        click(app.window(), "Update…");
        QCOMPARE(app.tile("Toughness"), "7");
        QCOMPARE(app.news(), "");
        app.command("Undo");
        QCOMPARE(app.tile("Toughness"), "5");
        VERIFY_CONTAINS(app.news(), "“Marsh” has changed");
    }

    static void discardedChangesLeaveTheFileAlone() {
        App app;
        marshHero(app);
        const QByteArray before = bytesOf(app.path("settings/marsh.setting"));
        inSettings(app, [&](QDialog& settings) {
            app.expect([&](QDialog& editor) {
                changeConstant(app, editor, "Base Pace", "9");
                app.expect(pressing("Discard", {"Marsh"}));
                click(editor, "Close");
            });
            doubleClickRow(settings, "Settings", "Marsh");
        });
        QCOMPARE(bytesOf(app.path("settings/marsh.setting")), before);
    }

    static void anExportedSettingServesAnotherUser() {
        App app;
        const QString hero = marshHero(app);
        inSettings(app, [&](QDialog& settings) {
            clickRow(settings, "Settings", "Marsh");
            app.expect(choosingFile(app.path("gift.setting")));
            click(settings, "Export…");
        });
        QVERIFY(QFile::remove(app.path("settings/marsh.setting")));
        app.restart();
        app.open(hero);
        inSettings(app, [&](QDialog& settings) {
            app.expect(choosingFile(app.path("gift.setting")));
            click(settings, "Import…");
            QVERIFY(titlesIn(settings, "Settings").contains("Marsh"));
        });
        QVERIFY(app.document().installedSetting() != nullptr);
        QCOMPARE(app.news(), "");
    }

    static void aBrokenSettingIsNamedAndTheOthersLoad() {
        App app;
        const QString broken = written(app.path("settings/broken.setting"),
                                       settingFile("Broken", R"("edges": [{"id": "odd", "name": "Odd", "rank": 7}])"));
        marshHero(app);
        VERIFY_CONTAINS(app.news(), "broken.setting: edges[odd].rank: ");
        VERIFY_CONTAINS(app.news(), "7");
        inSettings(app, [&](QDialog& settings) {
            QVERIFY(titlesIn(settings, "Settings").contains("Marsh"));
            QCOMPARE(rowIn(settings, "Settings", QDir::toNativeSeparators(broken)).detailTone, Tone::Error);
            QVERIFY(app.workspace().settings().library().find(SettingId("broken")));
        });
    }

    static void manyEntriesAreHiddenInOneStep() {
        App app;
        marshHero(app);
        inSettings(app, [&](QDialog& settings) {
            app.expect([&](QDialog& editor) {
                clickRow(editor, "Sections", "Edges");
                type(editor, "Search in: Edges", "leadership");
                click(editor, "Select all");
                click(editor, "Hide (" + number(titlesIn(editor, "Edges").size()) + ")");
                click(editor, "Save and close");
            });
            doubleClickRow(settings, "Settings", "Marsh");
        });
        const Setting& marsh = *app.workspace().settings().library().find(SettingId("marsh"));
        QVERIFY(findBy(marsh.edges, &Edge::category, EdgeCategory::Leadership) == nullptr);
        QVERIFY(marsh.edges.share("luck"));
    }

    static void anArcaneBackgroundHasItsOwnFields() {
        App app;
        marshHero(app);
        inSettings(app, [&](QDialog& settings) {
            app.expect([&](QDialog& editor) {
                clickRow(editor, "Sections", "Edges");
                app.expect([](QDialog& form) {
                    type(form, "Name", "Bog Lore");
                    click(form, "It is an arcane background");
                    choose(form, "Arcane skill", "Faith");
                    type(form, "Powers", "4");
                    type(form, "Power points", "12");
                    shown<QListWidget>(form, "Permitted powers (none for all)")
                        .findItems("Bolt", Qt::MatchExactly)
                        .front()
                        ->setCheckState(Qt::Checked);
                    click(form, "OK");
                });
                click(editor, "Add…");
                click(editor, "Save and close");
            });
            doubleClickRow(settings, "Settings", "Marsh");
        });
        const Setting& marsh = *app.workspace().settings().library().find(SettingId("marsh"));
        const Sheet sheet = evaluate(built({FillSlot{{.edge = EdgePick{.edge = EdgeId("bog-lore")}}}}, marsh));
        QCOMPARE(sheet.derived.powerSlots.total, 4);
        QCOMPARE(sheet.derived.powerPoints.total, 12);
        QCOMPARE(marsh.edges.share("bog-lore")->permittedPowers, std::vector{PowerId("bolt")});
    }

    static void anOwnSettingKeepsAnIdThatWasBuiltInLater() {
        App app;
        written(app.path("settings/frontier.setting"), settingFile("Frontier", R"("edges": [{"name": "Trail Legs"}])"));
        app.restart();
        QCOMPARE(app.news(), "");
        QVERIFY(app.workspace().settings().library().find(SettingId("frontier"))->edges.share("trail-legs"));
        QVERIFY(!app.workspace().settings().isBuiltIn(SettingId("frontier")));
    }
};

const bool isSettingEditorRegistered = registerTest<SettingEditorTest>();

} // namespace heldenhaus::tests

#include "setting_editor_test.moc"
