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
    void editTrapping();

    QPushButton* m_learn;
    QPushButton* m_trapping;
    QPushButton* m_remove;
};

} // namespace heldenhaus
