#include "app/cli/command_line.h"
#include "tests/ui/support/campaign_fixtures.h"
#include "ui/storage/campaign/campaign_links.h"
#include "ui/wording/language.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace heldenhaus::tests {

class CampaignCommandsTest : public QObject {
    Q_OBJECT

    /// Gives the exit status, and keeps what was printed.
    int run(const QStringList& arguments) {
        m_out.clear();
        m_err.clear();
        QTextStream out(&m_out);
        QTextStream err(&m_err);
        return static_cast<int>(runCommandLine(QStringList{"heldenhaus-cli"} + arguments, out, err));
    }
    [[nodiscard]] QJsonValue json() const { return QJsonDocument::fromJson(m_out.toUtf8()).object(); }
    [[nodiscard]] QString path(const QString& name) const {
        return m_folder.filePath(QString(QTest::currentTestFunction()) + u'-' + name);
    }
    [[nodiscard]] QString script(const QByteArray& steps) const {
        return written(path("script.json"),
                       R"({"kind": "campaign", "seed": 1, "events": false, "steps": [)" + steps + "]}");
    }

    QTemporaryDir m_folder;
    QString m_out;
    QString m_err;

private slots:
    static void cleanup() { setLanguage(Language::English); }

    void runAnswersEachStepAndSumsUp() {
        QCOMPARE(run({"run", script(R"({"do": "recruit", "class": "warrior", "name": "Ulf"},)"
                                    R"({"do": "recruit", "class": "Krieger", "name": "Ulf", "confirm": true,)"
                                    R"("stats": {"hp": 100, "str": 10, "agi": 5, "int": 3, "lck": 4},)"
                                    R"("personality": {"greed": 0.5, "safety": 0.4, "glory": 0.8, "curiosity": 0.2}},)"
                                    R"({"do": "advance", "days": -1}, {"do": "award_xp", "who": "Ulf", "xp": 110},)"
                                    R"({"do": "add_bounty", "name": "Cave", "kind": "explore", "reward": 200,)"
                                    R"("fame": 0.5, "danger": 0.5, "distance": 10})")}),
                 1);
        QCOMPARE(json()["steps"][0]["result"].toString(), "needs_confirmation");
        QCOMPARE(json()["steps"][1]["result"].toString(), "ok");
        QCOMPARE(json()["steps"][2]["result"].toString(), "refused");
        QCOMPARE(json()["summary"]["adventurers"].toArray().size(), 1);
        const QJsonValue ulf = json()["summary"]["adventurers"][0];
        QCOMPARE(ulf["class"].toString(), "warrior");
        QCOMPARE(ulf["state"].toString(), "idle");
        const std::map<QString, double> figures{{"level", 3},    {"xp", 6},        {"xp_to_next", 102},
                                                {"max_hp", 110}, {"attack", 16.1}, {"critical", 0.04},
                                                {"repair", 1}};
        for (const auto& [key, figure] : figures) {
            QCOMPARE(ulf[key].toDouble(), figure);
        }
        QCOMPARE(ulf["stats"]["str"].toInt(), 14);
        QCOMPARE(ulf["attraction"]["Cave"].toDouble(), 1.06);
    }

    void runGoesOnFromAFileThatShowReads() {
        const QString steps = script(R"({"do": "set_hp", "who": "Ulf", "hp": 10},)"
                                     R"({"do": "lodge", "who": "Ulf", "building": "The Jug"},)"
                                     R"({"do": "advance", "days": 3})");
        QCOMPARE(run({"run", steps, "--on", writtenCampaign(path("one.campaign")), "-o", path("two.campaign")}), 0);
        const QJsonValue summary = json()["summary"];
        QCOMPARE(summary["day"].toInt(), 3);
        QCOMPARE(summary["buildings"][0]["lodgers"].toArray(), QJsonArray{"Ulf"});
        QVERIFY(openCampaignFile(path("one.campaign")).value().campaign == millbrook());

        QCOMPARE(run({"show", path("two.campaign"), "--json"}), 0);
        QCOMPARE(json(), summary);
        QCOMPARE(run({"show", path("two.campaign")}), 0);
        VERIFY_CONTAINS(m_out, "Millbrook");
        VERIFY_CONTAINS(m_out, "Ulf (Warrior, level 1, 40 / 100 HP)");
    }

