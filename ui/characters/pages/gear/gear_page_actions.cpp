#include "core/evaluation/holdings/hands.h"
#include "ui/characters/pages/gear/gear_page.h"
#include "ui/entries/entry_forms.h"

#include <QTabWidget>

namespace heldenhaus {

GearRow GearPage::selectedRow() const {
    const Possession* owned = selectedIn(character().gear);
    return owned != nullptr ? GearRow{.item = owned->item, .placement = owned->placement} : GearRow();
}

void GearPage::performAndSelect(const Step& step, const GearRow& row) {
    if (perform(step)) {
        m_tabs->setCurrentIndex(0);
        taken().selectId(takenId(row.item.str(), toQString(keyOf(row.placement.value_or(Placement::Carried)))));
    }
    showSelection();
}

void GearPage::buy(std::optional<Money> price) {
    const auto item = selectedEntry<Item>();
    const Placement placement = usualPlacement(character(), *item);
    performAndSelect(AddItem{.item = item->id, .placement = placement, .price = price},
                     {.item = item->id, .placement = placement});
}

void GearPage::buySeveral() {
    const auto item = selectedEntry<Item>();
    AddItem step{.item = item->id};
    Money each = character().countsMoney() ? item->price : Money{};
    const auto build = [&](Form& form) {
        form.number(Tr::tr("Quantity"), step.quantity, 1, Possession::mostPieces);
        form.money(Tr::tr("Price for one"), each);
    };
    if (editInDialog(this, localised(item->name), build)) {
        step.price = each * step.quantity;
        if (step.quantity == 1 || handsFor(*item, Grip::Least) == 0) {
            step.placement = usualPlacement(character(), *item);
        }
        performAndSelect(step, {.item = item->id, .placement = step.placement});
    }
}

void GearPage::addOneOff() {
    Item item;
    if (editEntry(this, item, controller().allRules()) &&
        perform(AddItem{.item = item, .placement = usualPlacement(character(), item)})) {
        reveal({.subject = refTo(character().gear.back().item)});
    }
}

void GearPage::sell() {
    const Possession owned = *selectedIn(character().gear);
    const Item* item = character().rules.items.find(owned.item);
    int quantity = owned.quantity;
    Money each = item != nullptr ? resalePrice(character(), *item, 1) : Money{};
    const auto build = [&](Form& form) {
        form.number(Tr::tr("Quantity"), quantity, 1, owned.quantity);
        form.money(Tr::tr("Price for one"), each);
    };
    if (editInDialog(this, Tr::tr("Sell %1").arg(words().name(owned.item)), build)) {
        perform(SellItem{.row = selectedRow(), .quantity = quantity, .price = each * quantity});
    }
}

void GearPage::changeQuantity(int change) {
    perform(SetQuantity{.row = selectedRow(), .quantity = selectedIn(character().gear)->quantity + change});
}

void GearPage::editOwned() {
    if (const Item* owned = character().rules.items.find(selectedRow().item)) {
        if (Item item = *owned; editEntry(this, item, controller().allRules()) && item != *owned) {
            perform(EditItem{item});
        }
    }
}

} // namespace heldenhaus
