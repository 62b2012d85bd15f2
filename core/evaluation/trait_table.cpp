#include "core/evaluation/trait_table.h"

#include "core/base/algorithms.h"
#include "core/evaluation/holdings/stacking.h"

namespace heldenhaus {
namespace {

void clear(Sum<int>& sum) {
    sum.total = 0;
    sum.parts.clear();
}

} // namespace

TraitTable::TraitTable(const Character& character) : m_character(&character) {
    m_traits.reserve(character.rules.attributes.size() + character.rules.skills.size());
    for (const auto& attribute : character.rules.attributes) {
        m_traits.push_back({.id = &attribute->id});
    }
    for (const auto& skill : character.rules.skills) {
        m_traits.push_back({.id = &skill->id, .skill = skill.get()});
    }
}

TraitState* TraitTable::find(const TraitId& id) {
    return findIf(m_traits, [&](const TraitState& trait) { return *trait.id == id; });
}

void TraitTable::reset() {
    for (TraitState& trait : m_traits) {
        clear(trait.start);
        clear(trait.flat);
        clear(trait.roll);
        const bool isCore = trait.skill != nullptr && trait.skill->core && m_character->creature() == nullptr;
        trait.start.add(Origin::Base, trait.skill == nullptr || isCore ? Die::d4Level : Die::untrainedLevel);
        trait.maximum = m_character->rules.constants.maximumDie.level;
        trait.linked = trait.skill != nullptr ? find(trait.skill->attribute) : nullptr;
    }
}

void TraitTable::applyBonus(const TraitBonus& bonus, const ActiveEffect& active) {
    TraitState* trait = find(targetOf(bonus, active));
    if (trait == nullptr) {
        return;
    }
    switch (bonus.change) {
    case TraitChange::DieSteps: trait->start.add(active.source, bonus.amount, active.counts); break;
    case TraitChange::Flat: trait->flat.add(active.source, bonus.amount, active.counts); break;
    case TraitChange::Roll: trait->roll.add(active.source, bonus.amount, active.counts); break;
    case TraitChange::WildDie: break;
    case TraitChange::Maximum:
        if (active.counts && isHonoured(bonus, active.source, m_character->rules.constants)) {
            trait->maximum += bonus.amount;
        }
        break;
    }
}

void TraitTable::applySpecialties(const Specialties& specialties, const Source& source) {
    const TraitState* attribute = find(specialties.attribute);
    int left = attribute != nullptr ? halfOf(attribute->die().totalValue()) : 0;
    for (TraitState& trait : m_traits) {
        if (left > 0 && trait.skill != nullptr && trait.skill->subjectOf == specialties.skill) {
            trait.start.add(source, specialties.steps);
            --left;
        }
    }
}

void TraitTable::applyEffects(const Holdings& holdings) {
    reset();
    holdings.forEach<StartsUntrained>([&](const StartsUntrained& effect, const ActiveEffect& active) {
        if (TraitState* trait = find(effect.skill); trait != nullptr && trait->skill != nullptr) {
            trait->start.add(active.source, -trait->start.total);
        }
    });
    holdings.forEach<Relink>([&](const Relink& effect, const ActiveEffect&) {
        TraitState* trait = find(effect.skill);
        if (const TraitState* attribute = find(effect.attribute);
            trait != nullptr && trait->skill != nullptr && attribute != nullptr) {
            trait->linked = attribute;
        }
    });
    holdings.forEach<TraitBonus>(
        [&](const TraitBonus& bonus, const ActiveEffect& active) { applyBonus(bonus, active); });
    for (const SlotChoice& choice : m_character->creation.choices) {
        const SlotOption* option = chosenOption(*m_character, choice);
        if (TraitState* trait = find(choice.trait); option != nullptr && trait != nullptr) {
            trait->start.add({.origin = Origin::Choice, .entry = refTo(m_character->creation.folk)}, option->steps);
        }
    }
    holdings.forEach<Specialties>(
        [&](const Specialties& effect, const ActiveEffect& active) { applySpecialties(effect, active.source); });
}

Standing TraitTable::standing(const Holdings& holdings, Rank rank) const {
    // A creature has no rank that could bar anything.
    Standing standing{.rank = m_character->creature() != nullptr ? Rank::Legendary : rank,
                      .wildCard = m_character->isWildCard(),
                      .folk = m_character->creation.folk,
                      .edges = holdings.edges};
    for (const TraitState& trait : m_traits) {
        if (trait.die().isTrained()) {
            standing.dice.emplace_back(*trait.id, trait.die());
        }
    }
    for (const HeldHindrance& held : holdings.hindrances) {
        standing.hindrances.push_back(held.hindrance);
    }
    for (const HeldEdge& held : holdings.edges) {
        if (const Edge* edge = m_character->rules.arcaneBackground(held.edge)) {
            standing.arcaneSkills.push_back(edge->arcaneSkill);
        }
    }
    return standing;
}

} // namespace heldenhaus
