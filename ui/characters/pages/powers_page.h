#pragma once

#include "ui/characters/pages/catalogue_page.h"

namespace heldenhaus {

class PowersPage : public CataloguePage {
public:
    explicit PowersPage(CharacterController& controller);

protected:
    void refresh() override;
    void showSelection() override;

private:
    [[nodiscard]] QString statusText() const;
    [[nodiscard]] Rows heldRows() const;
    /// Those that suit the selected power of the character.
    [[nodiscard]] std::vector<std::shared_ptr<const PowerModifier>> possibleLimitations() const;
    void editTrapping();
    void editLimitations();
    void editFavourites();

    QPushButton* m_learn;
    QPushButton* m_trapping;
    QPushButton* m_limit;
    QPushButton* m_favourites;
    QPushButton* m_remove;
};

} // namespace heldenhaus
