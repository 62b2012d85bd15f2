#include "core/base/algorithms.h"
#include "core/evaluation/review.h"
#include "core/steps/edit.h"

namespace heldenhaus {
namespace {

Verdict checkCreationOpen(const Edit& edit) {
    return edit.character.isInPlay() ? refuse(Reason::CreationFinished) : Verdict();
}

Pick pickOf(const SlotChoice& choice, const Setting& rules) {
    if (choice.edge) {
        return Pick::Edge;
    }
    if (choice.trait.empty()) {
        return Pick::Nothing;
    }
    return rules.attributes.find(choice.trait) != nullptr ? Pick::Attribute : Pick::Skill;
}

/// Completes `choice` with the slot and option that take its pick. An empty slot comes before a filled one.
Verdict findPlace(const Character& character, SlotChoice& choice) {
    std::vector<ChoiceSlot> slots = character.folkSlots();
    std::ranges::stable_partition(
        slots, [open = openSlots(character)](const ChoiceSlot& slot) { return contains(open, slot.id); });
    Verdict verdict = refuse(Reason::NoSuchSlot, refTo(character.creation.folk));
    for (const ChoiceSlot& slot : slots) {
        for (const SlotOption& option : slot.options) {
            if ((!choice.slot.empty() && choice.slot != slot.id) ||
                (!choice.option.empty() && choice.option != option.id) ||
                option.pick != pickOf(choice, character.rules) || !fits(choice, option)) {
                continue;
            }
            if (choice.trait.empty() || option.allows(choice.trait)) {
                choice.slot = slot.id;
                choice.option = option.id;
                return {};
            }
            verdict = refuse(Reason::NotAnOption, refTo(choice.trait));
        }
    }
    return verdict;
}

/// An edge that was bought may become the free one, which returns its price. One that is free anyway may not.
Verdict checkFreeEdge(Edit& edit, const EdgePick& pick, const Sheet& withoutIt) {
    const auto edge = edit.book().byId<Edge>(pick.edge.str());
    std::vector<HeldEdge> free = withoutIt.atCreation.edges;
    std::erase_if(free, [](const HeldEdge& held) { return isBought(held.from); });
    if (isAlreadyHeld(free, *edge, pick.detail)) {
        return refuse(Reason::AlreadyTaken, edge->ref());
    }
    return edit.askIfUnmet(edge->ref(), unmetRequirements(*edge, withoutIt.atCreation, pick.detail));
}

} // namespace

Verdict perform(Edit& edit, const SetFolk& step) {
    const auto folk = edit.book().find<Folk>(step.folk.str());
    if (!folk) {
        return refuse(Reason::UnknownEntry, refTo(step.folk));
    }
    if (Creation& creation = edit.character.creation; creation.folk != folk->id) {
        creation.folk = folk->id;
        creation.choices.clear();
    }
    return checkCreationOpen(edit);
}

Verdict perform(Edit& edit, const FillSlot& step) {
    if (Verdict objection = checkCreationOpen(edit)) {
        return objection;
    }
    SlotChoice choice = step.choice;
    if (!choice.trait.empty()) {
        choice.trait = edit.book().findTrait(step.choice.trait.str());
        if (choice.trait.empty()) {
            return refuse(Reason::UnknownEntry, refTo(step.choice.trait));
        }
    }
    if (Verdict objection = choice.edge ? edit.resolve(*choice.edge) : Verdict()) {
        return objection;
    }
    if (Verdict objection = findPlace(edit.character, choice)) {
        return objection;
    }
    std::vector<SlotChoice>& choices = edit.character.creation.choices;
    std::erase_if(choices, [&](const SlotChoice& old) { return old.slot == choice.slot; });
    if (Verdict objection = choice.edge ? checkFreeEdge(edit, *choice.edge, edit.evaluateChange()) : Verdict()) {
        return objection;
    }
    choices.push_back(std::move(choice));
    std::ranges::sort(choices, {}, &SlotChoice::slot);
    return {};
}

Verdict perform(Edit& edit, const ClearSlot& step) {
    if (!eraseLast(edit.character.creation.choices,
                   [&](const SlotChoice& choice) { return choice.slot == step.slot; })) {
        return refuse(Reason::NoSuchSlot, refTo(edit.character.creation.folk));
    }
    return checkCreationOpen(edit);
}

Verdict perform(Edit& edit, const BuyFunds& /*step*/) {
    constexpr int mostFunds = 1000;
    if (Verdict objection = checkCreationOpen(edit)) {
        return objection;
    }
    return ++edit.character.creation.funds > mostFunds ? refuse(Reason::OutOfRange)
                                                       : edit.checkPaid(edit.evaluateChange(), {});
}

Verdict perform(Edit& edit, const ReturnFunds& /*step*/) {
    return --edit.character.creation.funds < 0 ? refuse(Reason::OutOfRange) : checkCreationOpen(edit);
}

Verdict perform(Edit& edit, const FinishCreation& /*step*/) {
    if (std::exchange(edit.character.creation.finished, true)) {
        return refuse(Reason::CreationFinished);
    }
    return std::ranges::any_of(edit.before.findings, isLostByFinishing) ? edit.ask({.reason = Reason::UnusedPoints})
                                                                        : Verdict();
}

Verdict perform(Edit& edit, const ReopenCreation& /*step*/) {
    return std::exchange(edit.character.creation.finished, false) ? Verdict() : refuse(Reason::CreationOpen);
}

} // namespace heldenhaus
