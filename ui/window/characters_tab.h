#pragma once

#include "ui/characters/editor/character_editor.h"
#include "ui/characters/library/shelf.h"
#include "ui/window/file_commands.h"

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

    void showLibrary(std::optional<Shelf> shelf = {});
    void askForTemplatesOfOpen();

private:
    QWidget* makeWelcome();
    void showParty();
    void refresh();
    void showRecentFiles();

    Workspace* m_workspace;
    FileCommands* m_files;
    QWidget* m_sidebar;
    RowList* m_open;
    QWidget* m_partyPanel;
    RowList* m_party;
    /// These two are made when they are first shown.
    QWidget* m_welcome = nullptr;
    RowList* m_recent = nullptr;
    /// Made when it is first shown, so that no folder is scanned before.
    LibraryPage* m_library = nullptr;
    QStackedWidget* m_editors;
    std::map<const CharacterDocument*, CharacterEditor*> m_editorFor;
};

} // namespace heldenhaus
