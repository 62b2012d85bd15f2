#include "core/steps/apply.h"

#include "core/steps/edit.h"

namespace heldenhaus {
namespace {

/// A character that could not be opened again must not come about.
bool fitsInFile(const Character& character) {
    return character.companions.size() <= mostCompanions &&
           edgeAndHindranceCount(character) <= mostEdgesAndHindrances &&
           std::max({character.advances.size(), character.abilities.size(), character.powers.size(),
                     character.gear.size(), character.cash.size(), character.rules.skills.size()}) <= mostListEntries;
}

/// An adopted setting keeps all powers. The others are the most frequent steps, and are spared an evaluation.
bool mayOrphanPowers(const Step& step) {
    return !std::holds_alternative<AdoptSetting>(step) && !std::holds_alternative<RaiseTrait>(step) &&
           !std::holds_alternative<LowerTrait>(step) && !std::holds_alternative<SetProfile>(step);
}

} // namespace

Outcome apply(const Character& character, const Step& step, const Setting& setting, Confirmed confirmed) {
    Edit edit{.original = &character,
              .setting = &setting,
              .confirmed = confirmed,
              .before = evaluate(character),
              .character = character};
    if (Verdict objection = std::visit([&](const auto& what) { return perform(edit, what); }, step)) {
        return std::unexpected(*std::move(objection));
    }
    if (mayOrphanPowers(step)) {
        dropOrphanedPowers(edit);
    }
    return checked(std::move(edit.character), setting);
}

Outcome checked(Character character, const Setting& setting) {
    embedDefinitions(character, setting);
    if (!fitsInFile(character)) {
        return std::unexpected(Objection{.reason = Reason::ListFull});
    }
    return character;
}

Sheet Edit::evaluateChange() const {
    Character changed = character;
    embedDefinitions(changed, *setting);
    return evaluate(changed);
}

Verdict Edit::checkPaid(const Sheet& after, const EntryRef& subject) const {
    const auto check = [&](Pool pool, std::int64_t was, std::int64_t is) -> Verdict {
        if (is >= std::min<std::int64_t>(was, 0)) {
            return {};
        }
        return Objection{
            .reason = Reason::NotEnoughPoints, .subject = subject, .pool = pool, .lacking = static_cast<int>(-is)};
    };
    // A creation purchase may re-price the advances; like any consequence, that is a finding and no refusal.
    return character.advances == original->advances
               ? check(Pool::Hindrance, before.budgets.hindrance.total, after.budgets.hindrance.total)
               : check(Pool::Advances, before.budgets.advances.total.count, after.budgets.advances.total.count);
}

Verdict Edit::ask(Objection question) const { return confirmed == Confirmed::Yes ? Verdict() : std::move(question); }

Verdict Edit::askIfUnmet(const EntryRef& subject, Requirements unmet) const {
    return unmet.empty() ? Verdict()
                         : ask({.reason = Reason::RequirementUnmet, .subject = subject, .unmet = std::move(unmet)});
}

Verdict Edit::askDoubleCost(const TraitId& skill, Pool pool, DoubleCost cost) const {
    if (!character.asksDoubleCost || character.freeBuild.on || cost.price <= cost.usualPrice) {
        return {};
    }
    return ask({.reason = Reason::DoubleCost, .subject = refTo(skill), .pool = pool, .doubleCost = std::move(cost)});
}

} // namespace heldenhaus
