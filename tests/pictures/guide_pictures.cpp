// Takes the guide's pictures from the real window, in both languages.

#include "core/steps/apply.h"
#include "tests/page_tour.h"
#include "ui/characters/preparation/preparation.h"
#include "ui/documents/seeds.h"
#include "ui/output/print/page_output.h"
#include "ui/settings/setting_editor.h"
#include "ui/storage/preferences.h"

#include <QApplication>
#include <QProcess>
#include <QPushButton>
#include <QSettings>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>

namespace heldenhaus::tests {
namespace {

constexpr QSize pictureSize(1040, 660);

class Album {
public:
    Album(QString folder, Language language) : m_folder(std::move(folder)), m_language(language) {
        m_window.resize(pictureSize);
        m_window.show();
    }

    void takeCharacters() {
        m_workspace.add(mara());
        m_window.currentEditor()->showPage(PageId::Traits);
        take("character", m_window);
        takeSheet();
        m_workspace.open(":/bestiary/fire-dragon").value();
        take("creature", m_window);
        QTimer::singleShot(0, [this] {
            take("party", *QApplication::activeModalWidget());
            QApplication::activeModalWidget()->close();
        });
        askToPrepare(m_workspace, &m_window, Way::Party);
    }

    void takeCampaign() {
        m_window.files().openSampleCampaign();
        for (const auto& [area, name] : {std::pair(Area::Adventurers, "town"),
                                         {Area::Household, "house"},
                                         {Area::Plans, "plan"},
                                         {Area::Chronicle, "chronicle"},
                                         {Area::Encounters, "forecast"}}) {
            m_workspace.setArea(area);
            take(name, m_window, area == Area::Encounters ? 20'000 : 500);
        }
        for (QPushButton* each : m_window.findChildren<QPushButton*>()) {
            if (each->isVisible() && each->text() == Tr::tr("Start the fight")) {
                each->click();
                break;
            }
        }
        m_window.activateWindow();
        QTest::qWait(100);
        QTest::keyClick(m_window.focusWidget(), Qt::Key_1);
        take("fight", m_window);
    }

    void takeSetting() {
        SettingSource source{.extends = defaultSettingId()};
        source.own.id = SettingId("marsh");
        source.own.name = {.en = "Marshlands", .de = "Marschland"};
        SettingEditor editor(*m_workspace.addDraft(source, {}).value(), &m_window);
        editor.resize(pictureSize);
        editor.show();
        take("setting", editor);
    }

private:
    [[nodiscard]] Character mara() const {
        const Setting& setting = *m_settings.library().find(defaultSettingId());
        Character hero = newCharacter(setting);
        for (const Step& step : std::vector<Step>{SetProfile{{{ProfileField::Name, "Mara"}}},
                                                  AddHindrance{.hindrance = HindranceId("curious")},
                                                  AddHindrance{.hindrance = HindranceId("loyal")}}) {
            hero = heldenhaus::apply(hero, step, setting, Confirmed::Yes).value();
        }
        const Order order{.role = RoleId("mage"), .seed = 3, .language = m_language};
        hero = complete(hero, order, setting, builtInNames()).value();
        return heldenhaus::apply(hero, ReopenCreation(), setting, Confirmed::Yes).value();
    }

    void take(const QString& name, QWidget& window, int patience = 500) const {
        QTest::qWait(patience);
        window.grab().save(m_folder + name + ".png");
    }

    void takeSheet() const {
        const QTemporaryDir scratch;
        const QPageSize paper(QPageSize::A4);
        savePdf(scratch.filePath("sheet.pdf"), m_window.currentEditor()->printable().layOut(paper), paper, {}).value();
        QProcess::execute("pdftoppm",
                          {"-png", "-singlefile", "-r", "80", scratch.filePath("sheet.pdf"), m_folder + "sheet"});
    }

    QString m_folder;
    Language m_language;
    SettingStore m_settings;
    Workspace m_workspace{m_settings};
    MainWindow m_window{m_workspace};
};

} // namespace
} // namespace heldenhaus::tests

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape)
    using namespace heldenhaus;
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("XDG_DATA_HOME", home.filePath("data").toLocal8Bit());
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.filePath("config"));
    const QApplication application(argc, argv);
    for (const Language language : allOf<Language>()) {
        fixSeeds(1);
        Preferences().setChoice(std::optional(language));
        tests::Album album(
            QString(SOURCE_FOLDER "/docs/guide/%1/images/").arg(language == Language::German ? "de" : "en"), language);
        album.takeCharacters();
        album.takeCampaign();
        album.takeSetting();
    }
}
