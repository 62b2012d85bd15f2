#pragma once

#include "core/character/character.h"
#include "core/evaluation/finding.h"
#include "ui/wording/language.h"

namespace heldenhaus {

// What each value of an enum is called.
QString term(Rank rank);
QString term(HindranceLevel level);
QString term(EntryKind kind);
QString term(EdgeCategory category);
QString term(DetailKind kind);
QString term(Repeat repeat);
QString term(Pick pick);
QString term(ItemType type);
QString term(Era era);
QString term(BodyPart part);
QString term(Stat stat);
QString term(TraitChange change);
QString term(Condition condition);
QString term(EffectType type);
QString term(Knack knack);
QString term(DamageKind kind);
QString term(WardType type);
QString term(RequirementType type);
QString term(ProfileField field);
QString term(HouseRule rule);
QString term(AreaOfEffect area);
QString term(TimeUnit unit);
QString term(CreatureKind kind);
QString term(ModifierScope scope);
QString term(AbilityDetail detail);
QString term(Severity severity);
QString term(Pool pool);
QString term(Placement placement, ItemType type);
QString pluralTerm(EntryKind kind);
/// What it does at the table, in a line.
QString explanationOf(HouseRule rule);
/// Each rule once, by name.
std::vector<HouseRule> offeredHouseRules();

/// Empty for a constant that has no label.
QString term(const ConstantField& field);

template <auto Value> struct Term {
    QString text;
};
template <auto Value> Term<Value> is(QString text) { return {std::move(text)}; }

/// Picks the text for an enum's value.
template <KeyedEnum E, E... Values> QString termFrom(E value, const Term<Values>&... terms) {
    static_assert(std::array{Values...} == allOf<E>(), "each value needs its text, in their order");
    return *std::array{&terms.text...}.at(static_cast<std::size_t>(value));
}

} // namespace heldenhaus