    void anUnreadableScriptWritesNothing() {
        QCOMPARE(run({"run", script(R"({"do": "advance", "days": "many"})"), "-o", path("none.campaign")}), 2);
        VERIFY_CONTAINS(m_err, "days");
        QCOMPARE(m_out, "");
        QVERIFY(!QFileInfo::exists(path("none.campaign")));
    }

    void checkNamesWhatIsMissingOrBroken() {
        QCOMPARE(run({"check", writtenCampaign(path("fine.campaign"))}), 0);
        Campaign campaign = millbrook({EditAdventurer{.who = AdventurerId("Ulf"), .archetype = "gone.hero"}});
        campaign.setting = SettingId("atlantis");
        QCOMPARE(run({"check", writtenCampaign(path("lonely.campaign"), campaign)}), 0);
        VERIFY_CONTAINS(m_out, "atlantis");
        VERIFY_CONTAINS(m_out, "gone.hero");

        campaign.adventurers.edit(0).hp = 101;
        QCOMPARE(run({"check", writtenCampaign(path("broken.campaign"), campaign)}), 2);
        VERIFY_CONTAINS(m_err, "adventurers[adventurer-2].hp");
    }

    void exportWritesCsvAndPdf() {
        const QString file = writtenCampaign(
            path("town.campaign"), millbrook({EditAdventurer{.who = AdventurerId("Ida"), .name = "=1+1"},
                                              EditAdventurer{.who = AdventurerId("Gus"), .name = "Gus \"Ox\""}}));
        QCOMPARE(run({"export", file, "--format", "csv", "--lang", "de", "-o", path("roster.csv")}), 0);
        const QString csv = QString::fromUtf8(bytesOf(path("roster.csv")));
        QCOMPARE(csv.count("\r\n"), 4);
        VERIFY_CONTAINS(csv, "\"'=1+1\";\"Magier\";1;");
        VERIFY_CONTAINS(csv, "\"Gus \"\"Ox\"\"\";\"Wache\"");
        VERIFY_CONTAINS(csv, ";0,5;0,4;0,8;0,2");

        QCOMPARE(run({"export", file, "--format", "pdf", "--lang", "en", "-o", path("town.pdf")}), 0);
        for (const char* words : {"Millbrook", "Ulf Warrior", "Chronicle"}) {
            VERIFY_CONTAINS(pdfText(path("town.pdf")), words);
        }
    }

    void profilePrintsTheFigures() {
        const QByteArray request = R"({"unit": {"hp": 600, "damage": 50, "attackSpeed": 0.8, "armor": 30},)"
                                   R"("items": [{"name": "Blade", "effects": {"AD": 0.2}}, {"name": "Charm"}],)"
                                   R"("traits": [{"name": "Coven", "variables": {"MRBonus": 20}}]})";
        QCOMPARE(run({"profile", written(path("request.json"), request)}), 0);
        QCOMPARE(json()["ehp"].toDouble(), 750.0);
        QCOMPARE(json()["dps"].toDouble(), 48.0);
        QCOMPARE(json()["spell_dps"].toDouble(-1), 0.0);
        QCOMPARE(json()["bonuses"].toObject().size(), 12);
        QCOMPARE(json()["modelled_items"].toArray(), QJsonArray{"Blade"});
        QCOMPARE(json()["recognised_traits"].toArray(), QJsonArray{"Coven"});

        QCOMPARE(run({"profile", written(path("request.json"), QByteArray(R"({"stars": 2})"))}), 2);
        VERIFY_CONTAINS(m_err, "unit");
    }
};

const bool isCampaignCommandsTestRegistered = registerTest<CampaignCommandsTest>();

} // namespace heldenhaus::tests

#include "campaign_commands_test.moc"
