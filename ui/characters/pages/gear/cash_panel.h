#pragma once

#include "ui/characters/pages/editor_page.h"

namespace heldenhaus {

/// Every change of cash with its reason.
class CashPanel : public QWidget {
public:
    explicit CashPanel(CharacterController& controller);
    void refresh();

private:
    void enterAmount(int sign);

    CharacterController* m_controller;
    RowList* m_entries;
    QPushButton* m_remove;
};

} // namespace heldenhaus
