#pragma once

#include "ui/campaign/household/house_page.h"
#include "ui/documents/workspace.h"

namespace heldenhaus {

class MatchPanel;
class RowList;
class TreeView;

class FamilyPage : public HousePage {
public:
    FamilyPage(CampaignController& controller, Workspace& workspace);

protected:
    void present(const House& house) override;

private:
    [[nodiscard]] const Person* selected() const;
    void showSelected();
    void addPerson();

    Workspace* m_workspace;
    RowList* m_people;
    TreeView* m_tree;
    MatchPanel* m_matches;
    QPushButton* m_edit;
    QPushButton* m_remove;
    QPushButton* m_open;
    std::vector<QPushButton*> m_needLiving;
};

} // namespace heldenhaus
