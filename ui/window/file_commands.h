#pragma once

#include "ui/documents/workspace.h"
#include "ui/window/import_commands.h"

namespace heldenhaus {

/// The File menu's commands with their questions. Each that returns a flag tells whether it went through.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Workspace& workspace, QWidget* window);

    [[nodiscard]] ImportCommands& imports() const { return *m_imports; }

    void askForNew();
    /// In the setting of the last new character.
    void beginCreature();
    void newCampaign();
    void openSampleCampaign();
    void askToOpen();
    /// Opens archetypes and campaigns, and imports all else. One bad file does not stop the others.
    void open(const QStringList& paths);
    bool save(Document& document);
    bool saveAs(Document& document);
    /// Stops at the first that fails or is cancelled. Several new characters go into one folder, under their names.
    bool saveAll();
    bool close(CharacterDocument& document);
    /// Asks once about all unsaved changes, and closes nothing.
    bool mayCloseAll();

signals:
    void news(const QString& text);
    void recentFilesChanged();
    /// A blank character is current.
    void characterBegun();

private:
    FileResult<> openCampaign(const QString& path, const Encoding& encoding);
    /// Asks first if another program has changed the file.
    bool saveInPlace(Document& document);
    bool saveTo(Document& document, const QString& path);
    bool mayClose(Document& document);

    Workspace* m_workspace;
    QWidget* m_window;
    ImportCommands* m_imports;
};

} // namespace heldenhaus
