#pragma once

#include "ui/characters/library/library_index.h"
#include "ui/documents/workspace.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace heldenhaus {

class PaperView;
class RowList;

/// Search, filters and a preview over the bundled archetypes and the user's folders.
class LibraryPage : public QWidget {
public:
    explicit LibraryPage(Workspace& workspace);

    void focusSearch();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void rescan();
    struct Filter {
        QComboBox* box = nullptr;
        std::function<QStringList(const LibraryEntry&)> valuesOf;
    };

    QComboBox* addFilter(const QString& any, std::function<QStringList(const LibraryEntry&)> valuesOf);
    void offerValues();
    void showEntries();
    [[nodiscard]] const LibraryEntry* selected() const;
    void showSelected();
    void openSelected();
    void editFolders();

    Workspace* m_workspace;
    LibraryIndex* m_index;
    RowList* m_list;
    std::vector<Filter> m_filters;
    QLineEdit* m_search;
    QCheckBox* m_onlyFindings;
    QLabel* m_count;
    QLabel* m_source;
    PaperView* m_preview;
    QPushButton* m_open;
    QPushButton* m_join;
};

} // namespace heldenhaus
