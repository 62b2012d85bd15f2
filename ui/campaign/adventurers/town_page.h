#pragma once

#include "ui/campaign/common/campaign_page.h"

namespace heldenhaus {

class Meter;
class RowList;

class TownPage : public CampaignPage {
public:
    explicit TownPage(CampaignController& controller);

protected:
    void refresh() override;

private:
    [[nodiscard]] const Building* selected() const;
    void showSelected();
    void edit();
    /// Asks who is to lodge there, or to stand guard.
    void sendSomeone(bool asGuard);

    RowList* m_buildings;
    QWidget* m_details;
    QLabel* m_name;
    QLabel* m_welcome;
    Meter* m_condition;
    RowList* m_people;
    QPushButton* m_repair;
    QPushButton* m_destroy;
};

} // namespace heldenhaus
