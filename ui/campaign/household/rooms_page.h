#pragma once

#include "ui/campaign/household/house_page.h"

class QTabBar;

namespace heldenhaus {

class PlanView;
class RowList;

/// What can be built, beside the floor plan.
class RoomsPage : public HousePage {
public:
    explicit RoomsPage(CampaignController& controller);

protected:
    void present(const House& house) override;

private:
    QLayout* makeRoomButtons();
    QWidget* makePrintButton();
    [[nodiscard]] int floor() const;
    void showFloor(int floor);
    void showRoom();
    void build(bool isFree);
    void editRoom();

    RowList* m_catalogue;
    QTabBar* m_floors;
    PlanView* m_plan;
    QLabel* m_about;
    QPushButton* m_edit;
    QPushButton* m_repair;
    QPushButton* m_layOut;
    std::vector<QPushButton*> m_needRoom;
};

} // namespace heldenhaus
