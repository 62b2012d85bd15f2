#pragma once

#include "ui/documents/setting_draft.h"
#include "ui/documents/workspace.h"

#include <QDialog>

class QLabel;
class QStackedWidget;

namespace heldenhaus {

class EntriesPanel;
class RowList;

/// Edits one of the user's settings. Saving raises its revision.
class SettingEditor : public QDialog {
public:
    SettingEditor(SettingDraft& draft, QWidget* parent);

    void accept() override;
    /// Asks before unsaved changes are dropped.
    void reject() override;

private:
    /// False if it failed or was cancelled.
    bool save();
    QWidget* makeConstantsPanel();
    void refresh();
    void showConstants();
    void editName();
    void editConstant(const QString& key);
    void reveal(const QString& findingId);
    /// Makes its panel if it has none yet.
    void showSection();
    void askAboutUnread(const ReadError& error);

    SettingDraft* m_draft;
    QLabel* m_title;
    QLabel* m_summary;
    RowList* m_sections;
    QStackedWidget* m_pages;
    RowList* m_constants;
    std::map<EntryKind, EntriesPanel*> m_panels;
    QWidget* m_town = nullptr;
    RowList* m_findingList;
    std::vector<SettingFinding> m_findings;
};

/// Shows the editor for each of the workspace's drafts in turn, and closes them.
void editDrafts(Workspace& workspace, QWidget* parent);

} // namespace heldenhaus
