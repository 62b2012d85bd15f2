#include "core/base/algorithms.h"
#include "core/generator/builder.h"
#include "core/steps/apply.h"

namespace heldenhaus {
namespace {

bool fillsSamePlace(const Item& left, const Item& right) {
    return left.type == right.type && (left.type == ItemType::Shield ||
                                       (left.type == ItemType::Armor && contains(left.covers, BodyPart::Torso) ==
                                                                            contains(right.covers, BodyPart::Torso)));
}

void addBought(Character& character, const Item& item) {
    character.gear.push_back({.item = item.id, .placement = usualPlacement(character, item)});
    character.cash.push_back({.amount = -item.price, .reason = CashReason::Bought, .subject = item.name});
}

} // namespace

TraitId Builder::skillFor(const Item& weapon) const {
    return weapon.skill.empty() ? m_character.rules.constants.parrySkill : weapon.skill;
}

std::vector<const Item*> Builder::ownedWeapons() const {
    std::vector<const Item*> weapons;
    for (const Possession& row : m_character.gear) {
        if (const Item* item = m_character.rules.items.find(row.item);
            item != nullptr && item->type == ItemType::Weapon && row.placement != Placement::Stored) {
            weapons.push_back(item);
        }
    }
    return weapons;
}

std::vector<TraitId> Builder::weaponSkills() const {
    std::vector<TraitId> skills;
    std::ranges::transform(ownedWeapons(), std::back_inserter(skills),
                           [&](const Item* item) { return skillFor(*item); });
    if (!skills.empty()) {
        return skills;
    }
    for (const std::vector<ItemId>& choices : m_role->kit) {
        if (const auto items = inEra(choices); !items.empty() && items.front()->type == ItemType::Weapon) {
            skills.push_back(skillFor(*items.front()));
        }
    }
    return skills;
}

std::vector<const Item*> Builder::inEra(const std::vector<ItemId>& choices) const {
    constexpr std::size_t mostStandIns = 4;
    std::vector<const Item*> items;
    const Item* typical = nullptr;
    for (const ItemId& id : choices) {
        const Item* item = m_setting->items.find(id);
        if (item != nullptr && belongsTo(*item, m_eras)) {
            items.push_back(item);
        } else if (typical == nullptr) {
            typical = item;
        }
    }
    if (!items.empty() || typical == nullptr || typical->type == ItemType::Shield) {
        return items;
    }
    for (const auto& item : m_setting->items) {
        const bool isSameWeapon = typical->type == ItemType::Weapon && item->type == ItemType::Weapon && item->damage &&
                                  item->skill == typical->skill && item->price > Money{};
        if (belongsTo(*item, m_eras) && (isSameWeapon || fillsSamePlace(*item, *typical))) {
            items.push_back(item.get());
        }
    }
    std::ranges::stable_sort(items, {},
                             [&](const Item* item) { return std::abs((item->price - typical->price).count); });
    items.resize(std::min(items.size(), mostStandIns));
    return items;
}

bool Builder::hasUseFor(const Item& item) const {
    const Die strength = m_sheet.die(m_character.rules.constants.strengthAttribute);
    if (item.minStrength.value_or(strength).level > strength.level) {
        return false;
    }
    switch (item.type) {
    case ItemType::Weapon: return m_sheet.die(skillFor(item)).isTrained();
    case ItemType::Shield:
        return usualPlacement(m_character, item) == Placement::Equipped &&
               std::ranges::none_of(ownedWeapons(),
                                    [](const Item* weapon) { return weapon->twoHanded && !weapon->alsoOneHanded; });
    // A setting's weapons need not name theirs.
    case ItemType::Ammunition:
        return std::ranges::any_of(ownedWeapons(), [](const Item* weapon) {
            return weapon->ammunition.empty() && !weapon->range.empty() && weapon->damage &&
                   !weapon->damage->addsStrength;
        });
    default: return true;
    }
}

bool Builder::buy(const Item& item) {
    const Item* ammunition = findBy(m_character.gear, &Possession::item, item.ammunition) == nullptr
                                 ? m_setting->items.find(item.ammunition)
                                 : nullptr;
    const Money price = item.price + (ammunition != nullptr ? ammunition->price : Money{});
    return price <= m_sheet.derived.cash.total && attempt([&](Character& character) {
               addBought(character, item);
               if (ammunition != nullptr) {
                   addBought(character, *ammunition);
               }
           });
}

void Builder::buyOneOf(const std::vector<ItemId>& choices) {
    for (const Item* item : looselyShuffled(inEra(choices), 2)) {
        const bool isCovered = std::ranges::any_of(m_character.gear, [&](const Possession& row) {
            const Item* owned = m_character.rules.items.find(row.item);
            return owned != nullptr && (owned->id == item->id || fillsSamePlace(*owned, *item) ||
                                        (!item->covers.empty() && contains(owned->covers, item->covers.front())));
        });
        if (isCovered || (hasUseFor(*item) && buy(*item))) {
            return;
        }
    }
}

void Builder::buyKit() {
    const std::vector<Possession> chosen = m_character.gear;
    std::vector<ItemId> ammunition;
    std::ranges::transform(ownedWeapons(), std::back_inserter(ammunition), &Item::ammunition);
    const bool isArmed = !ammunition.empty();
    for (const ItemId& id : ammunition) {
        if (const Item* item = m_setting->items.find(id);
            item != nullptr && findBy(m_character.gear, &Possession::item, id) == nullptr) {
            buy(*item);
        }
    }
    for (const std::vector<ItemId>& choices : m_role->kit) {
        const bool isChosen = std::ranges::any_of(choices, [&](const ItemId& id) {
            const Item* item = m_setting->items.find(id);
            return findBy(chosen, &Possession::item, id) != nullptr ||
                   (isArmed && item != nullptr && item->type == ItemType::Weapon);
        });
        if (!isChosen) {
            buyOneOf(choices);
        }
    }
}

} // namespace heldenhaus
