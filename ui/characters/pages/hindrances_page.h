#pragma once

#include "ui/characters/pages/catalogue_page.h"

namespace heldenhaus {

class HindrancesPage : public CataloguePage {
public:
    explicit HindrancesPage(CharacterController& controller);

protected:
    void refresh() override;
    void showSelection() override;

private:
    void take(HindranceLevel level);
    void relieve(bool toMinor);

    QPushButton* m_takeMinor;
    QPushButton* m_takeMajor;
    QPushButton* m_remove;
    QPushButton* m_makeMinor;
    QPushButton* m_buyFunds;
    QPushButton* m_returnFunds;
};

} // namespace heldenhaus
