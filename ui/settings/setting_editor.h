#pragma once

#include "ui/settings/setting_draft.h"
#include "ui/storage/setting_store.h"

#include <QDialog>

class QLabel;
class QTabWidget;

namespace heldenhaus {

class EntriesPanel;
class RowList;

/// Edits one of the user's settings. Saving raises its revision.
class SettingEditor : public QDialog {
public:
    SettingEditor(SettingStore& store, SettingSource source, Setting base, QWidget* parent);

    void accept() override;
    /// Asks before unsaved changes are dropped.
    void reject() override;

private:
    QWidget* makeConstantsPanel();
    void refresh();
    void showConstants();
    void editName();
    void editConstant(const QString& key);
    void reveal(const QString& findingId);

    SettingStore* m_store;
    SettingDraft m_draft;
    QLabel* m_title;
    QLabel* m_summary;
    QTabWidget* m_tabs;
    RowList* m_constants;
    std::map<EntryKind, EntriesPanel*> m_panels;
    RowList* m_findingList;
    std::vector<SettingFinding> m_findings;
};

} // namespace heldenhaus
