#include "core/base/algorithms.h"
#include "core/generator/builder.h"
#include "core/steps/apply.h"

namespace heldenhaus {

bool Builder::advanceTrait(const TraitFilter& passes) {
    const std::vector<TraitId> traits =
        wantedTraits([&](const TraitLine& trait) { return trait.next.price.affordable && passes(trait); });
    return !traits.empty() &&
           attempt([&](Character& character) { character.advances.push_back({.what = TraitStep{traits.front()}}); });
}

bool Builder::advanceEdge() {
    const bool isTaken = m_sheet.budgets.nextEdge.affordable &&
                         std::ranges::any_of(wantedEdges(m_sheet.forNextEdge), [&](const EdgeId& edge) {
                             return attempt([&](Character& character) {
                                 character.advances.push_back({.what = EdgePick{.edge = edge}});
                             });
                         });
    fillPowerSlots();
    return isTaken;
}

/// One skill at the full price, or two different ones at half.
bool Builder::advanceSkills() {
    const auto isHalfSpent = [&] { return m_sheet.budgets.advancesSpent.count % 2 != 0; };
    if (!isHalfSpent() && !advanceTrait([](const TraitLine& trait) { return !trait.isAttribute(); })) {
        return false;
    }
    if (!isHalfSpent()) {
        return true;
    }
    const Advance::What last = m_character.advances.back().what;
    return advanceTrait([&](const TraitLine& trait) {
        return trait.next.price.advances.count % 2 != 0 && last != Advance::What(TraitStep{trait.id});
    });
}

void Builder::spendAdvances() {
    const auto isAttribute = [](const TraitLine& trait) { return trait.isAttribute(); };
    const auto isSkill = [](const TraitLine& trait) { return !trait.isAttribute(); };
    const std::vector<TraitId> needed = weaponSkills();
    const auto isLacking = [&](const TraitLine& trait) { return !trait.die.isTrained() && contains(needed, trait.id); };
    while (m_sheet.budgets.advances.total > Halves{}) {
        const bool completesPair = m_sheet.budgets.advancesSpent.count % 2 != 0;
        const auto edges = std::ranges::count_if(m_character.advances, [](const Advance& advance) {
            return std::holds_alternative<EdgePick>(advance.what);
        });
        const bool hasFewEdges = whole<Halves>(edges) * 5 <= m_sheet.budgets.advancesSpent * 2;
        // An attribute step that would be the rank's second brings a warning, and so is passed over.
        const bool isSpent = advanceTrait(isLacking) || (completesPair && advanceSkills()) ||
                             (needsBackground() && advanceEdge()) ||
                             (m_random->chance(0.5) && advanceTrait(isAttribute)) ||
                             (m_random->chance(hasFewEdges ? 0.85 : 0.25) && advanceEdge()) || advanceSkills() ||
                             advanceEdge() || advanceTrait(isAttribute) || advanceTrait(isSkill);
        if (!isSpent) {
            break;
        }
    }
    fillPowerSlots();
}

void Builder::fillPowerSlots() {
    if (!m_sheet.hasOpenPowerSlot()) {
        return;
    }
    std::vector<PowerId> powers = looselyShuffled(m_role->powers, 4);
    if (m_sheet.rank > Rank::Novice) {
        std::erase_if(powers, [&](const PowerId& id) { return m_setting->powers.find(id) == nullptr; });
        std::ranges::stable_partition(powers, [&](const PowerId& id) {
            return m_setting->powers.find(id)->rank > Rank::Novice && m_random->chance(0.5);
        });
    }
    std::vector<PowerId> others;
    std::ranges::transform(m_setting->powers, std::back_inserter(others), &Power::id);
    std::ranges::copy(looselyShuffled(others, 1000), std::back_inserter(powers));
    const HeldEdge* held = findIf(
        m_sheet.edges, [&](const HeldEdge& each) { return m_character.rules.arcaneBackground(each.edge) != nullptr; });
    const EdgeId background = held != nullptr ? held->edge : EdgeId();
    for (const PowerId& id : powers) {
        const Power* power = m_setting->powers.find(id);
        if (m_sheet.hasOpenPowerSlot() && power != nullptr && power->rank <= highestPowerRank(m_sheet) &&
            findBy(m_sheet.powers, &HeldPower::power, id) == nullptr) {
            attempt([&](Character& character) { character.powers.push_back({.power = id, .background = background}); });
        }
    }
}

} // namespace heldenhaus
