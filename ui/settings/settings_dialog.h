#pragma once

#include "ui/documents/workspace.h"
#include "ui/storage/setting_store.h"

#include <QDialog>

namespace heldenhaus {

class RowList;

/// Lists the settings, to make, edit, import, export and delete the user's own.
class SettingsDialog : public QDialog {
public:
    SettingsDialog(Workspace& workspace, QWidget* parent);

private:
    [[nodiscard]] SettingId selected() const;
    void refresh();
    void createSetting();
    void edit(const SettingSource& source);
    void exportSelected();
    void removeSelected();

    Workspace* m_workspace;
    SettingStore* m_store;
    RowList* m_list;
};

/// Copies a setting file into the store, asking before it replaces one. Returns the setting's name if it did.
QString importSetting(const QString& path, SettingStore& store, QWidget* parent, const Encoding& encoding = {});
/// Likewise for one that has been read.
QString installSetting(const SettingSource& source, SettingStore& store, QWidget* parent);

} // namespace heldenhaus
