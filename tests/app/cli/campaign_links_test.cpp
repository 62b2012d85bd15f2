#include "app/cli/command_line.h"
#include "core/campaign/state/links.h"
#include "core/files/campaign/campaign_file.h"
#include "tests/ui/support/campaign_fixtures.h"
#include "ui/storage/campaign/campaign_links.h"
#include "ui/storage/system.h"

#include <QDir>
#include <QTemporaryDir>

namespace heldenhaus::tests {

class CampaignLinksTest : public QObject {
    Q_OBJECT

    /// Gives the exit status, and keeps all that was printed.
    int run(const QStringList& arguments) {
        m_printed.clear();
        QTextStream printed(&m_printed);
        return static_cast<int>(runCommandLine(QStringList{"heldenhaus-cli"} + arguments, printed, printed));
    }
    [[nodiscard]] QString path(const QString& name) const {
        return QDir(m_folder.path()).canonicalPath() + u'/' + QTest::currentTestFunction() + u'/' + name;
    }
    [[nodiscard]] QString hero(const QString& file, const std::string& name = "Mara") const {
        return written(path(file), built({naming(name)}));
    }
    [[nodiscard]] QString script(const QString& file, const QByteArray& steps) const {
        return written(path(file), R"({"kind": "campaign", "steps": [)" + steps + "]}");
    }
    [[nodiscard]] QString oldCampaign(const QString& file, const QString& link) const {
        return written(path(file),
                       QString(R"({"format": "heldenhaus-campaign", "version": 1, "setting": "core", "random": "1",
                                       "party": [{"name": "Mara", "archetype": "%1"}]})")
                           .arg(link)
                           .toUtf8());
    }
    static QStringList linksOf(const Campaign& campaign) {
        QStringList links;
        forEachLink(campaign, [&](const std::string& /*name*/, const std::string& link) { links << toQString(link); });
        return links;
    }
    static QStringList storedIn(const QString& file) { return linksOf(loadFile(file, readCampaign).value()); }
    static QStringList foundFrom(const QString& file) { return linksOf(openCampaignFile(file).value().campaign); }
    static Campaign withParty(const QStringList& files) {
        SetParty step;
        for (const QString& file : files) {
            step.members.push_back({.name = "Member", .archetype = file.toStdString()});
        }
        return millbrook({step});
    }

    QTemporaryDir m_folder;
    QString m_printed;

private slots:
    void init() { QVERIFY(makeFolder(path(""))); }

    void everyKindOfLinkIsStoredFromTheCampaign() {
        const QString mara = hero("a/heroes/mara.hero");
        const QString steps = script("a/script.json", R"(
            {"do": "set_party", "members": [{"archetype": "heroes/mara.hero"}]},
            {"do": "recruit", "class": "warrior", "name": "Ulf", "confirm": true},
            {"do": "edit_adventurer", "who": "Ulf", "archetype": "heroes/mara.hero"},
            {"do": "add_house", "name": "Elm", "type": "manor", "standing": "noble", "archetype": "heroes/mara.hero",
             "notables": [{"name": "Cook", "archetype": "heroes/mara.hero"}]},
            {"do": "add_notable", "house": "Elm", "name": "Groom", "archetype": "heroes/mara.hero"},
            {"do": "add_person", "name": "Ada", "age": 30, "archetype": "heroes/mara.hero"},
            {"do": "set_live_clock", "on": true})");
        QVERIFY2(run({"run", steps, "-o", path("a/town.campaign"), "--today", "2030-01-01"}) == 0,
                 qPrintable(m_printed));
        QCOMPARE(storedIn(path("a/town.campaign")), QStringList(6, "heroes/mara.hero"));

        QCOMPARE(
            run({"run", script("b/none.json", ""), "--on", path("a/town.campaign"), "-o", path("b/town.campaign")}), 0);
        QCOMPARE(run({"tick", path("b/town.campaign"), "--today", "2030-01-02"}), 0);
        // Her new age now waits for her file.
        QCOMPARE(storedIn(path("b/town.campaign")), QStringList(7, "../a/heroes/mara.hero"));
        QCOMPARE(foundFrom(path("b/town.campaign")), QStringList(7, mara));

        QVERIFY(QDir().rename(path("a"), path("moved")));
        QCOMPARE(foundFrom(path("moved/town.campaign")), QStringList(6, path("moved/heroes/mara.hero")));
    }

