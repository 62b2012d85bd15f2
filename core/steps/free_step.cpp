#include "core/base/algorithms.h"
#include "core/evaluation/review.h"
#include "core/steps/offers.h"

namespace heldenhaus {
namespace {

/// The slots that can only raise an attribute. One that could hold something else is not filled in passing.
std::vector<const ChoiceSlot*> attributeSlots(const Character& character) {
    std::vector<const ChoiceSlot*> found;
    for (const ChoiceSlot& slot : character.folkSlots()) {
        if (character.isInCreation() && std::ranges::all_of(slot.options, [](const SlotOption& option) {
                return option.pick == Pick::Attribute;
            })) {
            found.push_back(&slot);
        }
    }
    return found;
}

} // namespace

std::optional<SlotChoice> freeStepFor(const TraitId& attribute, const Character& character, const Sheet& sheet) {
    const TraitLine* line = sheet.trait(attribute);
    if (line == nullptr || !line->isAttribute() || line->next.atMaximum || sheet.budgets.attribute.total > 0) {
        return std::nullopt;
    }
    for (const ChoiceSlot* slot : attributeSlots(character)) {
        const SlotOption* option =
            findIf(slot->options, [&](const SlotOption& each) { return each.allows(attribute); });
        if (option != nullptr && contains(openSlots(character), slot->id)) {
            return SlotChoice{.slot = slot->id, .option = option->id, .trait = attribute};
        }
    }
    return std::nullopt;
}

std::optional<SlotId> freeStepIn(const TraitId& attribute, const Character& character) {
    for (const ChoiceSlot* slot : attributeSlots(character)) {
        if (const SlotChoice* choice = findBy(character.creation.choices, &SlotChoice::slot, slot->id);
            choice != nullptr && choice->trait == attribute) {
            return slot->id;
        }
    }
    return std::nullopt;
}

Step stepRaising(const TraitId& trait, const Character& character, const Sheet& sheet) {
    const auto free = freeStepFor(trait, character, sheet);
    return free ? Step(FillSlot{*free}) : Step(RaiseTrait{trait});
}

Step stepLowering(const TraitId& trait, const Character& character) {
    // Bought steps go first, as they may have cost hindrance points.
    const auto slot = character.creation.steps.contains(trait) ? std::nullopt : freeStepIn(trait, character);
    return slot ? Step(ClearSlot{*slot}) : Step(LowerTrait{trait});
}

} // namespace heldenhaus
