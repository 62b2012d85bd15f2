#pragma once

#include "core/campaign/state/places.h"
#include "ui/campaign/common/campaign_page.h"

class QAbstractButton;
class QLabel;
class QPushButton;
class QTabBar;

namespace heldenhaus {

class PlanCanvas;
class ToolPanel;

/// The plan of a house or a place, with its tools, its floors and its key.
class PlanEditor : public CampaignPage {
public:
    explicit PlanEditor(CampaignController& controller);

    void choose(const PlanId& plan);
    void focusPlan();

protected:
    void refresh() override;

private:
    QLayout* makeTools();
    QLayout* makeHead();
    QLayout* makeFoot();
    /// Null unless a room of the household is selected.
    [[nodiscard]] const Room* selectedRoom() const;
    void showState();
    void showFloors();
    void showRemark(const QString& text, bool isRefusal);
    // plan_editor_commands.cpp
    QLayout* makeSelectionButtons();
    void showMenu(QPoint position);
    void editSelected();
    void build();
    void layOut();

    PlanId m_plan;
    /// That of the plan in view. When it changes, the view starts anew.
    std::pair<PlanId, int> m_viewed;
    PlanCanvas* m_canvas;
    ToolPanel* m_panel;
    std::vector<QAbstractButton*> m_tools;
    QTabBar* m_floors;
    QLabel* m_hint;
    /// Only rooms, as earlier versions of the program stored a house.
    bool m_isBare = false;
    QPushButton* m_build = nullptr;
    QPushButton* m_another = nullptr;
    QPushButton* m_edit = nullptr;
    QPushButton* m_furnish = nullptr;
    QPushButton* m_repair = nullptr;
    std::vector<QPushButton*> m_needSelection;
};

} // namespace heldenhaus
