#pragma once

#include "ui/characters/editor/character_editor.h"
#include "ui/characters/library/shelf.h"
#include "ui/window/file_commands.h"

class QPushButton;
class QStackedWidget;

namespace heldenhaus {

class LibraryPage;
class RowList;

/// The open archetypes beside the current one's editor, or a welcome while none is open.
class CharactersTab : public QWidget {
public:
    CharactersTab(Workspace& workspace, FileCommands& files);

    /// Null if no archetype is open.
    [[nodiscard]] CharacterEditor* currentEditor() const;

    /// The library's selection or the character, whichever is in view.
    [[nodiscard]] std::optional<Printable> printable();

    void showLibrary(std::optional<Shelf> shelf = {});
    void askForTemplatesOfOpen();

    /// Stands in for the list of open characters while the window is narrow.
    [[nodiscard]] QWidget* makeSwitcher();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fillSwitcher();
    void showSidebar();
    void showParty();
    void refresh();

    Workspace* m_workspace;
    FileCommands* m_files;
    QWidget* m_sidebar;
    RowList* m_open;
    QWidget* m_partyPanel;
    RowList* m_party;
    QPushButton* m_switcher = nullptr;
    /// Until the first size is known, so that the list cannot push the window wider.
    bool m_isNarrow = true;
    /// Made when it is first shown.
    QWidget* m_welcome = nullptr;
    /// Made when it is first shown, so that no folder is scanned before.
    LibraryPage* m_library = nullptr;
    QStackedWidget* m_editors;
    std::map<const CharacterDocument*, CharacterEditor*> m_editorFor;
};

} // namespace heldenhaus