    void aTransferChangesBothFilesOrNeither() {
        const QString mara = hero("mara.hero");
        const QString town = path("town.campaign");
        const QString steps = script("script.json", R"(
            {"do": "add_house", "name": "Elm", "type": "manor", "standing": "noble", "archetype": "mara.hero", "treasury": 40},
            {"do": "add_house", "name": "Ash", "type": "manor", "standing": "noble"})");
        QCOMPARE(run({"run", steps, "-o", town}), 0);
        QCOMPARE(run({"transfer", town, "--house", "Elm", "--to-treasury", "120"}), 0);
        QCOMPARE(run({"transfer", town, "--house", "elm", "--to-purse", "20"}), 0);
        for (const QStringList& refused : {QStringList{"Elm", "--to-purse", "141"},
                                           {"Elm", "--to-treasury", "401"},
                                           {"Elm", "--to-treasury", "2", "--to-purse", "1"},
                                           {"Ash", "--to-treasury", "1"},
                                           {"Oak", "--to-treasury", "1"}}) {
            QCOMPARE(run(QStringList{"transfer", town, "--house"} + refused), 2);
        }
        QVERIFY(evaluate(characterIn(mara)).derived.cash.total == whole<Money>(400));
        QVERIFY(loadFile(town, readCampaign).value().houses.front().treasury == whole<Money>(140));
    }

