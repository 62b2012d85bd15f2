#include "core/files/setting_file.h"
#include "tests/test_registry.h"
#include "tests/ui/support/driver.h"
#include "ui/documents/character_controller.h"
#include "ui/documents/recovery.h"
#include "ui/output/export_formats.h"
#include "ui/storage/bundled.h"

#include <QDir>

namespace heldenhaus::tests {

class NothingLostTest : public QObject {
    Q_OBJECT

    static void rename(const App& app, const std::string& name) {
        CharacterController(app.document(), nullptr).perform(naming(name));
    }

    /// In the setting editor.
    static void renameSetting(App& app, QDialog& editor, const QString& name) {
        app.expect(filling({}, {{"Name", name}}));
        click(editor, "Rename…");
    }

    static void editSetting(App& app, const Answer& inEditor) {
        app.expect([&](QDialog& list) {
            clickRow(list, "Settings", "home");
            app.expect(inEditor);
            click(list, "Edit…");
            click(list, "Close");
        });
        app.command("Settings and own");
    }

private slots:
    static void noExportReplacesADocument() {
        const QTemporaryDir folder;
        const QByteArray hero = bytesOf(written(folder.filePath("odo.hero"), built()));
        const std::map<QString, QByteArray> documents{{"odo.hero", hero},
                                                      {"odo.hero.bak", hero},
                                                      {"odo.json", hero},
                                                      {"town", QByteArray::fromStdString(writeCampaign({}))},
                                                      {"home.txt", settingFile("Home", R"("revision": 1)")},
                                                      {"torn.HERO", "{\"form"}};
        const Character caster =
            built({SetFreeBuild{.on = true}, addingEdge("arcane-background-magic"), AddPower{PowerId("bolt")}});
        const Campaign campaign = sampleCampaign(SettingStore().library());
        for (const auto& [name, bytes] : documents) {
            const QString path = written(folder.filePath(name), bytes);
            for (const ExportFormat& format : exportFormats()) {
                ExportJob job{.subjects = {ExportedCharacter{caster}}};
                if (format.contents == Contents::OneCampaign) {
                    job.subjects = {campaign};
                }
                const auto saved = format.save(path, job, Language::English);
                QVERIFY2(!saved && bytesOf(path) == bytes, qPrintable(format.key + " onto " + name));
                const bool isFolder = std::holds_alternative<MapFile>(format.writer);
                VERIFY_CONTAINS(saved.error(), isFolder ? "folder cannot be made" : "would be lost");
                // An earlier export is no document.
                QVERIFY(isFolder || format.save(folder.filePath("again"), job, Language::English).has_value());
            }
        }
    }

    static void norDoesOneFromTheWindow() {
        App app(built({naming("Odo")}));
        const QString other = written(app.path("ida.hero"), built({naming("Ida")}));
        const auto choosingAndReplacing = [&](QDialog& dialog) {
            app.expect(pressing("Yes"));
            app.expect(pressing("OK", {"ida.hero", "would be lost"}));
            choosingFile(other)(dialog);
        };
        app.expect(choosingAndReplacing);
        app.command("Export as PDF");
        written(app.path("settings/home.setting"), settingFile("Home", R"("revision": 1)"));
        app.workspace().settings().reload();
        QVERIFY(!app.workspace().settings().exportTo(SettingId("home"), other));
        QVERIFY(!saveCampaign(other, {}));
        QVERIFY(characterIn(other) == built({naming("Ida")}));
    }

    static void saveAsOntoTheOwnFileNoticesAnotherWriter() {
        App app;
        const QString path = written(app.path("odo.hero"), built({naming("First")}));
        app.open(path);
        VERIFY_CONTAINS(app.window().windowTitle(), path);
        written(path, built({naming("Theirs")}));
        app.expect([&](QDialog& dialog) {
            app.expect(pressing("Yes"));
            app.expect(pressing("Cancel", {"changed by another program"}));
            choosingFile(path)(dialog);
        });
        app.command("Save as");
        QVERIFY(characterIn(path) == built({naming("Theirs")}));
    }

    static void aFileWithALongNameSavesAgainAndAgain() {
        for (const int bytes : {244, 245, 248, 249, 250, 252, 255}) {
            const QTemporaryDir folder;
            const QString path = folder.filePath(QString(100, u'ä') + QString(bytes - 205, u'x') + ".hero");
            for (const char* name : {"One", "Two", "Three"}) {
                QVERIFY(saveArchetype(path, built({naming(name)})).has_value());
            }
            QVERIFY(characterIn(path) == built({naming("Three")}));
            QVERIFY(characterIn(withEnding(path, ".bak")) == built({naming("Two")}));
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 2);
        }
    }

