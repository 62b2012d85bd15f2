#pragma once

#include "core/town/town_rules.h"
#include "ui/documents/setting_draft.h"
#include "ui/kit/forms/form.h"
#include "ui/kit/widgets/row_model.h"

class QComboBox;

namespace heldenhaus {

class RowList;

/// What a setting changes about towns and houses: the calendar, and entries of each kind.
class TownPanel : public QWidget {
public:
    explicit TownPanel(SettingDraft& draft);

private:
    enum class Action : std::uint8_t { Edit, Copy, Remove, Reset };

    /// Calls `visit(entriesIn)` with what finds the chosen kind's catalogue in rules.
    template <class Visit> void withChosenKind(const Visit& visit);
    template <class Access> void change(const Access& entriesIn, Action action);
    void refresh();
    void editCalendar();
    /// Empty if those rules could be the setting's.
    [[nodiscard]] QString problemWith(const TownRules& edited) const;
    void commit(const TownRules& edited);

    SettingDraft* m_draft;
    SharedTownRules m_base;
    SharedTownRules m_rules;
    QComboBox* m_kind;
    RowList* m_list;
    QLabel* m_problem;
    std::vector<QWidget*> m_controls;
};

} // namespace heldenhaus