    void aScriptsLinkFollowsTheCampaignAndThenTheScript() {
        const QStringList expected{hero("town/both.hero"), hero("scripts/only.hero"), path("town/here.hero")};
        std::ignore = hero("scripts/both.hero");
        const QString outer = QDir::currentPath();
        QVERIFY(QDir::setCurrent(QFileInfo(hero("work/here.hero")).path()));
        const int status = run({"run", script("scripts/s.json", R"({"do": "set_party", "members": [
            {"archetype": "both.hero"}, {"archetype": "only.hero"}, {"archetype": "here.hero"}]})"),
                                "-o", "../town/t.campaign"});
        QVERIFY(QDir::setCurrent(outer));
        QCOMPARE(status, 0);
        QCOMPARE(foundFrom(path("town/t.campaign")), expected);
    }

    void symbolicLinksLeadToTheSameFiles() {
        if (isWindows) {
            QSKIP("There, QFile::link makes only a shortcut.");
        }

        const QString mara = hero("deep/real/mara.hero");
        const QString odo = hero("deep/odo.hero");
        std::ignore = hero("far/ida.hero");
        QVERIFY(QFile::link(path("deep/real"), path("alias")));
        QVERIFY(QFile::link(path("far"), path("deep/real/guests")));
        const QString file = writtenCampaign(
            path("alias/t.campaign"), withParty({mara, path("alias/mara.hero"), odo, path("alias/guests/ida.hero")}));
        QCOMPARE(storedIn(file), QStringList({"mara.hero", "mara.hero", "../odo.hero", "guests/ida.hero"}));
        QVERIFY(QFile::link(file, path("shortcut.campaign")));
        for (const QString& way : {file, path("shortcut.campaign")}) {
            QCOMPARE(foundFrom(way), QStringList({mara, mara, odo, path("deep/real/guests/ida.hero")}));
        }
    }

    void oldLinksFollowACopiedOrMovedFolder() {
        const QString original = hero("old/heroes/mara.hero");
        const QString copy = hero("new/heroes/mara.hero");
        std::ignore = hero("new/mara.hero");
        std::ignore = hero("old/mara.hero");
        QCOMPARE(foundFrom(oldCampaign("old/t.campaign", original)), QStringList{original});
        for (const QString& link : {original, path("gone/heroes/mara.hero"), QString("C:/Town/heroes/mara.hero")}) {
            const OpenedCampaign opened = openCampaignFile(oldCampaign("new/t.campaign", link)).value();
            QCOMPARE(linksOf(opened.campaign), QStringList{copy});
            QCOMPARE(opened.doubts, QStringList());
        }
    }

    void anOldLinkIsNotMisdirectedToAnotherCharacter() {
        const QString member = hero("library/mara.hero");
        std::ignore = hero("town/mara.hero", "Someone else");
        const QString file = oldCampaign("town/t.campaign", member);
        QCOMPARE(foundFrom(file), QStringList{member});

        const QString twin = hero("town/mara.hero");
        QCOMPARE(foundFrom(file), QStringList{twin});
        QCOMPARE(run({"check", file}), 0);
        VERIFY_CONTAINS(m_printed, twin + " was taken, and not " + member + ". [archetype_ambiguous]");
    }

    void aPackHoldsEachFileOnceAndNoPathOfTheSender() {
        const QString mara = hero("a/mara.hero");
        // On Windows that makes only a shortcut.
        const QString again = isWindows ? mara : path("again.hero");
        QVERIFY(isWindows || QFile::link(mara, again));

        const QString file = writtenCampaign(
            path("t.campaign"), withParty({mara, hero("b/Mara.hero", "Other"), again, path("c/gone.hero")}));
        QCOMPARE(run({"pack", file, "-o", path("out")}), 1);
        VERIFY_CONTAINS(m_printed, "Not packed: Member: " + path("c/gone.hero"));
        QCOMPARE(storedIn(path("out/t.campaign")), QStringList({"characters/mara.hero", "characters/Mara-2.hero",
                                                                "characters/mara.hero", "characters/gone.hero"}));
        QCOMPARE(filesAmong({path("out")}, {"*"}).size(), 3);
        QCOMPARE(characterIn(path("out/characters/Mara-2.hero")).profile[ProfileField::Name], "Other");

        QCOMPARE(run({"pack", file, "-o", path("a")}), 2);
        VERIFY_CONTAINS(m_printed, "not empty");
        QCOMPARE(filesAmong({path("a")}, {"*"}), QStringList{mara});
    }

    void checkNamesANeededSettingBesideTheCampaign() {
        Campaign campaign = millbrook();
        campaign.setting = SettingId("atlantis");
        const QString setting = written(path("sea.setting"), settingFile("Atlantis", R"("revision": 1)"));
        written(path("unused.setting"), settingFile("Unused", R"("revision": 1)"));
        QCOMPARE(run({"check", writtenCampaign(path("t.campaign"), campaign)}), 0);
        VERIFY_CONTAINS(m_printed, setting);
        QCOMPARE(m_printed.count("[setting_beside]"), 1);
    }

    void aScriptsStepPastTheFilesSizeIsRefused() {
        Campaign campaign = millbrook();
        // Each takes six bytes in the file.
        campaign.name.assign((mostFileBytes - writeCampaign(campaign).size() - 1000) / 6, '\1');
        const QString file = writtenCampaign(path("t.campaign"), campaign);
        const QString steps = script("s.json", QString(R"({"do": "add_building", "type": "inn", "name": "%1"},
            {"do": "set_options", "name": "Short"})")
                                                   .arg(QString(2000, u'x'))
                                                   .toUtf8());
        QCOMPARE(run({"run", steps, "--on", file, "-o", path("after.campaign")}), 1);
        VERIFY_CONTAINS(m_printed, "32 MiB");
        QCOMPARE(openCampaignFile(path("after.campaign")).value().campaign.buildings.size(), 1U);
    }
};

const bool isCampaignLinksTestRegistered = registerTest<CampaignLinksTest>();

} // namespace heldenhaus::tests

#include "campaign_links_test.moc"
