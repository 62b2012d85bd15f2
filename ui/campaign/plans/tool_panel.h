#pragma once

#include "core/household/household_rules.h"
#include "ui/campaign/plans/plan_canvas.h"
#include "ui/kit/widgets/page_stack.h"

class QLineEdit;

namespace heldenhaus {

class RowList;

/// Beside the plan: what the tool in hand can be set to, or else the key and the findings.
class ToolPanel : public PageStack {
public:
    explicit ToolPanel(PlanCanvas& canvas);

    /// Follows the canvas.
    void refresh(const HouseholdRules& rules);

private:
    void showKey();
    void showChoices(const HouseholdRules& rules);
    void takeChoice();
    void takeKeyRow();
    QWidget* makeFurniturePage();

    PlanCanvas* m_canvas;
    RowList* m_key;
    RowList* m_choices;
    QLineEdit* m_search;
    /// Made when it is first needed, as it draws a hundred symbols.
    QWidget* m_furniture = nullptr;
    std::optional<PlanTool> m_listed;
};

/// The types of space by name, a plain room first.
std::vector<std::pair<std::string, QString>> spaceTypeOptions(const HouseholdRules& rules);

} // namespace heldenhaus
