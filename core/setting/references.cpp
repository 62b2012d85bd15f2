#include "core/setting/references.h"

#include "core/base/algorithms.h"

namespace heldenhaus {
namespace {

template <class T> void append(std::vector<T>& list, const std::vector<T>& more) {
    list.insert(list.end(), more.begin(), more.end());
}

EntryRef attributeRef(const TraitId& id) { return {.kind = EntryKind::Attribute, .id = id.str()}; }

void addTraitIfNamed(References& references, const TraitId& trait) {
    if (!trait.empty()) {
        references.push_back(refTo(trait));
    }
}

template <class Tag> void addAll(References& references, const std::vector<Id<Tag>>& ids) {
    for (const Id<Tag>& id : ids) {
        references.push_back(refTo(id));
    }
}

/// An ability that has its name was made from the catalogue, and can do without it.
void addUnmade(References& references, const std::vector<Ability>& abilities) {
    for (const Ability& ability : abilities) {
        if (!ability.pick.ability.empty() && ability.name.empty()) {
            references.push_back(refTo(ability.pick.ability));
        }
    }
}

void addRequired(References& references, const Requirements& requirements) {
    for (const Requirement& requirement : requirements) {
        std::visit(Overloaded{
                       [&](const NeedsTrait& need) { addTraitIfNamed(references, need.trait); },
                       [&](const NeedsEdge& need) { references.push_back(refTo(need.edge)); },
                       [&](const NeedsHindrance& need) { references.push_back(refTo(need.hindrance)); },
                       [&](const NeedsFolk& need) { references.push_back(refTo(need.folk)); },
                       [&](const NeedsAnyOf& need) { addRequired(references, need.options); },
                       [](const auto&) {},
                   },
                   requirement.what);
    }
}

} // namespace

Effects effectsOf(const Folk& folk) {
    Effects effects = folk.effects;
    for (const Ability& ability : folk.abilities) {
        append(effects, ability.effects);
    }
    for (const ChoiceSlot& slot : folk.choices) {
        for (const SlotOption& option : slot.options) {
            append(effects, option.effects);
        }
    }
    return effects;
}

Effects effectsOf(const Hindrance& hindrance) {
    Effects effects;
    for (const HindranceLevel level : allOf<HindranceLevel>()) {
        if (const HindranceForm* form = hindrance.form(level)) {
            append(effects, form->effects);
        }
    }
    return effects;
}

References grantsOf(const Effects& effects) {
    References grants;
    for (const Effect& effect : effects) {
        std::visit(Overloaded{
                       [&](const GrantEdge& grant) { grants.push_back(refTo(grant.edge)); },
                       [&](const GrantHindrance& grant) { grants.push_back(refTo(grant.hindrance)); },
                       [&](const GrantPower& grant) { grants.push_back(refTo(grant.power)); },
                       [](const auto&) {},
                   },
                   effect.what);
    }
    return grants;
}

References referencesOf(const Effects& effects) {
    References references = grantsOf(effects);
    for (const Effect& effect : effects) {
        std::visit(
            [&](const auto& what) {
                if constexpr (requires { what.trait; }) {
                    addTraitIfNamed(references, what.trait);
                }
                if constexpr (requires { what.skill; }) {
                    addTraitIfNamed(references, what.skill);
                }

                if constexpr (requires { what.attribute; }) {
                    references.push_back(attributeRef(what.attribute));
                }
            },
            effect.what);
    }
    return references;
}

References referencesOf(const Skill& skill) { return {attributeRef(skill.attribute)}; }

References referencesOf(const Folk& folk) {
    References references = referencesOf(effectsOf(folk));
    addUnmade(references, folk.abilities);
    for (const ChoiceSlot& slot : folk.choices) {
        for (const SlotOption& option : slot.options) {
            addAll(references, option.among);
        }
    }
    return references;
}

References referencesOf(const Edge& edge) {
    References references = referencesOf(edge.effects);
    addRequired(references, edge.requirements);
    addTraitIfNamed(references, edge.arcaneSkill);
    addAll(references, edge.among);

    return references;
}

References referencesOf(const Item& item) {
    References references = referencesOf(item.effects);
    addTraitIfNamed(references, item.skill);

    return references;
}

Effects effectsOf(const CreatureTemplate& pattern) {
    Effects effects = pattern.effects;
    for (const Ability& ability : pattern.abilities) {
        append(effects, ability.effects);
    }
    return effects;
}

References referencesOf(const CreatureTemplate& pattern) {
    References references = referencesOf(effectsOf(pattern));
    addUnmade(references, pattern.abilities);
    return references;
}

References mentionsOf(const Effects& effects) {
    References references;
    for (const Effect& effect : effects) {
        if (const auto* bonus = std::get_if<SituationalBonus>(&effect.what)) {
            addAll(references, bonus->traits);
        }
    }
    return references;
}

References mentionsOf(const Edge& edge) {
    References references = mentionsOf(edge.effects);
    addAll(references, edge.permittedPowers);
    addAll(references, edge.forTraits);
    return references;
}

References mentionsOf(const Item& item) {
    References references = mentionsOf(item.effects);
    addAll(references, item.powers);
    if (!item.ammunition.empty()) {
        references.push_back(refTo(item.ammunition));
    }
    return references;
}

References mentionsOf(const AbilityEntry& ability) {
    References references = referencesOf(ability.effects);
    append(references, mentionsOf(ability.effects));
    // These stand for the detail.
    std::erase_if(references, [](const EntryRef& ref) { return ref.id.empty(); });
    return references;
}

References mentionsOf(const Role& role) {
    References references;
    for (const RoleTrait& wanted : role.traits) {
        references.push_back(refTo(wanted.trait));
    }
    addAll(references, role.edges);
    addAll(references, role.backgrounds);
    addAll(references, role.powers);
    addAll(references, role.hindrances);
    for (const std::vector<ItemId>& choices : role.kit) {
        addAll(references, choices);
    }
    return references;
}

} // namespace heldenhaus
