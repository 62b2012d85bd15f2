#include "core/import/programs/carried_rules.h"

#include "core/files/rule_fields.h"
#include "core/import/weapon_rule_text.h"

namespace heldenhaus::json {

void fields(auto& io, Is<CarriedRules> auto& carried) {
    io.optional("damage", carried.damage);
    weaponFields(io, carried);
    io.optional("effects", carried.effects);
}

Output foundryFlagsFor(CarriedRules carried) {
    std::erase_if(carried.effects, [](const Effect& effect) {
        return !std::holds_alternative<Ward>(effect.what) && !std::holds_alternative<FightKnack>(effect.what) &&
               !std::holds_alternative<GrantFeat>(effect.what);
    });
    carried.rules.toHit = 0;
    carried.rules.isHeavy = false;
    if (carried.effects.empty() && carried.rules == WeaponRules()) {
        return {};
    }
    return {{"heldenhaus", {{"rules", write(carried)}}}};
}

ReadResult<CarriedRules> carriedBy(Loose item) {
    return catchingErrors([&] {
        CarriedRules carried;
        if (const Input* value = item.at("flags.heldenhaus.rules").value()) {
            read(Node{.value = value}, carried);
        }
        return carried;
    });
}

void addCarried(const CarriedRules& carried, ForeignItem& weapon) {
    WeaponRules rules = carried.rules;
    if (weapon.damage != carried.damage) {
        rules.fartherDamage.reset();
    }
    weapon.rules = overlaid(rules, weapon.rules);
}

} // namespace heldenhaus::json
