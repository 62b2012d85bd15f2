#pragma once

#include "core/bundled/bundled.h"
#include "core/character/rule_book.h"
#include "core/fight/lineup.h"
#include "core/files/setting_file.h"
#include "core/setting/setting_library.h"
#include "core/steps/apply.h"

namespace heldenhaus::tests {

inline const FightRules& usualFightRules() { return builtInLibrary().rulesOf({}).fight; }

/// With Fighting, Strength and Vigor so many steps above d6, Spirit d6, a blade and a coat.
inline Participant swordsman(bool wildCard, int steps = 0, const std::vector<Step>& more = {}) {
    const Setting& setting = *builtInLibrary().find(SettingId("core"));
    Item blade{.type = ItemType::Weapon, .damage = Damage{.addsStrength = true, .count = 1, .sides = 6}};
    Item coat{.type = ItemType::Armor, .armor = 1, .covers = {BodyPart::Torso}};
    blade.name = sameInBoth("Blade");
    coat.name = sameInBoth("Coat");
    std::vector<Step> all{SetFreeBuild{.on = true, .wildCard = wildCard}, AddItem{blade, 1, Placement::Equipped},
                          AddItem{coat, 1, Placement::Equipped}};
    for (const auto& [trait, times] :
         {std::pair("fighting", 2 + steps), {"strength", 1 + steps}, {"vigor", 1 + steps}, {"spirit", 1}}) {
        all.insert(all.end(), static_cast<std::size_t>(times), RaiseTrait{TraitId(trait)});
    }
    all.insert(all.end(), more.begin(), more.end());
    Character character = newCharacter(setting);
    for (const Step& step : all) {
        character = apply(character, step, setting, Confirmed::Yes).value();
    }
    return Participant(character);
}

inline Lineup against(const Participant& hero, int heroes, const Participant& foe, int foes) {
    return {{.who = hero, .count = heroes, .side = Side::Heroes}, {.who = foe, .count = foes}};
}

} // namespace heldenhaus::tests
