#pragma once

#include "ui/campaign/household/house_page.h"
#include "ui/documents/workspace.h"

class QSpinBox;

namespace heldenhaus {

class RowList;

/// The events that wait for a decision, and what came of the last ones.
class DecisionsPage : public HousePage {
public:
    DecisionsPage(CampaignController& controller, Workspace& workspace);

protected:
    void present(const House& house) override;

private:
    QWidget* makeCard(const House& house, const Matter& matter, int place);
    /// The owner's, from the linked archetype. Without one, a d6.
    [[nodiscard]] TraitRoll diceFor(const TraitId& trait) const;
    [[nodiscard]] OwnersRoll takeRoll(const TraitId& trait);
    void askForFeast();
    void askForEvent();

    Workspace* m_workspace;
    QBoxLayout* m_cards;
    QLabel* m_calm;
    QSpinBox* m_total;
    RowList* m_lately;
    std::vector<QWidget*> m_shown;
};

} // namespace heldenhaus
