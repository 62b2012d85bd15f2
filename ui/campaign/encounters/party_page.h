#pragma once

#include "ui/campaign/common/campaign_page.h"
#include "ui/documents/workspace.h"
#include "ui/printing/page_dialogs.h"

class QComboBox;
class QTableWidget;

namespace heldenhaus {

class PartyBoard;

/// The party's state, and its archetypes side by side.
class PartyPage : public CampaignPage {
public:
    PartyPage(CampaignController& controller, Workspace& workspace);

    /// Sheets or cards, as chosen, of the members that can be read. Nothing if there are none.
    [[nodiscard]] std::optional<Printable> printable() const;

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] std::optional<std::size_t> selected() const;
    void enableButtons();
    void addMembers();
    void askForCount();
    void removeSelected();

    Workspace* m_workspace;
    PartyBoard* m_board;
    QPushButton* m_generate = nullptr;
    QTableWidget* m_table;
    QLabel* m_hint;
    QComboBox* m_printAs;
    std::vector<QPushButton*> m_needMember;
    std::vector<QPushButton*> m_needParty;
};

} // namespace heldenhaus
