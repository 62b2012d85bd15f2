#pragma once

#include "ui/campaign/household/house_page.h"
#include "ui/documents/workspace.h"

namespace heldenhaus {

class RowList;

/// The notable servants and the house's secrets.
class NotesPage : public HousePage {
public:
    NotesPage(CampaignController& controller, Workspace& workspace);

protected:
    void present(const House& house) override;

private:
    /// A list above its buttons.
    QLayout* makeList(RowList* list, QPushButton* add, QPushButton* change, QPushButton* remove, QWidget* more);
    [[nodiscard]] const Notable* selectedNotable() const;
    void addNotable();
    void openNotable();
    void editSecret(std::size_t index);
    void removeSecret();
    void enableButtons();

    Workspace* m_workspace;
    RowList* m_notables;
    RowList* m_secrets;
    QPushButton* m_open;
    std::vector<std::pair<RowList*, QPushButton*>> m_needSelection;
};

} // namespace heldenhaus
