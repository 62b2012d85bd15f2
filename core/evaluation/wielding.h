#pragma once

#include "core/evaluation/holdings/holdings.h"
#include "core/evaluation/sheet.h"

namespace heldenhaus {

/// What one character can make of weapons, shields and armour. The sheet needs only its traits.
class Wielding {
public:
    Wielding(const Character& character, const Holdings& holdings, const Sheet& sheet);

    /// As it counts for the minimum of weapons and shields.
    [[nodiscard]] Die strength() const { return m_strength; }
    /// By how many die steps the character is too weak for the item.
    [[nodiscard]] int missingStrength(const Item& item) const;
    /// A melee weapon that is too heavy loses its Reach and its bonus to Parry.
    [[nodiscard]] bool isUnwieldy(const Item& item) const;
    /// The item's Parry, less what is lost of it.
    [[nodiscard]] Sum<int> parryOf(const Item& item) const;
    /// Of what is in hand, the best shield and the best weapons help; every clumsy one hinders.
    [[nodiscard]] Sum<int> parry() const;

private:
    void addParry(Sum<int>& parry, ItemType type, int mostThatHelp) const;

    const Character* m_character;
    Die m_strength;
    Die m_wearingStrength;
    int m_parryWeapons;
    bool m_hasHandToSpare;
};

} // namespace heldenhaus
