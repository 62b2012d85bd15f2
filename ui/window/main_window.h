#pragma once

#include "ui/documents/recovery.h"
#include "ui/printing/page_dialogs.h"
#include "ui/window/file_commands.h"

#include <QMainWindow>

class QMimeData;
class QStackedWidget;
class QTabBar;

namespace heldenhaus {

class CampaignTab;
class CharacterEditor;
class CharactersTab;
class NewsBar;
struct PaletteItem;

class MainWindow : public QMainWindow {
public:
    /// Applies the saved language, theme and weight unit.
    explicit MainWindow(Workspace& workspace);

    [[nodiscard]] FileCommands& files() const { return *m_files; }
    /// Asks about what a crashed run has left, and from then on tells if copies cannot be written.
    void offerRecovery(Recovery& recovery);
    /// The campaign that was open last comes back, unless another is there or among the files.
    void openAtStart(const QStringList& paths);
    /// Null if no archetype is open.
    [[nodiscard]] CharacterEditor* currentEditor() const;

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Makes all widgets anew, in the chosen language and theme. The documents and their undo stay.
    void rebuild();
    void showState();
    void showParty();
    /// Opens what was dropped or pasted.
    void takeIn(const QMimeData& offered);
    /// The one in view.
    CampaignTab& campaignTab();
    CampaignTab& campaignTab(Area area);
    void printWith(void (*ask)(const Printable&, QWidget*));

    // main_palette.cpp
    void showPalette();
    void addPagesTo(std::vector<PaletteItem>& items);
    void addDocumentsTo(std::vector<PaletteItem>& items);
    void addEntriesTo(std::vector<PaletteItem>& items);

    // main_menus.cpp
    void addFileMenu(QToolBar& tools);
    void addEditMenu(QToolBar& tools);
    void addCharacterMenu();
    void addCampaignMenu();
    void addViewMenu();
    void addHelpMenu();
    QAction* addCommand(QMenu& menu, const QString& text, const QKeySequence& keys, const std::function<void()>& run);
    /// For the document in view, of either kind.
    QAction* addActiveCommand(QMenu& menu, const QString& text, const QKeySequence& keys,
                              const std::function<void(Document&)>& run);
    /// For the archetype in view.
    QAction* addDocumentCommand(QMenu& menu, const QString& text, const QKeySequence& keys,
                                const std::function<void(CharacterDocument&)>& run);
    template <class E>
    void addChoiceMenu(QMenu& menu, const QString& title, const QStringList& names, bool canFollowSystem);

    Workspace* m_workspace;
    FileCommands* m_files;
    NewsBar* m_news = nullptr;
    CharactersTab* m_characters = nullptr;
    /// Each is made when it is first shown.
    std::map<Area, CampaignTab*> m_campaignTabs;
    QTabBar* m_areaTabs = nullptr;
    QStackedWidget* m_areas = nullptr;
    std::vector<QAction*> m_activeActions;
    std::vector<QAction*> m_documentActions;
};

} // namespace heldenhaus
