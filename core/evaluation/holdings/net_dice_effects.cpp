#include "core/evaluation/holdings/net_dice_effects.h"

#include "core/evaluation/holdings/stacking.h"
#include "core/evaluation/trait_table.h"

#include <cstdlib>

namespace heldenhaus {

bool actsOnDice(const Effect& effect) {
    if (const auto* bonus = std::get_if<TraitBonus>(&effect.what)) {
        return bonus->change < TraitChange::Roll;
    }
    return std::holds_alternative<StartsUntrained>(effect.what) || std::holds_alternative<Relink>(effect.what) ||
           std::holds_alternative<Specialties>(effect.what);
}

void NetDiceEffects::add(const ActiveEffect& active) {
    const Effect::What& what = active.effect->what;
    if (!actsOnDice(*active.effect)) {
        return;
    }
    if (const auto* bonus = std::get_if<TraitBonus>(&what)) {
        addBonus(*bonus, active);
        return;
    }
    // Specialties add up. The others do the same once as twice.
    if (!std::holds_alternative<Specialties>(what)) {
        std::erase_if(m_net.effects, [&](const ActiveEffect& earlier) { return earlier.effect->what == what; });
    }
    m_net.effects.push_back(active);
}

void NetDiceEffects::remove(const ActiveEffect& active) {
    if (const auto* bonus = std::get_if<TraitBonus>(&active.effect->what);
        bonus != nullptr && actsOnDice(*active.effect)) {
        addTo({targetOf(*bonus, active), bonus->change}, -bonus->amount);
    }
}

void NetDiceEffects::addBonus(const TraitBonus& bonus, const ActiveEffect& active) {
    const Number number{targetOf(bonus, active), bonus.change};
    const int amount = isHonoured(bonus, active.source, m_rules->constants) ? bonus.amount : 0;
    if (active.effect->group.empty()) {
        addTo(number, amount);
    } else if (Leader& leader = m_groupLeaders[{active.effect->group, number}];
               std::abs(bonus.amount) > leader.magnitude) {
        addTo(number, amount - leader.amount);
        leader = {.magnitude = std::abs(bonus.amount), .amount = amount};
    }
}

void NetDiceEffects::addTo(const Number& number, int amount) {
    if (m_rules->find(refTo(number.first)) == nullptr) {
        return;
    }
    std::unique_ptr<Effect>& sum = m_sums[number];
    if (!sum) {
        sum = std::make_unique<Effect>(Effect{.what = TraitBonus{number.second, number.first, 0}});
        m_net.effects.push_back({.effect = sum.get(), .source = entrySource(number.first)});
    }
    std::get<TraitBonus>(sum->what).amount += amount;
}

} // namespace heldenhaus
