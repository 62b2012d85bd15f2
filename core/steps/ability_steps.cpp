#include "core/base/algorithms.h"
#include "core/setting/ability_catalogue.h"
#include "core/steps/edit.h"

namespace heldenhaus {
namespace {

/// Replaces the ability by what the catalogue makes of its pick.
Verdict makeFromCatalogue(const Edit& edit, Ability& ability) {
    const RuleBook book = edit.book();
    AbilityPick pick = ability.pick;
    const auto entry = book.find<AbilityEntry>(pick.ability.str());
    if (!entry) {
        return refuse(Reason::UnknownEntry, refTo(pick.ability));
    }
    if (entry->choice) {
        return refuse(Reason::NotAnOption, entry->ref());
    }
    pick.detail = {.en = std::string(trimmed(pick.named())),
                   .de = std::string(trimmed(pick.detail.in(Language::German)))};
    Setting rules = edit.original->rules;
    const std::optional<EntryRef> named = entryNamedBy(entry->detail, pick.named());
    if (named) {
        forEntryType(named->kind, [&]<class E>() {
            if (const auto found = book.find<E>(pick.named())) {
                pick.detail = sameInBoth(found->id.str());
                rules.of<E>().put(found);
            }
        });
    }
    if (const auto fault = faultOf(pick, *entry, rules)) {
        switch (*fault) {
        case PickFault::Rating: return refuse(Reason::RatingOutOfRange, entry->ref());
        case PickFault::Damage: return refuse(Reason::TakesNoDamage, entry->ref());
        case PickFault::NoDetail: return refuse(Reason::DetailNeeded, entry->ref());
        case PickFault::WrongDetail:
            return named ? refuse(Reason::NotAnOption, *named) : refuse(Reason::TakesNoDetail, entry->ref());
        }
    }
    const AbilityId id = ability.id;
    ability = abilityFrom(*entry, pick, rules);
    ability.id = id;
    return {};
}

} // namespace

Verdict perform(Edit& edit, const PutAbility& step) {
    std::vector<Ability>& abilities = edit.character.abilities;
    Ability ability = step.ability;
    if (Verdict objection = ability.pick.ability.empty() ? Verdict() : makeFromCatalogue(edit, ability)) {
        return objection;
    }
    if (ability.name.empty()) {
        return refuse(Reason::NameNeeded);
    }
    if (step.index && *step.index >= abilities.size()) {
        return refuse(Reason::OutOfRange);
    }

    Ability* old = step.index ? &abilities[*step.index] : nullptr;
    if (old == nullptr && !ability.id.empty()) {
        old = findBy(abilities, &Ability::id, ability.id);
    }
    Ability* alike = findIf(abilities, [&](const Ability& each) { return isSamePick(each.pick, ability.pick); });
    if (old != nullptr && alike != nullptr && alike != old) {
        return refuse(Reason::AlreadyTaken, refTo(ability.pick.ability));
    }
    if (Ability* replaced = old != nullptr ? old : alike) {
        ability.id = replaced->id;
        *replaced = std::move(ability);
    } else {
        abilities.push_back(std::move(ability));
    }
    return {};
}

Verdict perform(Edit& edit, const RemoveAbility& step) {
    if (step.id.empty()) {
        return eraseAt(edit.character.abilities, step.index);
    }
    const bool isErased = eraseLast(edit.character.abilities, [&](const Ability& each) { return each.id == step.id; });
    return isErased ? Verdict() : refuse(Reason::NotTaken, {.id = step.id.str()});
}

} // namespace heldenhaus
