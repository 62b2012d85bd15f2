#include "core/base/algorithms.h"
#include "core/evaluation/holdings/hands.h"
#include "core/evaluation/holdings/holdings.h"
#include "core/steps/edit.h"

namespace heldenhaus {
namespace {

bool isValidQuantity(int quantity) { return quantity >= 1 && quantity <= Possession::mostPieces; }

/// An item with other numbers could be saved, but not opened again.
bool hasValidNumbers(const Item& item) {
    constexpr int most = 1000;
    const auto isDamage = [](Damage damage) { return parseDamage(toString(damage)).has_value(); };
    const auto isCount = [](int number) { return number >= 0 && number <= most; };
    return item.price >= Money{} && item.price <= largest<Money> && item.weight >= Weight{} &&
           item.weight <= largest<Weight> &&
           std::ranges::all_of(std::array{item.armorPiercing, item.rateOfFire, item.shots, item.reach, item.armor,
                                          item.cover, item.powerPoints, item.rules.reload},
                               isCount) &&
           std::abs(item.parry) <= most && std::abs(item.rules.toHit) <= most &&
           (!item.damage || isDamage(*item.damage)) &&
           (!item.rules.fartherDamage || (item.damage && std::ranges::all_of(*item.rules.fartherDamage, isDamage)));
}

Possession* findRow(Edit& edit, const GearRow& row) {
    const auto item = RuleBook(*edit.original, edit.original->rules).find<Item>(row.item.str());
    return findIf(edit.character.gear, [&](const Possession& each) {
        return each.item == (item ? item->id : row.item) && each.placement == row.placement.value_or(each.placement);
    });
}

Verdict addPieces(Edit& edit, Possession pieces) {
    Possession* row = findRow(edit, {.item = pieces.item, .placement = pieces.placement});
    if (row == nullptr || row->item != pieces.item) {
        edit.character.gear.push_back(std::move(pieces));
        return {};
    }
    row->quantity += pieces.quantity;
    return isValidQuantity(row->quantity) ? Verdict() : refuse(Reason::OutOfRange);
}

void dropEmptyRows(Edit& edit) {
    std::erase_if(edit.character.gear, [](const Possession& row) { return row.quantity == 0; });
}

Verdict book(Edit& edit, CashEntry entry) {
    if (entry.amount > largest<Money> || entry.amount < -largest<Money>) {
        return refuse(Reason::OutOfRange);
    }
    if (entry.amount != Money{}) {
        edit.character.cash.push_back(std::move(entry));
    }
    return {};
}

/// The same one-off item given twice is one item; another of the same name gets an id of its own.
std::shared_ptr<const Item> defineOneOff(Edit& edit, Item item) {
    item.custom = true;
    item.leftBehind = false;
    if (item.type == ItemType::Armor && item.covers.empty()) {
        item.covers = {BodyPart::Torso};
    }
    if (const TraitId skill = edit.book().findTrait(item.skill.str()); !skill.empty()) {
        item.skill = skill;
    }
    item.id = ItemId(freshId(item.name.in(Language::English), [&](const std::string& id) {
        item.id = ItemId(id);
        const auto existing = edit.book().byId<Item>(id);
        return existing && *existing != item;
    }));
    auto shared = std::make_shared<const Item>(std::move(item));
    edit.character.rules.items.put(shared);
    return shared;
}

} // namespace

Placement usualPlacement(const Character& character, const Item& item) {
    const int hands = handsFor(item, Grip::Least);
    if (hands > 0 && hands + handsNeeded(character, Grip::Least) > handCount) {
        return Placement::Carried;
    }
    for (const Item* other : equippedItems(character)) {
        if (other->id == item.id || (hands > 0 && other->type == item.type)) {
            return Placement::Carried;
        }
    }
    const bool isNeverWorn =
        item.type == ItemType::Ammunition || item.type == ItemType::Potion || item.type == ItemType::Vehicle;
    return isNeverWorn || (item.type == ItemType::Gear && item.effects.empty()) ? Placement::Carried
                                                                                : Placement::Equipped;
}

Money resalePrice(const Character& character, const Item& item, int quantity) {
    return !character.countsMoney() ? Money{}
                                    : percentOf(item.price * quantity, character.rules.constants.resalePercent);
}

Verdict perform(Edit& edit, const AddItem& step) {
    const auto* id = std::get_if<ItemId>(&step.item);
    const auto item = id != nullptr ? edit.book().find<Item>(id->str()) : defineOneOff(edit, std::get<Item>(step.item));
    if (!item || item->name.empty()) {
        return id != nullptr ? refuse(Reason::UnknownEntry, refTo(*id)) : refuse(Reason::NameNeeded);
    }
    if (!isValidQuantity(step.quantity) || !hasValidNumbers(*item) || step.price.value_or(Money{}) < Money{}) {
        return refuse(Reason::OutOfRange);
    }
    const Money listPrice = edit.character.countsMoney() ? item->price * step.quantity : Money{};
    const Money price = step.price.value_or(listPrice);
    if (Verdict objection =
            addPieces(edit, {.item = item->id, .quantity = step.quantity, .placement = step.placement})) {
        return objection;
    }
    if (Verdict objection = book(
            edit, {.amount = -price, .reason = CashReason::Bought, .subject = item->name, .quantity = step.quantity})) {
        return objection;
    }
    const Money lacking = price - edit.before.derived.cash.total;
    return price > Money{} && lacking > Money{}
               ? edit.ask({.reason = Reason::BeyondCash, .subject = item->ref(), .cashLacking = lacking})
               : Verdict();
}

Verdict perform(Edit& edit, const SellItem& step) {
    Possession* row = findRow(edit, step.row);
    const Item* item = row != nullptr ? edit.original->rules.items.find(row->item) : nullptr;
    if (item == nullptr) {
        return refuse(Reason::NotTaken, refTo(step.row.item));
    }
    const int quantity = step.quantity.value_or(row->quantity);
    if (quantity < 1 || quantity > row->quantity || step.price.value_or(Money{}) < Money{}) {
        return refuse(Reason::OutOfRange);
    }
    row->quantity -= quantity;
    dropEmptyRows(edit);
    const Money price = step.price.value_or(resalePrice(edit.character, *item, quantity));
    return book(edit, {.amount = price, .reason = CashReason::Sold, .subject = item->name, .quantity = quantity});
}

Verdict perform(Edit& edit, const SetQuantity& step) {
    Possession* row = findRow(edit, step.row);
    if (row == nullptr) {
        return refuse(Reason::NotTaken, refTo(step.row.item));
    }
    row->quantity = step.quantity;
    dropEmptyRows(edit);
    return step.quantity == 0 || isValidQuantity(step.quantity) ? Verdict() : refuse(Reason::OutOfRange);
}

Verdict perform(Edit& edit, const PlaceItem& step) {
    Possession* row = findRow(edit, step.row);
    if (row == nullptr) {
        return refuse(Reason::NotTaken, refTo(step.row.item));
    }
    const Possession moved{.item = row->item, .quantity = step.quantity.value_or(row->quantity), .placement = step.to};
    if (moved.quantity < 1 || moved.quantity > row->quantity) {
        return refuse(Reason::OutOfRange);
    }
    if (moved.quantity == row->quantity && findRow(edit, {.item = moved.item, .placement = step.to}) == nullptr) {
        row->placement = step.to;
        return {};
    }
    row->quantity -= moved.quantity;
    Verdict verdict = addPieces(edit, moved);
    dropEmptyRows(edit);
    return verdict;
}

Verdict perform(Edit& edit, const EditItem& step) {
    const Possession* owned = findRow(edit, {.item = step.item.id});
    if (owned == nullptr || step.item.name.empty()) {
        return owned == nullptr ? refuse(Reason::NotTaken, step.item.ref()) : refuse(Reason::NameNeeded);
    }
    if (!hasValidNumbers(step.item)) {
        return refuse(Reason::OutOfRange);
    }
    const ItemId old = owned->item;
    const ItemId edited = defineOneOff(edit, step.item)->id;
    for (Possession& row : std::exchange(edit.character.gear, {})) {
        if (row.item == old) {
            row.item = edited;
        }
        if (Verdict objection = addPieces(edit, std::move(row))) {
            return objection;
        }
    }
    return {};
}

Verdict perform(Edit& edit, const ChangeCash& step) {
    const std::string reason(trimmed(step.reason));
    return reason.empty() ? refuse(Reason::NameNeeded)
                          : book(edit, {.amount = step.amount, .subject = sameInBoth(reason)});
}

Verdict perform(Edit& edit, const RemoveCashEntry& step) { return eraseAt(edit.character.cash, step.index); }

} // namespace heldenhaus
