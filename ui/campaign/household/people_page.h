#pragma once

#include "ui/campaign/household/house_page.h"

class QAction;
class QLabel;
class QPushButton;

namespace heldenhaus {

class MatchPanel;
class RowList;
class TreeView;
class Workspace;

/// Family, named servants and suitors in one list, beside the chosen one's story.
class PeoplePage : public HousePage {
public:
    PeoplePage(CampaignController& controller, Workspace& workspace);

protected:
    void present(const House& house) override;

private:
    // people_actions.cpp
    QPushButton* makeAddMenu();
    QPushButton* makeMoreMenu();
    void addPerson(const std::string& name, const std::string& link);
    void editSelected();
    void removeSelected();
    void openSelected();

    [[nodiscard]] const Person* person() const;
    [[nodiscard]] const Notable* servant() const;
    void showSelected();

    Workspace* m_workspace;
    RowList* m_people;
    QLabel* m_about;
    TreeView* m_tree;
    MatchPanel* m_matches;
    QPushButton* m_edit;
    QPushButton* m_remove;
    QAction* m_open = nullptr;
    std::vector<QAction*> m_needLiving;
};

} // namespace heldenhaus
