#pragma once

#include "ui/characters/pages/catalogue_page.h"

class QComboBox;
class QTabWidget;

namespace heldenhaus {

class CashPanel;

class GearPage : public CataloguePage {
public:
    explicit GearPage(CharacterController& controller);
    void reveal(const Finding& finding) override;

protected:
    void refresh() override;
    void showSelection() override;

private:
    [[nodiscard]] QLayout* ownedButtons();
    void showCatalogue();
    void showOwned();
    void showAttacks();
    [[nodiscard]] GearRow selectedRow() const;
    /// Selects the row after the step, so that it stays selected where the step changes its id.
    void performAndSelect(const Step& step, const GearRow& row);
    void buy(std::optional<Money> price);
    void buySeveral();
    void addOneOff();
    void sell();
    void changeQuantity(int change);
    void editOwned();

    QComboBox* m_filter;
    std::vector<QPushButton*> m_takeButtons;
    QComboBox* m_placement;
    std::vector<QWidget*> m_ownedControls;
    RowList* m_attacks;
    CashPanel* m_cash;
    QTabWidget* m_tabs;
};

} // namespace heldenhaus
