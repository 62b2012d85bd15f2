#pragma once

#include "core/import/programs/importer.h"
#include "ui/documents/workspace.h"
#include "ui/window/import_report_dialog.h"

namespace heldenhaus {

/// Brings other programs' files and pasted text in, and tells how it went.
class ImportCommands : public QObject {
    Q_OBJECT

public:
    ImportCommands(Workspace& workspace, QWidget* window);

    /// Files and folders. A few characters open unsaved; for many, it asks for a folder to save them in.
    void importPaths(const QStringList& paths);
    void importText(const QString& text);
    /// That of the last import.
    void showReport();

signals:
    void finished(const QString& summary);

private:
    struct Source {
        QString name;
        Import import;
    };

    void deliver(const std::vector<Source>& sources, QStringList failures);
    /// How many sources were taken in.
    std::size_t openAll(const std::vector<Source>& sources);
    std::size_t saveAll(const std::vector<Source>& sources, QStringList& failures);

    Workspace* m_workspace;
    QWidget* m_window;
    std::vector<SourceReport> m_reports;
};

} // namespace heldenhaus
