#pragma once

#include "core/character/rule_book.h"
#include "core/steps/apply.h"

namespace heldenhaus {

/// Nothing if the step goes through.
using Verdict = std::optional<Objection>;

inline Verdict refuse(Reason reason, EntryRef subject = {}) {
    return Objection{.reason = reason, .subject = std::move(subject)};
}

/// One step under way. Its handler changes `character`, which is thrown away if the handler objects.
struct Edit {
    const Character* original = nullptr;
    const Setting* setting = nullptr;
    Confirmed confirmed = Confirmed::No;
    Sheet before;
    Character character;

    [[nodiscard]] RuleBook book() const { return {*original, *setting}; }
    [[nodiscard]] const Constants& constants() const { return original->rules.constants; }

    /// Evaluates the character as it is now.
    [[nodiscard]] Sheet evaluateChange() const;
    /// Refuses a purchase that leaves a pool below zero and lower than it was.
    [[nodiscard]] Verdict checkPaid(const Sheet& after, const EntryRef& subject) const;
    /// The question, unless it has been answered.
    [[nodiscard]] Verdict ask(Objection question) const;
    [[nodiscard]] Verdict askIfUnmet(const EntryRef& subject, Requirements unmet) const;
    [[nodiscard]] Verdict askDoubleCost(const TraitId& skill, Pool pool, DoubleCost cost) const;

    /// Replaces names by ids, and checks the detail.
    [[nodiscard]] Verdict resolve(EdgePick& pick) const;
    /// Replaces a name by the id, and fills in the detail if only the hindrance was named.
    [[nodiscard]] Verdict resolve(HindranceRelief& relief, const Sheet& sheet) const;
    /// Checks the purchase that now stands at `index` of the advance list.
    Verdict checkAdvance(std::size_t index);
    Verdict spendAdvance(Advance::What what);
};

// creation_steps.cpp
Verdict perform(Edit& edit, const SetFolk& step);
Verdict perform(Edit& edit, const FillSlot& step);
Verdict perform(Edit& edit, const ClearSlot& step);
Verdict perform(Edit& edit, const BuyFunds& step);
Verdict perform(Edit& edit, const ReturnFunds& step);
Verdict perform(Edit& edit, const FinishCreation& step);
Verdict perform(Edit& edit, const ReopenCreation& step);

// trait_steps.cpp
Verdict perform(Edit& edit, const RaiseTrait& step);
Verdict perform(Edit& edit, const LowerTrait& step);
Verdict perform(Edit& edit, const AddSkill& step);
Verdict perform(Edit& edit, const RemoveSkill& step);

// edge_and_hindrance_steps.cpp
Verdict perform(Edit& edit, const AddHindrance& step);
Verdict perform(Edit& edit, const RemoveHindrance& step);
Verdict perform(Edit& edit, const AddEdge& step);
Verdict perform(Edit& edit, const RemoveEdge& step);

// edge_detail_steps.cpp
Verdict perform(Edit& edit, const SetEdgeDetail& step);

// advance_steps.cpp
Verdict perform(Edit& edit, const GrantAdvances& step);
Verdict perform(Edit& edit, const RevokeAdvances& step);
Verdict perform(Edit& edit, const ReplaceAdvance& step);
Verdict perform(Edit& edit, const MoveAdvance& step);
Verdict perform(Edit& edit, const RemoveAdvance& step);

// option_steps.cpp
Verdict perform(Edit& edit, const SetProfile& step);
Verdict perform(Edit& edit, const SetTags& step);
Verdict perform(Edit& edit, const SetPortrait& step);
Verdict perform(Edit& edit, const SetFreeBuild& step);
Verdict perform(Edit& edit, const SetHouseRule& step);
Verdict perform(Edit& edit, const AskDoubleCost& step);
Verdict perform(Edit& edit, const AdoptSetting& step);

// creature_steps.cpp
Verdict perform(Edit& edit, const MakeCreature& step);
Verdict perform(Edit& edit, const SetCreature& step);
Verdict perform(Edit& edit, const SetDie& step);
Verdict perform(Edit& edit, const AddTemplate& step);
Verdict perform(Edit& edit, const RemoveTemplate& step);
Verdict perform(Edit& edit, const PutCompanion& step);
Verdict perform(Edit& edit, const RemoveCompanion& step);
/// Gives a creature its folk and core skills back, and keeps its dice where they can stay.
void endCreature(Edit& edit);

// ability_steps.cpp
Verdict perform(Edit& edit, const PutAbility& step);
Verdict perform(Edit& edit, const RemoveAbility& step);

// power_steps.cpp
Verdict perform(Edit& edit, const AddPower& step);
Verdict perform(Edit& edit, const RemovePower& step);
Verdict perform(Edit& edit, const SetTrapping& step);
Verdict perform(Edit& edit, const SetLimitations& step);
Verdict perform(Edit& edit, const SetFavourites& step);
/// Powers leave with the arcane background under which they were learned.
void dropOrphanedPowers(Edit& edit);

// gear_steps.cpp
Verdict perform(Edit& edit, const AddItem& step);
Verdict perform(Edit& edit, const SellItem& step);
Verdict perform(Edit& edit, const SetQuantity& step);
Verdict perform(Edit& edit, const PlaceItem& step);
Verdict perform(Edit& edit, const EditItem& step);
Verdict perform(Edit& edit, const ChangeCash& step);
Verdict perform(Edit& edit, const RemoveCashEntry& step);

/// Erases one element of a list, or refuses if there is none at `index`.
template <class T> Verdict eraseAt(std::vector<T>& list, std::size_t index) {
    if (index >= list.size()) {
        return refuse(Reason::OutOfRange);
    }
    list.erase(list.begin() + static_cast<std::ptrdiff_t>(index));
    return {};
}

/// Erases the last element that matches, and tells whether there was one.
template <class T, class Predicate> bool eraseLast(std::vector<T>& list, Predicate matches) {
    const auto found = std::find_if(list.rbegin(), list.rend(), matches);
    if (found == list.rend()) {
        return false;
    }
    list.erase(std::next(found).base());
    return true;
}

} // namespace heldenhaus
