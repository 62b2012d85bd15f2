#pragma once

#include "ui/campaign/household/house_page.h"
#include "ui/documents/workspace.h"

class QPushButton;

namespace heldenhaus {

class RowList;

/// The notable servants and the house's secrets.
class NotesPage : public HousePage {
public:
    NotesPage(CampaignController& controller, Workspace& workspace);

protected:
    void present(const House& house) override;

private:
    template <class T> struct Listed {
        std::vector<T> House::* stored = nullptr;
        std::optional<std::vector<T>> PutHouse::* given = nullptr;
        bool (*edit)(QWidget*, T&) = nullptr;
    };

    /// A list with buttons to add, edit and remove.
    template <class T> QLayout* makeList(RowList* list, const QString& addText, Listed<T> listed, QWidget* more);
    [[nodiscard]] const Notable* selectedNotable() const;
    void openNotable();
    void enableButtons();

    Workspace* m_workspace;
    RowList* m_notables;
    RowList* m_secrets;
    QPushButton* m_open;
    std::vector<std::pair<RowList*, QPushButton*>> m_needSelection;
};

} // namespace heldenhaus
