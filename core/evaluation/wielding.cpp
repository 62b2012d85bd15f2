#include "core/evaluation/wielding.h"

#include "core/evaluation/holdings/hands.h"

#include <algorithm>

namespace heldenhaus {

Wielding::Wielding(const Character& character, const Holdings& holdings, const Sheet& sheet)
    : m_character(&character),
      m_strength{.level = std::max(Die::d4Level, sheet.die(character.rules.constants.strengthAttribute).level +
                                                     holdings.bonus(Stat::MinStrengthSteps).total)},
      m_wearingStrength{.level =
                            std::max(Die::d4Level, m_strength.level + holdings.bonus(Stat::WornStrengthSteps).total)},
      m_parryWeapons(1 + holdings.bonus(Stat::ParryWeapons).total),
      m_hasHandToSpare(handsNeeded(character, Grip::Full) <= handCount) {}

int Wielding::missingStrength(const Item& item) const {
    const Die strength = handsFor(item, Grip::Least) > 0 ? m_strength : m_wearingStrength;
    return item.minStrength ? std::max(0, item.minStrength->level - strength.level) : 0;
}

bool Wielding::isUnwieldy(const Item& item) const {
    return item.type == ItemType::Weapon && item.range.empty() && missingStrength(item) > 0;
}

Sum<int> Wielding::parryOf(const Item& item) const {
    Sum<int> parry;
    parry.add(entrySource(item.id), item.parry);
    if (item.parry > 0 && isUnwieldy(item)) {
        parry.add({.origin = Origin::MinStrength, .entry = item.ref()}, -item.parry);
    } else if (item.parry > 0 && item.twoHanded && item.alsoOneHanded && !m_hasHandToSpare) {
        parry.add({.origin = Origin::OneHand, .entry = item.ref()}, -item.parry);
    }
    return parry;
}

Sum<int> Wielding::parry() const {
    Sum<int> parry;
    addParry(parry, ItemType::Shield, 1);
    addParry(parry, ItemType::Weapon, m_parryWeapons);
    return parry;
}

void Wielding::addParry(Sum<int>& parry, ItemType type, int mostThatHelp) const {
    std::vector<Sum<int>> pieces;
    for (const Possession& row : m_character->gear) {
        if (const Item* item = m_character->rules.items.find(row.item); item != nullptr && item->type == type) {
            const int count =
                std::min(piecesInHand(row, *item), item->parry > 0 ? std::clamp(mostThatHelp, 1, handCount) : 1);
            pieces.insert(pieces.end(), static_cast<std::size_t>(count), parryOf(*item));
        }
    }
    std::ranges::stable_sort(pieces, std::greater(), &Sum<int>::total);
    for (const Sum<int>& piece : pieces) {
        const bool counts = piece.total <= 0 || mostThatHelp-- > 0;
        for (const auto& part : piece.parts) {
            parry.add(part.source, part.amount, counts);
        }
    }
}

} // namespace heldenhaus
