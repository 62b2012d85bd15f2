#pragma once

#include "ui/characters/pages/editor_page.h"

namespace heldenhaus {

class AdvancesPage : public EditorPage {
public:
    explicit AdvancesPage(CharacterController& controller);
    void reveal(const Finding& finding) override;

protected:
    void refresh() override;

private:
    [[nodiscard]] Row rowFor(std::size_t index) const;
    void enableButtons();
    /// Offers what could be bought at that place of the list.
    std::optional<Advance> askForAdvance(const QString& title, std::size_t index);
    void spend();
    void replace();
    void moveBy(int places);

    QLabel* m_status;

    QPushButton* m_reopen;
    QPushButton* m_revoke;
    RowList* m_list;
    QPushButton* m_spend;
    QPushButton* m_replace;
    QPushButton* m_earlier;
    QPushButton* m_later;
    QPushButton* m_remove;
};

} // namespace heldenhaus
