#include "core/evaluation/holdings/hands.h"

namespace heldenhaus {

int handsFor(const Item& item, Grip grip) {
    if (item.type != ItemType::Weapon && item.type != ItemType::Shield) {
        return 0;
    }
    return item.twoHanded && (grip == Grip::Full || !item.alsoOneHanded) ? 2 : 1;
}

int piecesInHand(const Possession& row, const Item& item) {
    if (row.placement != Placement::Equipped) {
        return 0;
    }
    return item.range.empty() ? row.quantity : 1;
}

int handsNeeded(const Character& character, Grip grip) {
    std::int64_t hands = 0;
    for (const Possession& row : character.gear) {
        if (const Item* item = character.rules.items.find(row.item)) {
            hands += std::int64_t{handsFor(*item, grip)} * piecesInHand(row, *item);
        }
    }
    return static_cast<int>(std::min<std::int64_t>(hands, Possession::mostPieces));
}

} // namespace heldenhaus
