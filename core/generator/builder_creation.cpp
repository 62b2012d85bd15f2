#include "core/base/algorithms.h"
#include "core/evaluation/review.h"
#include "core/generator/builder.h"

namespace heldenhaus {

bool Builder::fillSlot(const ChoiceSlot& slot, bool withEdge) {
    for (const SlotOption& option : looselyShuffled(slot.options, 100)) {
        const auto choose = [&](const TraitId& trait, const std::optional<EdgePick>& edge) {
            return attempt([&](Character& character) {
                std::erase_if(character.creation.choices, [&](const SlotChoice& old) { return old.slot == slot.id; });
                character.creation.choices.push_back(
                    {.slot = slot.id, .option = option.id, .trait = trait, .edge = edge});
                std::ranges::sort(character.creation.choices, {}, &SlotChoice::slot);
            });
        };
        if ((option.pick == Pick::Edge) != withEdge) {
            continue;
        }
        if (option.pick == Pick::Edge) {
            return std::ranges::any_of(wantedEdges(m_sheet.atCreation),
                                       [&](const EdgeId& edge) { return choose({}, EdgePick{.edge = edge}); });
        }
        const auto isOffered = [&](const TraitLine& trait) { return trait.isOfferedBy(option); };
        if (option.pick == Pick::Nothing ? choose({}, {})
                                         : std::ranges::any_of(wantedTraits(isOffered), [&](const TraitId& trait) {
                                               return choose(trait, {});
                                           })) {
            return true;
        }
    }
    return false;
}

/// Edges are chosen last, when the dice that they require are there.
void Builder::fillSlots(bool withEdge) {
    // A copy, as each choice replaces the character.
    const std::vector<ChoiceSlot> slots = m_character.folkSlots();
    for (const ChoiceSlot& slot : slots) {
        const bool offersEdge = findBy(slot.options, &SlotOption::pick, Pick::Edge) != nullptr;
        if (contains(openSlots(m_character), slot.id) && (withEdge || !offersEdge) && !fillSlot(slot, withEdge) &&
            withEdge) {
            fillSlot(slot, false);
        }
    }
}

bool Builder::buyEdge() {
    return m_sheet.budgets.nextEdge.affordable &&
           std::ranges::any_of(wantedEdges(m_sheet.atCreation), [&](const EdgeId& edge) {
               return attempt([&](Character& character) { character.creation.edges.push_back({.edge = edge}); });
           });
}

bool Builder::buyStep(const TraitFilter& passes) {
    const std::vector<TraitId> traits =
        wantedTraits([&](const TraitLine& trait) { return trait.next.price.affordable && passes(trait); });
    return std::ranges::any_of(traits, [&](const TraitId& trait) {
        return attempt([&](Character& character) { ++character.creation.steps[trait]; });
    });
}

void Builder::spendCreationPoints() {
    if (m_character.creation.finished) {
        return;
    }
    // A setting may make something free, so no loop here relies on the points running out.
    const auto repeat = [](const auto& buy) {
        constexpr int mostPurchases = 200;
        for (int count = 0; count < mostPurchases && buy(); ++count) {
        }
    };
    const auto isAttribute = [](const TraitLine& trait) { return trait.isAttribute(); };
    const auto usesSkillPoints = [](const TraitLine& trait) {
        return trait.next.price.skillPoints > 0 && trait.next.price.hindrancePoints == 0;
    };
    const auto usesHindrancePoints = [](const TraitLine& trait) {
        return !trait.isAttribute() && trait.next.price.hindrancePoints > 0;
    };
    takeHindrances(m_setting->constants.hindranceCap);
    fillSlots(false);
    const auto isTooWeak = [&](const TraitLine& trait) {
        return trait.id == m_character.rules.constants.strengthAttribute &&
               findBy(m_sheet.findings, &Finding::code, FindingCode::BelowMinStrength) != nullptr;
    };
    repeat([&] { return m_sheet.budgets.attribute.total > 0 && buyStep(isTooWeak); });
    repeat([&] { return m_sheet.budgets.attribute.total > 0 && buyStep(isAttribute); });
    const Constants& constants = m_character.rules.constants;
    if (m_sheet.budgets.hindrance.total >= constants.hindrancePriceAttribute + constants.hindrancePriceEdge &&
        m_random->chance(0.6)) {
        buyStep(isAttribute);
    }
    const std::vector<TraitId> needed = weaponSkills();
    repeat([&] {
        return buyStep([&](const TraitLine& trait) { return !trait.die.isTrained() && contains(needed, trait.id); });
    });
    repeat([&] { return buyStep(usesSkillPoints); });
    fillSlots(true);
    repeat([&] { return m_sheet.budgets.hindrance.total > 0 && buyEdge(); });
    // An edge may have changed the prices of skills.
    repeat([&] { return buyStep(usesSkillPoints) || buyStep(usesHindrancePoints); });
    repeat([&] {
        return m_sheet.budgets.hindrance.total > 0 && attempt([](Character& character) { ++character.creation.funds; });
    });
    fillPowerSlots();
    m_character.creation.finished = true;
    m_sheet = evaluate(m_character);
}

void Builder::build() {
    if (m_role->extra) {
        buildExtra();
    } else {
        spendCreationPoints();
        spendAdvances();
    }
}

void Builder::buildExtra() {
    const auto raise = [&](const TraitId& trait, int steps) {
        return steps > 0 && m_sheet.trait(trait) != nullptr &&
               attempt([&](Character& character) { character.creation.steps[trait] += steps; });
    };
    const int rank = static_cast<int>(m_sheet.rank);
    const bool isBlank = m_character.creation.steps.empty();
    for (const RoleTrait& wanted : m_role->traits) {
        raise(wanted.trait, wanted.weight - m_sheet.die(wanted.trait).level);
    }
    for (const TraitId& skill : weaponSkills()) {
        raise(skill, (ownedWeapons().empty() ? Die::d4Level : Die::d4Level + 1) - m_sheet.die(skill).level);
    }
    // One step sets it apart from its fellows, and each rank adds more.
    for (int step = 0; isBlank && step <= 3 * rank; ++step) {
        const auto traits = wantedTraits([&](const TraitLine& trait) {
            const RoleTrait* listed = findBy(m_role->traits, &RoleTrait::trait, trait.id);
            // Its best skills wait for the ranks, so that the steps spread.
            const int highest = std::min(Die::d12Level, 3 + ((rank + 1) / 2));
            return trait.isAttribute() == (step % 3 == 2) && listed != nullptr && trait.die.level < highest;
        });
        std::ignore =
            std::ranges::any_of(looselyShuffled(traits, 5), [&](const TraitId& trait) { return raise(trait, 1); });
    }
    for (const HindranceId& id : looselyShuffled(m_role->hindrances, 100)) {
        if (const Hindrance* hindrance = m_setting->hindrances.find(id);
            hindrance != nullptr && m_character.creation.hindrances.empty() && goesWithTheOthers(*hindrance)) {
            takeHindrance(*hindrance, hindrance->minor ? HindranceLevel::Minor : HindranceLevel::Major);
        }
    }
    while ((needsBackground() || std::ssize(m_character.creation.edges) <= rank) && buyEdge()) {
    }
    fillPowerSlots();
}

} // namespace heldenhaus
