#pragma once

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
