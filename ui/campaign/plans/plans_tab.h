#pragma once

#include "ui/campaign/common/campaign_tab.h"

class QComboBox;
class QPushButton;
class QStackedWidget;

namespace heldenhaus {

class PlanEditor;

/// The floor plans of all houses, and those that have no household.
class PlansTab : public CampaignTab {
public:
    explicit PlansTab(CampaignDocument& document);

    /// The game master's plan.
    [[nodiscard]] std::optional<Printable> printable() const override;
    void reveal(const QString& id) override;
    void addPlace();

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] PlanId chosen() const;
    void showPlans();
    void showChosen();
    void rename();

    QStackedWidget* m_stack;
    QComboBox* m_plans;
    PlanEditor* m_editor;
    std::vector<QPushButton*> m_needPlace;
};

} // namespace heldenhaus
