#include "ui/window/main_window.h"

#include "ui/campaign/adventurers/adventurers_tab.h"
#include "ui/campaign/between/chronicle_tab.h"
#include "ui/campaign/encounters/encounters_tab.h"
#include "ui/campaign/household/household_tab.h"
#include "ui/campaign/plans/plans_tab.h"
#include "ui/characters/pages/profile_page.h"
#include "ui/characters/pages/sheet_page.h"
#include "ui/characters/preparation/preparation.h"
#include "ui/kit/widgets/news_bar.h"
#include "ui/kit/widgets/page_stack.h"
#include "ui/settings/setting_editor.h"
#include "ui/storage/portrait_file.h"
#include "ui/window/characters_tab.h"
#include "ui/window/manual_window.h"
#include "ui/window/menu_keys.h"

#include <QCloseEvent>
#include <QDir>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QTabBar>
#include <QToolBar>

namespace heldenhaus {
namespace {

/// Names the file, as two copies of a folder hold documents of the same names.
QString windowTitleFor(const Document* document) {
    if (document == nullptr) {
        return "Heldenhaus[*]";
    }
    const auto plain = [](QString text) { return text.replace("[*]", "[*][*]"); };
    return joined({plain(document->title()) + "[*]", plain(QDir::toNativeSeparators(document->path())), "Heldenhaus"},
                  " – ");
}

QStringList localFilesIn(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(Workspace& workspace) : m_workspace(&workspace), m_files(new FileCommands(workspace, this)) {
    setAcceptDrops(true);
    new MenuKeys(*this, workspace.settings());
    offerManualInDialogs(*this);
    setContextMenuPolicy(Qt::NoContextMenu);
    setWindowIcon(icon(Icon::App));
    rebuild();
    if (!restoreGeometry(Preferences().windowGeometry())) {
        resizeWithinScreen(*this, {1280, 800});
    }
    connect(&workspace, &Workspace::changed, this, &MainWindow::showState);
    connect(&workspace, &Workspace::campaignReplaced, this, [this] {
        for (const auto& [area, tab] : std::exchange(m_campaignTabs, {})) {
            delete tab;
        }
    });
    connect(&workspace, &Workspace::partyWanted, this, &MainWindow::showParty);
    connect(&workspace, &Workspace::newPartyWanted, this, [this] { askToPrepare(*m_workspace, this, Way::Party); });
    connect(m_files, &FileCommands::characterBegun, this, [this] { currentEditor()->focusPage(); });
    connect(m_files, &FileCommands::news, this, [this](const QString& text) { m_news->tell(text); });
    connect(&m_files->imports(), &ImportCommands::finished, this, [this](const QString& summary) {
        m_news->tell(summary, Tr::tr("Show the report"), [this] { m_files->imports().showReport(); });
    });
    m_news->tell(workspace.settings().problems().join(u'\n'));
}

CharacterEditor* MainWindow::currentEditor() const {
    return m_characters != nullptr ? m_characters->currentEditor() : nullptr;
}

void MainWindow::offerRecovery(Recovery& recovery) {
    connect(&recovery, &Recovery::failed, this, [this](const QString& message) { m_news->tell(message); });
    if (recovery.leftBehind().isEmpty()) {
        return;
    }
    enum class Answer : std::uint8_t { Restore, Discard, Later };
    const auto answer = static_cast<Answer>(askWhich(
        this, Tr::tr("Unsaved work"), Tr::tr("Heldenhaus did not end properly. These documents had unsaved changes:"),
        {Tr::tr("Restore"), Tr::tr("Discard"), Tr::tr("Later")}, recovery.leftBehind()));
    if (answer == Answer::Restore) {
        showFailures(this, recovery.restore());
        editDrafts(*m_workspace, this);
    } else if (answer == Answer::Discard) {
        recovery.discard();
    }
}

void MainWindow::openAtStart(const QStringList& paths) {
    const QString last = Preferences().lastCampaign();
    const bool hasOther =
        !m_workspace->campaign().path().isEmpty() || m_workspace->campaign().isModified() ||
        std::ranges::any_of(paths, [](const QString& path) { return kindOfFile(path) == FileKind::Campaign; });
    m_files->open((hasOther || !QFileInfo(last).isFile() ? QStringList() : QStringList(last)) + paths);
    const auto remember = [this] {
        if (Preferences preferences; preferences.lastCampaign() != m_workspace->campaign().path()) {
            preferences.setLastCampaign(m_workspace->campaign().path());
        }
    };
    remember();
    connect(m_workspace, &Workspace::changed, this, remember);
}

void MainWindow::showParty() {
    m_workspace->setArea(Area::Encounters);
    dynamic_cast<EncountersTab&>(campaignTab()).showParty();
}

void MainWindow::rebuild() {
    const Preferences preferences;
    const PageId page = currentEditor() != nullptr ? currentEditor()->currentPage() : PageId::Profile;
    // First, as the library's scan reads the language.
    delete takeCentralWidget();
    m_workspace->forgetLibrary();
    setLanguage(preferences.choice<Language>().value_or(systemLanguage()));
    setWeightUnit(preferences.choice<WeightUnit>().value_or(WeightUnit::Kilograms));
    m_documentActions.clear();
    m_activeActions.clear();
    m_campaignTabs.clear();
    delete findChild<QToolBar*>();
    applyTheme(preferences.choice<Theme>());

    setMenuBar(new QMenuBar);
    QToolBar& tools = *addToolBar(Tr::tr("Tools"));
    tools.setMovable(false);
    tools.setIconSize({20, 20});
    m_areaTabs = new QTabBar;
    m_areaTabs->setAccessibleName(Tr::tr("Area"));
    m_areaTabs->setFont(headingFont(1.1));
    m_areaTabs->setDrawBase(false);
    m_areaTabs->setUsesScrollButtons(false);
    m_areaTabs->addTab(Tr::tr("Characters"));
    m_areaTabs->addTab(Tr::tr("Encounters"));
    m_areaTabs->addTab(Tr::tr("Adventurers"));
    m_areaTabs->addTab(Tr::tr("Household"));
    m_areaTabs->addTab(Tr::tr("Plans"));
    m_areaTabs->addTab(Tr::tr("Chronicle"));
    connect(m_areaTabs, &QTabBar::currentChanged, this,
            [this](int index) { m_workspace->setArea(static_cast<Area>(index)); });
    tools.addWidget(m_areaTabs);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    tools.addWidget(gap);
    addFileMenu(tools);
    addEditMenu(tools);
    addCharacterMenu();
    addCampaignMenu();
    addViewMenu();
    addHelpMenu();

    m_news = new NewsBar;
    m_news->setObjectName("windowNews");
    m_characters = new CharactersTab(*m_workspace, *m_files);
    m_characters->setObjectName("characters");
    gap->setLayout(hbox({Stretch(), m_characters->makeSwitcher(), Stretch()}));
    m_areas = new PageStack;
    m_areas->addWidget(m_characters);
    auto* content = new QWidget;
    QBoxLayout* newsRow = vbox({m_news});
    newsRow->setContentsMargins(12, 0, 12, 4);
    content->setLayout(vbox({newsRow, growing(m_areas)}, 0));
    setCentralWidget(content);
    if (currentEditor() != nullptr) {
        currentEditor()->showPage(page);
        currentEditor()->focusPage();
    }
    applyStyleSheet();
    showState();
}

CampaignTab& MainWindow::campaignTab() { return campaignTab(m_workspace->area()); }

CampaignTab& MainWindow::campaignTab(Area area) {
    CampaignTab*& tab = m_campaignTabs[area];
    if (tab == nullptr) {
        switch (area) {
        case Area::Encounters: tab = new EncountersTab(*m_workspace); break;
        case Area::Household: tab = new HouseholdTab(*m_workspace); break;
        case Area::Plans: tab = new PlansTab(m_workspace->campaign()); break;
        case Area::Chronicle: tab = new ChronicleTab(*m_workspace); break;
        default: tab = new AdventurersTab(*m_workspace);
        }
        m_areas->addWidget(tab);
        connect(&tab->controller(), &CampaignController::wanted, this, [this](Area wanted, const QString& id) {
            m_workspace->setArea(wanted);
            campaignTab().reveal(id);
        });
        // Queued, as a new campaign deletes the tab that asks for it.
        connect(&tab->controller(), &CampaignController::sampleWanted, m_files, &FileCommands::openSampleCampaign,
                Qt::QueuedConnection);
    }
    return *tab;
}

void MainWindow::printWith(void (*ask)(const Printable&, QWidget*)) {
    if (const auto printable =
            m_workspace->area() == Area::Characters ? m_characters->printable() : campaignTab().printable()) {
        ask(*printable, this);
    } else {
        m_news->tell(Tr::tr("There is nothing to print here yet."));
    }
}

void MainWindow::showState() {
    const bool showsCharacters = m_workspace->area() == Area::Characters;
    QWidget* area = showsCharacters ? static_cast<QWidget*>(m_characters) : &campaignTab();
    // The focus would go to a new area's first button, where Return lets a day pass.
    if (!showsCharacters && area != m_areas->currentWidget() && area->focusWidget() == nullptr) {
        m_areaTabs->setFocus();
    }
    m_areas->setCurrentWidget(area);
    const QSignalBlocker blocker(m_areaTabs);
    m_areaTabs->setCurrentIndex(static_cast<int>(m_workspace->area()));
    const Document* document = m_workspace->active();
    enableAll(m_activeActions, document != nullptr);
    enableAll(m_documentActions, document != nullptr && showsCharacters);
    setWindowTitle(windowTitleFor(document));
    setWindowModified(document != nullptr && document->isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_files->mayCloseAll());
    Preferences().setWindowGeometry(saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFilesIn(*event->mimeData()).isEmpty() || (event->mimeData()->hasText() && event->source() == nullptr)) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    takeIn(*event->mimeData());
}

void MainWindow::takeIn(const QMimeData& offered) {
    // A dialog inside a drop would hold up the program that the files came from.
    QMetaObject::invokeMethod(
        this,
        [this, paths = localFilesIn(offered), text = offered.text()] {
            if (paths.isEmpty()) {
                m_files->imports().importText(text);
            } else if (paths.size() == 1 && currentEditor() != nullptr && isPictureFile(paths.front())) {
                m_workspace->setArea(Area::Characters);
                currentEditor()->showPage(PageId::Profile);
                setPortraitFrom(paths.front(), currentEditor()->controller(), this);
            } else {
                m_files->open(paths);
            }
        },
        Qt::QueuedConnection);
}

} // namespace heldenhaus
