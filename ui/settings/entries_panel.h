#pragma once

#include "core/setting/setting_edit.h"
#include "ui/documents/setting_draft.h"
#include "ui/kit/widgets/controls.h"

class QCheckBox;

namespace heldenhaus {

class RowList;

/// A setting's entries of one kind, with buttons to add, change, copy, hide and reset them.
class EntriesPanel : public QWidget {
public:
    EntriesPanel(SettingDraft& draft, EntryKind kind);
    void select(const std::string& id);

private:
    enum class Start : std::uint8_t { Blank, Selected, CopyOfSelected };

    [[nodiscard]] EntryRef selected() const;
    [[nodiscard]] std::vector<EntryRef> allSelected() const;
    [[nodiscard]] bool areAllSelected(EntryStatus status) const;
    /// As one undo step.
    void editSelected(const std::function<void(const EntryRef&, SettingSource&)>& change);
    void toggleHidden();
    void refresh();
    void enableButtons();
    void openForm(Start start);

    SettingDraft* m_draft;
    EntryKind m_kind;
    RowList* m_list;
    QCheckBox* m_onlyOwn;
    QPushButton* m_edit;
    QPushButton* m_copy;
    QPushButton* m_hide;
    QPushButton* m_reset;
};

} // namespace heldenhaus
