#include "core/generator/mounts.h"

#include "core/base/algorithms.h"
#include "core/generator/bestiary.h"

namespace heldenhaus {

void stableMounts(Character& character, const std::vector<Possession>& before, const NameStock& names,
                  Language language) {
    std::erase_if(character.gear, [&](const Possession& row) {
        const BestiaryEntry* mount = names.creatures != nullptr && !contains(before, row)
                                         ? findBy(*names.creatures, &BestiaryEntry::soldAs, row.item)
                                         : nullptr;
        if (mount != nullptr) {
            character.companions.push_back(
                {std::make_shared<const Character>(creatureFrom(*mount, language)), row.quantity});
        }
        return mount != nullptr;
    });
}

void dropBoughtMounts(Character& character, const Setting& setting, const NameStock& names) {
    std::erase_if(character.companions, [&](const Companion& companion) {
        return names.creatures != nullptr && std::ranges::any_of(*names.creatures, [&](const BestiaryEntry& entry) {
                   const Item* item = setting.items.find(entry.soldAs);
                   return item != nullptr && findBy(character.cash, &CashEntry::subject, item->name) != nullptr &&
                          std::ranges::any_of(allOf<Language>(), [&](Language language) {
                              return creatureFrom(entry, language) == *companion.character;
                          });
               });
    });
}

} // namespace heldenhaus