    static void aFileNameIsCutBetweenCharacters() {
        const QString family = "👨‍👩‍👧";
        for (int letters = 70; letters < 130; ++letters) {
            const QString name = asFileName(QString(letters, u'a') + family + family);
            QVERIFY(name.toUtf8().size() <= 120);
            QVERIFY2(QString(name).remove(u'a').remove(family).isEmpty(), qPrintable(name));
        }
    }

    static void quittingAsksOnceAndSavesAll() {
        App app;
        const QString path = written(app.path("odo.hero"), built({naming("Odo")}));
        app.open(path);
        rename(app, "Odo the Bold");
        app.workspace().addUnsaved(built({naming("Ida")}));
        app.workspace().addUnsaved(built({naming("Ida")}));
        app.expect(pressing("Cancel", {"3 documents", "Odo the Bold", "Ida"}));
        QVERIFY(!app.window().close());

        QVERIFY(QDir().mkpath(app.path("new")));
        app.expect(pressing("Save all"));
        app.expect(choosingFile(app.path("new")));
        QVERIFY(app.window().close());
        QVERIFY(characterIn(path) == built({naming("Odo the Bold")}));
        QCOMPARE(QDir(app.path("new")).entryList(QDir::Files), (QStringList{"Ida-2.hero", "Ida.hero"}));
    }

    static void saveAllStopsWhereItIsCancelled() {
        App app;
        app.open(written(app.path("odo.hero"), built()));
        rename(app, "Odo");
        app.command("Let a day pass");
        app.expect(pressing("Cancel"));
        app.command("Save all");
        QCOMPARE(app.workspace().unsaved(), std::vector<Document*>{&app.workspace().campaign()});
    }

    static void theSettingEditorSavesWithoutClosing() {
        App app;
        const QString path = written(app.path("settings/home.setting"), settingFile("Home", R"("revision": 1)"));
        editSetting(app, [&](QDialog& editor) {
            for (const QString name : {"Hearth", "Haven"}) {
                renameSetting(app, editor, name);
                click(editor, "Save");
                QVERIFY(editor.isVisible() && !editor.isWindowModified());
            }
            click(editor, "Save");
            click(editor, "Close");
        });
        const Setting saved = loadFile(path, readSetting).value().own;
        QCOMPARE(saved.name.en, "Haven");
        QCOMPARE(saved.revision, 3);
    }

    static void workInTheSettingEditorComesBackAfterACrash() {
        App app;
        const QString path = written(app.path("settings/home.setting"), settingFile("Home", R"("revision": 1)"));
        {
            const Recovery running(app.workspace(), app.path("recovery"));
            editSetting(app, [&](QDialog& editor) {
                renameSetting(app, editor, "Hearth");
                QVERIFY(QDir().mkpath(app.path("recovery")));
                QVERIFY(QTest::qWaitFor([&] { return !filesAmong({app.path("recovery")}, {"*.setting"}).isEmpty(); },
                                        30'000));
                for (const QString& file : filesAmong({app.path("recovery")}, {"*.setting", "*.origin"})) {
                    written(app.path("remains/dead/" + QFileInfo(file).fileName()), bytesOf(file));
                }
                app.expect(pressing("Discard"));
                click(editor, "Close");
            });
        }
        written(path, settingFile("Home", R"("revision": 5)"));
        app.restart();
        Recovery next(app.workspace(), app.path("remains"));
        app.expect(pressing("Restore", {"Hearth"}));
        app.expect([&](QDialog& editor) {
            app.expect(pressing("Replace", {"changed by another program"}));
            click(editor, "Save and close");
        });
        app.window().offerRecovery(next);
        const Setting saved = loadFile(path, readSetting).value().own;
        QCOMPARE(saved.name.en, "Hearth");
        QCOMPARE(saved.revision, 6);
    }

    static void namesakesAreToldApartByTheirFolders() {
        App app;
        for (const QString folder : {"original", "copy"}) {
            app.open(written(app.path(folder + "/heroes/bodo.hero"), built()));
            rename(app, "Bodo");
        }
        QCOMPARE(rowIn(app.window(), "Open characters", "1").detail, QDir::toNativeSeparators("copy/heroes/bodo.hero"));
        app.expect(pressing("Cancel", {"original/heroes/bodo.hero", "copy/heroes/bodo.hero"}));
        QVERIFY(!app.window().close());
    }
};

const bool isNothingLostTestRegistered = registerTest<NothingLostTest>();

} // namespace heldenhaus::tests

#include "nothing_lost_test.moc"
