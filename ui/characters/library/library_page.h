#pragma once

#include "ui/characters/library/shelf.h"
#include "ui/documents/library_index.h"
#include "ui/documents/workspace.h"
#include "ui/output/export_formats.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QTabBar;

namespace heldenhaus {

class PaperView;
class RowList;

/// Search, filters and a preview over the bundled archetypes and the user's folders.
class LibraryPage : public QWidget {
public:
    explicit LibraryPage(Workspace& workspace);

    void focusSearch();
    void showShelf(Shelf shelf);
    /// It reports the files that cannot be read.
    [[nodiscard]] ExportJob selectedJob();

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Filter {
        QComboBox* box = nullptr;
        std::function<QStringList(const LibraryEntry&)> valuesOf;
        /// Those for characters also serve where all is shown.
        Shelf shelf = Shelf::All;
    };

    QLayout* makeFilters();
    QComboBox* addFilter(Shelf shelf, const QString& any, std::function<QStringList(const LibraryEntry&)> valuesOf);
    void offerValues();
    void showEntries();
    [[nodiscard]] const LibraryEntry* selected() const;
    void showSelected();
    void openSelected();
    void printSelected();
    void editFolders();

    Workspace* m_workspace;
    const LibraryIndex* m_index;
    RowList* m_list;
    std::vector<Filter> m_filters;
    QTabBar* m_shelves;
    QLineEdit* m_search;
    QCheckBox* m_onlyFindings;
    QLabel* m_count;
    QLabel* m_source;
    PaperView* m_preview;
    QPushButton* m_open;
    QPushButton* m_join;
};

} // namespace heldenhaus
