#include "core/base/algorithms.h"
#include "core/evaluation/holdings/held_index.h"
#include "core/steps/edit.h"
#include "core/steps/offers.h"

namespace heldenhaus {
namespace {

Verdict comesWith(const EntryRef& subject, const Source& source) {
    return Objection{.reason = Reason::ComesWithSource, .subject = subject, .source = source};
}

/// A successor such as Expert takes the detail of the edge that it builds on.
std::string inheritedDetail(const Edge& edge, const Setting& rules, const Sheet& sheet) {
    const HeldIndex index(rules, sheet.edges);
    for (const Requirement& requirement : edge.requirements) {
        const auto* need = std::get_if<NeedsEdge>(&requirement.what);
        for (const HeldEdge& held : sheet.edges) {
            if (need != nullptr && need->sameDetail && held.edge == need->edge &&
                !index.isAlreadyHeld(edge, held.detail)) {
                return held.detail;
            }
        }
    }
    return {};
}

std::string detailAsId(const RuleBook& book, const Edge& edge, const std::string& detail) {
    if (edge.detail == DetailKind::Trait) {
        const TraitId trait = book.findTrait(detail);
        return trait.empty() ? detail : trait.str();
    }
    const auto weapon = edge.detail == DetailKind::Weapon ? book.find<Item>(detail) : nullptr;
    return weapon && !weapon->custom ? weapon->id.str() : detail;
}

} // namespace

Verdict Edit::resolve(EdgePick& pick) const {
    const auto edge = book().find<Edge>(pick.edge.str());
    if (!edge) {
        return refuse(Reason::UnknownEntry, refTo(pick.edge));
    }
    const std::string typed(trimmed(pick.detail));
    pick.edge = edge->id;
    pick.detail = typed.empty() ? inheritedDetail(*edge, original->rules, before) : detailAsId(book(), *edge, typed);
    if (edge->detail != DetailKind::Trait) {
        return {};
    }
    const TraitId trait(pick.detail);
    if (before.trait(trait) == nullptr) {
        return trait.empty() ? refuse(Reason::DetailNeeded, edge->ref()) : refuse(Reason::UnknownEntry, refTo(trait));
    }
    return edge->allows(trait) ? Verdict() : refuse(Reason::NotAnOption, refTo(trait));
}

Verdict Edit::resolve(HindranceRelief& relief, const Sheet& sheet) const {
    const auto hindrance = book().find<Hindrance>(relief.hindrance.str());
    if (hindrance) {
        relief.hindrance = hindrance->id;
    }
    const auto isNamed = [&](const HeldHindrance& held) { return held.hindrance == relief.hindrance; };
    const HeldHindrance* held = findIf(sheet.hindrances, [&](const HeldHindrance& each) {
        return isNamed(each) && isSameDetail(each.detail, relief.detail);
    });
    if (held == nullptr && relief.detail.empty()) {
        held = findIf(sheet.hindrances, isNamed);
    }
    if (held == nullptr) {
        return refuse(hindrance ? Reason::NotTaken : Reason::UnknownEntry, refTo(relief.hindrance));
    }
    relief.detail = held->detail;
    if (!isBought(held->from)) {
        return comesWith(refTo(relief.hindrance), held->from);
    }
    const bool canBeMinor = held->level == HindranceLevel::Major && hindrance && hindrance->minor;
    return relief.toMinor && !canBeMinor ? refuse(Reason::NoSuchLevel, refTo(relief.hindrance)) : Verdict();
}

Verdict perform(Edit& edit, const AddHindrance& step) {
    const auto hindrance = edit.book().find<Hindrance>(step.hindrance.str());
    if (!hindrance) {
        return refuse(Reason::UnknownEntry, refTo(step.hindrance));
    }
    const HindrancePick pick{.hindrance = hindrance->id,
                             .level =
                                 step.level.value_or(hindrance->minor ? HindranceLevel::Minor : HindranceLevel::Major),
                             .detail = std::string(trimmed(step.detail))};
    if (hindrance->form(pick.level) == nullptr) {
        return refuse(Reason::NoSuchLevel, hindrance->ref());
    }
    const auto isSame = [&](const auto& other) {
        return other.hindrance == pick.hindrance && (!hindrance->asksDetail || isSameDetail(other.detail, pick.detail));
    };
    HindrancePick* earlier = edit.character.isInPlay() ? nullptr : findIf(edit.character.creation.hindrances, isSame);
    if (earlier != nullptr && earlier->level != pick.level) {
        earlier->level = pick.level;
        return {};
    }
    const HeldHindrance* held = findIf(edit.before.hindrances, isSame);
    if (earlier != nullptr || (held != nullptr && held->level >= pick.level)) {
        return refuse(Reason::AlreadyTaken, hindrance->ref());
    }
    if (edit.character.isInPlay()) {
        edit.character.advances.push_back({.what = pick});
    } else {
        edit.character.creation.hindrances.push_back(pick);
    }
    const Edge* ruledOut = edgeRuledOutBy(pick.hindrance, *edit.original, edit.before);
    return ruledOut != nullptr ? edit.askIfUnmet(ruledOut->ref(), {{.what = NeedsNoHindrance{pick.hindrance}}})
                               : Verdict();
}

Verdict perform(Edit& edit, const RemoveHindrance& step) {
    HindranceRelief relief = step.relief;
    Verdict objection = edit.resolve(relief, edit.before);
    if (edit.character.isInPlay()) {
        return objection ? objection : edit.spendAdvance(relief);
    }
    const auto isMeant = [&](const HindrancePick& pick) {
        return pick.hindrance == relief.hindrance && isSameDetail(pick.detail, relief.detail);
    };
    std::vector<HindrancePick>& picks = edit.character.creation.hindrances;
    if (HindrancePick* pick = findIf(picks, isMeant); pick != nullptr && relief.toMinor) {
        pick->level = HindranceLevel::Minor;
        return objection;
    }
    const auto wasGained = [&](const Advance& advance) {
        const auto* pick = std::get_if<HindrancePick>(&advance.what);
        return pick != nullptr && isMeant(*pick);
    };
    if (eraseLast(picks, isMeant) || (!relief.toMinor && eraseLast(edit.character.advances, wasGained))) {
        return {};
    }
    return objection ? objection : refuse(Reason::NotTaken, refTo(relief.hindrance));
}

Verdict perform(Edit& edit, const AddEdge& step) {
    EdgePick pick = step.pick;
    if (Verdict objection = edit.resolve(pick)) {
        return objection;
    }
    const auto edge = edit.book().byId<Edge>(pick.edge.str());
    if (isAlreadyHeld(edit.before.forNextEdge.edges, *edge, pick.detail)) {
        return refuse(Reason::AlreadyTaken, edge->ref());
    }
    if (edit.character.isInPlay()) {
        return edit.spendAdvance(pick);
    }
    edit.character.creation.edges.push_back(pick);
    if (Verdict objection = edit.checkPaid(edit.evaluateChange(), edge->ref())) {
        return objection;
    }
    return edit.askIfUnmet(edge->ref(), unmetRequirements(*edge, edit.before.atCreation, pick.detail));
}

Verdict perform(Edit& edit, const RemoveEdge& step) {
    const auto edge = edit.book().find<Edge>(step.pick.edge.str());
    const EdgeId id = edge ? edge->id : step.pick.edge;
    const std::string detail =
        edge && !step.pick.detail.empty() ? detailAsId(edit.book(), *edge, step.pick.detail) : step.pick.detail;
    const auto isMeant = [&](const auto& pick) {
        return pick.edge == id && (detail.empty() || isSameDetail(pick.detail, detail));
    };
    const auto isAdvance = [&](const Advance& advance) {
        const auto* pick = std::get_if<EdgePick>(&advance.what);
        return pick != nullptr && isMeant(*pick);
    };
    const auto isChoice = [&](const SlotChoice& choice) { return choice.edge && isMeant(*choice.edge); };
    Creation& creation = edit.character.creation;
    const bool isInPlay = edit.character.isInPlay();
    if ((!isInPlay && (eraseLast(creation.edges, isMeant) || eraseLast(creation.choices, isChoice))) ||
        eraseLast(edit.character.advances, isAdvance)) {
        return {};
    }
    const HeldEdge* held = findIf(edit.before.edges, isMeant);
    if (held == nullptr) {
        return refuse(edge ? Reason::NotTaken : Reason::UnknownEntry, refTo(id));
    }
    const bool wasChosen = isBought(held->from) || findIf(creation.choices, isChoice) != nullptr;
    return wasChosen ? refuse(Reason::NoAdvanceSpent, refTo(id)) : comesWith(refTo(id), held->from);
}

} // namespace heldenhaus
