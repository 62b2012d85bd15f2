#include "core/evaluation/bookkeeping.h"

#include "core/base/algorithms.h"

namespace heldenhaus {

namespace {

bool onlyPaysForSomething(const Effect& effect) {
    const auto* bonus = std::get_if<StatBonus>(&effect.what);
    return bonus != nullptr
               ? contains(std::array{Stat::PowerSlots, Stat::PowerPoints, Stat::AttributePoints, Stat::SkillPoints},
                          bonus->stat)
               : std::holds_alternative<LinkedSkillPoints>(effect.what);
}

bool changeTheSame(const Effect& left, const Effect& right) {
    return std::visit(
        Overloaded{[](const StatBonus& a, const StatBonus& b) { return a.stat == b.stat; },
                   [](const TraitBonus& a, const TraitBonus& b) { return a.trait == b.trait && a.change == b.change; },
                   [](const FightKnack& a, const FightKnack& b) { return a.knack == b.knack; },
                   [](const SituationalBonus& a, const SituationalBonus& b) {
                       return a.traits == b.traits && a.situation == b.situation;
                   },
                   [](const StartingMoney&, const StartingMoney&) { return true; },
                   [](const auto&, const auto&) { return false; }},
        left.what, right.what);
}

bool improvesOn(const Edge& better, const Edge& base) {
    // Where both are only words, the name tells: "Improved Rapid Recharge".
    if (base.effects.empty() && better.effects.empty()) {
        return !base.name.en.empty() && better.name.en.ends_with(base.name.en);
    }
    return !base.effects.empty() && std::ranges::all_of(base.effects, [&](const Effect& effect) {
        return std::ranges::any_of(better.effects, [&](const Effect& other) { return changeTheSame(effect, other); });
    });
}

} // namespace

std::set<EdgeId> bookkeepingEdges(const Character& character, const Sheet& sheet) {
    std::set<EdgeId> found;
    for (const HeldEdge& held : sheet.edges) {
        const Edge* edge = character.rules.edges.find(held.edge);
        if (edge == nullptr) {
            continue;
        }
        if (!edge->isArcaneBackground() && !edge->custom && !edge->effects.empty() &&
            std::ranges::all_of(edge->effects, onlyPaysForSomething)) {
            found.insert(edge->id);
        }
        for (const Requirement& requirement : edge->requirements) {
            const auto* need = std::get_if<NeedsEdge>(&requirement.what);
            const Edge* base = need != nullptr ? character.rules.edges.find(need->edge) : nullptr;
            // One with a detail may have been taken for something else too.
            if (base != nullptr && base->detail == DetailKind::None && improvesOn(*edge, *base)) {
                found.insert(base->id);
            }
        }
    }
    return found;
}

bool isToldByItsNumbers(const Ability& ability) {
    const auto* weapon =
        ability.effects.size() == 1 ? std::get_if<NaturalWeapon>(&ability.effects.front().what) : nullptr;
    return !ability.pick.ability.empty() && ability.effects.size() == 1 &&
           (weapon != nullptr ? weapon->area == AreaOfEffect::None
                              : std::holds_alternative<StatBonus>(ability.effects.front().what));
}

bool isBookkeeping(const Ability& ability) {
    return ability.summary.empty() && !ability.effects.empty() &&
           std::ranges::all_of(ability.effects, [](const Effect& effect) {
               const auto* bonus = std::get_if<StatBonus>(&effect.what);
               return bonus != nullptr && effect.when == Condition::Always;
           });
}

} // namespace heldenhaus
