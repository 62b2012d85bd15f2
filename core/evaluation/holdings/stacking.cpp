#include "core/evaluation/holdings/stacking.h"

#include "core/base/algorithms.h"

#include <cstdlib>
#include <set>

namespace heldenhaus {
namespace {

/// Equal for effects of one group on the same number.
struct Contest {
    std::string group;
    std::size_t type = 0;
    int variety = 0;
    std::string target;

    auto operator<=>(const Contest&) const = default;
};

Contest contestOf(const ActiveEffect& active) {
    Contest contest{.group = active.effect->group, .type = active.effect->what.index()};
    std::visit(Overloaded{
                   [&](const StatBonus& bonus) {
                       contest.variety = static_cast<int>(bonus.stat);
                       contest.target = bonus.stat == Stat::WeaponAttack ? slug(active.detail) : "";
                   },
                   [&](const TraitBonus& bonus) {
                       contest.variety = static_cast<int>(bonus.change);
                       contest.target = targetOf(bonus, active).str();
                   },
                   [&](const FightKnack& effect) { contest.variety = static_cast<int>(effect.knack); },
                   [&](const LinkedSkillPoints& points) { contest.target = points.attribute.str(); },
                   [&](const SituationalBonus& bonus) {
                       for (const TraitId& trait : std::set(bonus.traits.begin(), bonus.traits.end())) {
                           contest.target += trait.str() + ' ';
                       }
                   },
                   [](const auto&) {},
               },
               active.effect->what);
    return contest;
}

int magnitudeOf(const Effect& effect) {
    return std::visit(
        [](const auto& what) {
            if constexpr (requires { what.amount; }) {
                return std::abs(what.amount);
            } else if constexpr (requires { what.percent; }) {
                return what.percent;
            } else if constexpr (requires { what.damage; }) {
                return what.damage.count * what.damage.sides;
            } else {
                return 0;
            }
        },
        effect.what);
}

} // namespace

void markOutranked(std::vector<ActiveEffect>& effects) {
    std::map<Contest, ActiveEffect*> leaders;
    for (ActiveEffect& active : effects) {
        if (active.effect->group.empty()) {
            continue;
        }
        const auto [entry, isFirst] = leaders.try_emplace(contestOf(active), &active);
        if (!isFirst) {
            const bool takesLead = magnitudeOf(*active.effect) > magnitudeOf(*entry->second->effect);
            (takesLead ? std::exchange(entry->second, &active) : &active)->counts = false;
        }
    }
}

TraitId targetOf(const TraitBonus& bonus, const ActiveEffect& active) {
    return bonus.trait.empty() ? TraitId(active.detail) : bonus.trait;
}

} // namespace heldenhaus
