#include "ui/campaign/adventurers/roster_forms.h"
#include "ui/campaign/common/own_world.h"
#include "ui/campaign/common/party_members.h"
#include "ui/campaign/encounters/encounters_tab.h"
#include "ui/campaign/encounters/party_board.h"
#include "ui/campaign/plans/plans_tab.h"
#include "ui/characters/preparation/preparation.h"
#include "ui/kit/widgets/news_bar.h"
#include "ui/printing/print_panel.h"
#include "ui/settings/settings_dialog.h"
#include "ui/storage/system.h"
#include "ui/window/campaign_handover.h"
#include "ui/window/characters_tab.h"
#include "ui/window/export_dialog.h"
#include "ui/window/main_window.h"
#include "ui/window/manual_window.h"
#include "ui/wording/character/plan_words.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QToolBar>

#include <ranges>

namespace heldenhaus {
namespace {

void addTool(QToolBar& tools, QAction* action, Icon sign) {
    action->setIcon(icon(sign));
    tools.addAction(action);
}

} // namespace

QAction* MainWindow::addCommand(QMenu& menu, const QString& text, const QKeySequence& keys,
                                const std::function<void()>& run) {
    QAction* action = menu.addAction(text);
    action->setShortcut(keys);
    connect(action, &QAction::triggered, this, run);
    return action;
}

QAction* MainWindow::addDocumentCommand(QMenu& menu, const QString& text, const QKeySequence& keys,
                                        const std::function<void(CharacterDocument&)>& run) {
    return m_documentActions.emplace_back(addCommand(menu, text, keys, [this, run] { run(*m_workspace->current()); }));
}

QAction* MainWindow::addActiveCommand(QMenu& menu, const QString& text, const QKeySequence& keys,
                                      const std::function<void(Document&)>& run) {
    return m_activeActions.emplace_back(addCommand(menu, text, keys, [this, run] { run(*m_workspace->active()); }));
}

void MainWindow::addFileMenu(QToolBar& tools) {
    QMenu& menu = *menuBar()->addMenu(Tr::tr("&File"));
    addTool(tools, addCommand(menu, Tr::tr("&New character…"), QKeySequence::New, [this] { m_files->askForNew(); }),
            Icon::New);
    addCommand(menu, Tr::tr("New creat&ure"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, [this] { m_files->beginCreature(); });
    addCommand(menu, Tr::tr("&Generate or plan characters…"), Qt::CTRL | Qt::Key_G,
               [this] { askToPrepare(*m_workspace, this); });
    addCommand(menu, Tr::tr("New ca&mpaign"), {}, [this] { m_files->newCampaign(); });
    addTool(tools, addCommand(menu, Tr::tr("&Open…"), QKeySequence::Open, [this] { m_files->askToOpen(); }),
            Icon::Open);
    addCommand(menu, Tr::tr("&Import a folder…"), {}, [this] {
        if (const QString folder = askFolder(this, Tr::tr("Import a folder")); !folder.isEmpty()) {
            m_files->imports().importPaths({folder});
        }
    });
    QMenu* recent = menu.addMenu(Tr::tr("Open &recent"));
    connect(&menu, &QMenu::aboutToShow, recent, [this, recent] {
        recent->clear();
        for (const QString& path : Preferences().recentFiles()) {
            addCommand(*recent, withoutMnemonic(QDir::toNativeSeparators(path)), {},
                       [this, path] { m_files->open({path}); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
    menu.addSeparator();
    addTool(tools,
            addActiveCommand(menu, Tr::tr("&Save"), QKeySequence::Save,
                             [this](auto& document) { m_files->save(document); }),
            Icon::Save);
    // Qt has no standard keys for Save As and Quit on some desktops.
    addActiveCommand(menu, Tr::tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                     [this](auto& document) { m_files->saveAs(document); });
    // On Windows, Ctrl+Alt is AltGr, which types letters.
    addCommand(menu, Tr::tr("Sa&ve all"), isWindows ? Qt::CTRL | Qt::SHIFT | Qt::Key_A : Qt::CTRL | Qt::ALT | Qt::Key_S,
               [this] { m_files->saveAll(); });
    addDocumentCommand(menu, Tr::tr("&Duplicate"), Qt::CTRL | Qt::Key_D,
                       [this](auto& document) { m_workspace->duplicate(document); });
    menu.addSeparator();
    QAction* print = addCommand(menu, Tr::tr("&Print…"), QKeySequence::Print, [this] { printWith(askToPrint); });
    addDocumentCommand(menu, Tr::tr("Print several…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, [this](auto&) {
        ExportJob job;
        for (const auto& document : m_workspace->documents()) {
            job.subjects.emplace_back(document->exported());
        }
        askToPrintSeveral(job, "cards", this);
    });
    QAction* pdf =
        addCommand(menu, Tr::tr("&Export as PDF…"), Qt::CTRL | Qt::Key_E, [this] { printWith(askToExportPdf); });
    addDocumentCommand(menu, Tr::tr("Export as &text, HTML or for Foundry and Roll20…"),
                       Qt::CTRL | Qt::SHIFT | Qt::Key_E, [this](auto& document) { askToExport(document, this); });
    tools.addSeparator();
    addTool(tools, print, Icon::Print);
    addTool(tools, pdf, Icon::Pdf);
    menu.addSeparator();
    addActiveCommand(menu, Tr::tr("&Close"), Qt::CTRL | Qt::Key_W, [this](auto&) {
        if (m_workspace->area() == Area::Characters) {
            m_files->close(*m_workspace->current());
        } else {
            m_files->newCampaign();
        }
    });
    addCommand(menu, Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); });
}

void MainWindow::addCampaignMenu() {
    QMenu& menu = *menuBar()->addMenu(Tr::tr("Ca&mpaign"));
    const auto add = [&](const QString& text, const QKeySequence& keys, const std::function<void(CampaignTab&)>& run) {
        addCommand(menu, text, keys, [this, run] {
            m_workspace->showCampaign();
            run(campaignTab());
        });
    };
    add(Tr::tr("Let a day pass"), Qt::Key_F5, [](CampaignTab& tab) { tab.passDays(1); });
    add(Tr::tr("Let a week pass"), Qt::Key_F6, [](CampaignTab& tab) { tab.passDays(daysPerWeek); });
    add(Tr::tr("Let a month pass"), Qt::Key_F7, [](CampaignTab& tab) { tab.passMonth(); });
    add(Tr::tr("Any span…"), Qt::Key_F8, [](CampaignTab& tab) { tab.askForSpan(); });
    menu.addSeparator();
    addCommand(menu, Tr::tr("New session"), {}, [this] {
        showParty();
        campaignTab().controller().perform(NewSession());
    });
    addCommand(menu, Tr::tr("Rest…"), {}, [this] {
        showParty();
        askToRest(campaignTab().controller(), this);
    });
    add(Tr::tr("Recruit…"), Qt::CTRL | Qt::Key_R, [](CampaignTab& tab) { askToRecruit(tab.controller(), &tab); });
    addCommand(menu, Tr::tr("New floor plan or map…"), {}, [this] {
        m_workspace->setArea(Area::Plans);
        dynamic_cast<PlansTab&>(campaignTab()).addPlace();
    });
    add(Tr::tr("Name and options…"), {}, [](CampaignTab& tab) { askForOptions(tab.controller(), &tab); });
    add(Tr::tr("Calendar and currency…"), {}, [](CampaignTab& tab) { askForWorld(tab.controller(), &tab); });
    add(Tr::tr("Your own events…"), {}, [](CampaignTab& tab) { askForOwnEvents(tab.controller(), &tab); });
    menu.addSeparator();
    add(Tr::tr("Pack for another game master…"), {},
        [this](CampaignTab& /*tab*/) { m_news->tell(askToPack(*m_workspace, this)); });
    addCommand(menu, Tr::tr("Open the sample campaign"), {}, [this] { m_files->openSampleCampaign(); });
}

void MainWindow::addEditMenu(QToolBar& tools) {
    QMenu& menu = *menuBar()->addMenu(Tr::tr("&Edit"));
    QAction* undo = m_workspace->undoGroup().createUndoAction(&menu, Tr::tr("&Undo"));
    QAction* redo = m_workspace->undoGroup().createRedoAction(&menu, Tr::tr("&Redo"));
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu.addActions({undo, redo});
    tools.addSeparator();
    addTool(tools, undo, Icon::Undo);
    addTool(tools, redo, Icon::Redo);
    menu.addSeparator();
    addDocumentCommand(menu, Tr::tr("&Copy the stat block"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, [this](auto& document) {
        copyStatBlock(document);
        m_news->tell(Tr::tr("The stat block is on the clipboard."));
    });
    // A text field that has the focus takes these keys for itself.
    addCommand(menu, Tr::tr("&Paste a character"), QKeySequence::Paste, [this] {
        if (const QMimeData* offered = QApplication::clipboard()->mimeData()) {
            takeIn(*offered);
        }
    });
    menu.addSeparator();
    addTool(tools, addCommand(menu, Tr::tr("Find &anything…"), Qt::CTRL | Qt::Key_K, [this] { showPalette(); }),
            Icon::Search);
    addActiveCommand(menu, Tr::tr("&Find on this page"), QKeySequence::Find, [this](auto&) {
        for (QLineEdit* field : centralWidget()->findChildren<QLineEdit*>()) {
            if (field->isVisible() && field->property("search").toBool()) {
                field->setFocus();
                field->selectAll();
            }
        }
    });
    addCommand(menu, Tr::tr("&Settings and own content…"), {}, [this] {
        SettingsDialog(*m_workspace, this).exec();
    })->setMenuRole(QAction::NoRole);
}

void MainWindow::addCharacterMenu() {
    QMenu& menu = *menuBar()->addMenu(Tr::tr("&Character"));
    for (int digit = 0; const PageId page : allOf<PageId>() | std::views::drop(1)) {
        const bool hasKey = page != PageId::Abilities && page != PageId::Companions;
        const QKeySequence keys(hasKey ? "Ctrl+" + QString::number(++digit % 10) : QString());
        addDocumentCommand(menu, term(page), keys, [this, page](auto&) { currentEditor()->showPage(page); });
    }
    menu.addSeparator();
    for (const auto& [text, step] : {std::pair<QString, Step>(Tr::tr("Finish creation"), FinishCreation{}),
                                     {Tr::tr("Reopen creation"), ReopenCreation{}},
                                     {Tr::tr("Grant an advance"), GrantAdvances{whole<Halves>(1)}}}) {
        addDocumentCommand(menu, text, {}, [this, step](auto&) { currentEditor()->controller().perform(step); });
    }
    menu.addSeparator();
    addDocumentCommand(menu, Tr::tr("Templates…"), Qt::CTRL | Qt::Key_T,
                       [this](auto&) { m_characters->askForTemplatesOfOpen(); });
    addDocumentCommand(menu, Tr::tr("Complete, draw again or rebuild…"), Qt::CTRL | Qt::SHIFT | Qt::Key_G,
                       [this](auto&) { askToPrepare(*m_workspace, this, Way::Open); });
    addDocumentCommand(menu, Tr::tr("Add to the party"), {}, [this](CharacterDocument& document) {
        if (!document.path().isEmpty() || m_files->saveAs(document)) {
            joinParty(*m_workspace, {document.path()}, this);
        }
    });
    menu.addSeparator();
    for (const auto& [text, key, offset] : {std::tuple(Tr::tr("Next character"), Qt::Key_PageDown, 1),
                                            {Tr::tr("Previous character"), Qt::Key_PageUp, -1}}) {
        addDocumentCommand(menu, text, Qt::ALT | key, [this, offset](CharacterDocument& document) {
            const auto& all = m_workspace->documents();
            const auto place =
                std::ranges::find(all, &document, &std::unique_ptr<CharacterDocument>::get) - all.begin();
            m_workspace->setCurrent((all.begin() + ((place + offset + std::ssize(all)) % std::ssize(all)))->get());
        });
    }
}

template <class E>
void MainWindow::addChoiceMenu(QMenu& menu, const QString& title, const QStringList& names, bool canFollowSystem) {
    QMenu& choices = *menu.addMenu(title);
    auto* group = new QActionGroup(&choices);
    const std::optional<E> stored = Preferences().choice<E>();
    const auto add = [&](const QString& name, std::optional<E> value) {
        QAction* action = group->addAction(addCommand(choices, name, {}, [this, value] {
            Preferences().setChoice(value);
            QMetaObject::invokeMethod(this, &MainWindow::rebuild, Qt::QueuedConnection);
        }));
        action->setCheckable(true);
        action->setChecked(value == stored || group->actions().size() == 1);
    };
    if (canFollowSystem) {
        add(Tr::tr("Like the system"), std::nullopt);
    }
    for (const E value : allOf<E>()) {
        add(names.at(static_cast<int>(value)), value);
    }
}

void MainWindow::addViewMenu() {
    QMenu& menu = *menuBar()->addMenu(Tr::tr("&View"));
    addCommand(menu, Tr::tr("Characters"), Qt::ALT | Qt::Key_1, [this] { m_workspace->setArea(Area::Characters); });
    addCommand(menu, Tr::tr("Encounters"), Qt::ALT | Qt::Key_2, [this] { m_workspace->setArea(Area::Encounters); });
    addCommand(menu, Tr::tr("Adventurers"), Qt::ALT | Qt::Key_3, [this] { m_workspace->setArea(Area::Adventurers); });
    addCommand(menu, Tr::tr("Household"), Qt::ALT | Qt::Key_4, [this] { m_workspace->setArea(Area::Household); });
    addCommand(menu, Tr::tr("Floor plans"), Qt::ALT | Qt::Key_5, [this] { m_workspace->setArea(Area::Plans); });
    addCommand(menu, Tr::tr("Chronicle: what waits, and since last time"), Qt::ALT | Qt::Key_6,
               [this] { m_workspace->setArea(Area::Chronicle); });
    addCommand(menu, Tr::tr("Library"), Qt::CTRL | Qt::Key_L, [this] { m_characters->showLibrary(); });
    addCommand(menu, Tr::tr("Bestiary"), Qt::CTRL | Qt::Key_B, [this] { m_characters->showLibrary(Shelf::Creatures); });
    addCommand(menu, Tr::tr("Party"), {}, [this] { showParty(); });
    menu.addSeparator();
    // In both languages, so that it is found from either.
    const bool isGerman = currentLanguage() == Language::German;
    addChoiceMenu<Language>(menu, isGerman ? "&Sprache (Language)" : "&Language (Sprache)",
                            {isGerman ? "English (Englisch)" : "English", isGerman ? "Deutsch" : "Deutsch (German)"},
                            true);
    addChoiceMenu<Theme>(menu, Tr::tr("&Theme"), {Tr::tr("Light"), Tr::tr("Dark")}, true);
    addChoiceMenu<Paper>(menu, Tr::tr("Paper size"), {"A4", "Letter"}, true);
    addChoiceMenu<WeightUnit>(menu, Tr::tr("&Weights"), {Tr::tr("Kilograms"), Tr::tr("Pounds")}, false);
}

void MainWindow::addHelpMenu() {
    QMenu& menu = *menuBar()->addMenu(Tr::tr("&Help"));
    addCommand(menu, Tr::tr("&Manual"), Qt::Key_F1, [this] { showManual(this); });
    addCommand(menu, Tr::tr("&About Heldenhaus"), {}, [this] {
        QMessageBox::about(
            this, "Heldenhaus",
            "Heldenhaus " HELDENHAUS_VERSION "\n\n" +
                Tr::tr("Savage Worlds is a trademark of Pinnacle Entertainment Group. Heldenhaus is an unofficial fan "
                       "tool, and claims no permission or endorsement. You need the rulebook to play."));
    });
    addCommand(menu, Tr::tr("About &Qt"), {}, [this] { QMessageBox::aboutQt(this); });
}

} // namespace heldenhaus
