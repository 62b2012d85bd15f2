#include "core/base/algorithms.h"
#include "core/base/random.h"
#include "core/generator/generator.h"

namespace heldenhaus {

std::vector<RoleId> rolesForParty(const Setting& setting, int count, std::uint64_t seed) {
    std::vector<const Role*> all;
    for (const auto& role : setting.roles) {
        if (!role->extra && belongsTo(*role, setting.constants.eras)) {
            all.push_back(role.get());
        }
    }
    const auto suits = [&](const Role& role, int place) {
        const RoleTrait* fighting = findBy(role.traits, &RoleTrait::trait, setting.constants.parrySkill);
        const bool isFighter = fighting != nullptr && std::ranges::none_of(role.traits, [&](const RoleTrait& each) {
                                   return each.weight > fighting->weight;
                               });
        return place == 0 ? isFighter : role.backgrounds.empty() == (place != 1);
    };
    Random random{seed};
    std::vector<const Role*> left;
    std::vector<RoleId> party;
    for (int place = 0; place < count && !all.empty(); ++place) {
        if (left.empty()) {
            left = all;
        }
        std::vector<const Role*> suited = left;
        std::erase_if(suited, [&](const Role* role) { return !suits(*role, place); });
        const Role* drawn = random.pick(suited.empty() ? left : suited);
        party.push_back(drawn->id);
        std::erase(left, drawn);
    }
    return party;
}

} // namespace heldenhaus
