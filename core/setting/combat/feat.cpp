#include "core/setting/combat/feat.h"

#include <algorithm>

namespace heldenhaus {

bool GrantFeat::operator==(const GrantFeat& other) const { return feat == other.feat; }

bool Feat::asksTrait() const {
    return takesAnySkill || std::ranges::any_of(impact.effects, [](const Effect& effect) {
               const auto* bonus = std::get_if<TraitBonus>(&effect.what);
               return bonus != nullptr && bonus->trait.empty();
           });
}

} // namespace heldenhaus
