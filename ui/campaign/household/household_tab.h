#pragma once

#include "ui/campaign/common/campaign_tab.h"
#include "ui/documents/workspace.h"

class QPushButton;
class QStackedWidget;
class QTabWidget;

namespace heldenhaus {

class HousePage;
class PlanEditor;
class RowList;

/// The campaign's houses beside the pages of the chosen one.
class HouseholdTab : public CampaignTab {
public:
    explicit HouseholdTab(Workspace& workspace);

    /// The plan while it is in view, else the house's sheet.
    [[nodiscard]] std::optional<Printable> printable() const override;
    void addHouse();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeHouses();
    [[nodiscard]] const House* selected() const;
    void showHouses();
    void showSelected();

    Workspace* m_workspace;
    QStackedWidget* m_stack;
    RowList* m_houses;
    QLabel* m_houseName;
    QLabel* m_houseLine;
    QLabel* m_arms;
    QPushButton* m_openOwner = nullptr;
    QTabWidget* m_pages;
    std::vector<HousePage*> m_housePages;
    PlanEditor* m_plan;
    HouseId m_shown;
};

} // namespace heldenhaus
