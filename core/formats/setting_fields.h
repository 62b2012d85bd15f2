#pragma once

#include "core/formats/rule_fields.h"
#include "core/setting/setting.h"

// The keys of entries and settings.

namespace heldenhaus::json {

/// An entry without an id gets the one that belongs to its name.
template <class Key> void idField(ObjectReader& io, Key& id, const Text& name) {
    io.optional("id", id);
    if (id.empty()) {
        id = Key(slug(name.in(Language::English)));
    }
    if (id.empty()) {
        io.required("id", id);
    }
}

void idAndName(ObjectReader& io, auto& named) {
    io.required("name", named.name);
    idField(io, named.id, named.name);
}

void idAndName(ObjectWriter& io, const auto& named) {
    io.required("id", named.id);
    io.required("name", named.name);
}

void entryFields(auto& io, auto& entry) {
    idAndName(io, entry);
    io.optional("summary", entry.summary);
    io.optional("aliases", entry.aliases);
    io.optional("custom", entry.custom);
    io.optional("left_behind", entry.leftBehind);
}

void fields(auto& io, Is<Attribute> auto& attribute) { entryFields(io, attribute); }

void fields(auto& io, Is<Skill> auto& skill) {
    entryFields(io, skill);
    io.required("attribute", skill.attribute);
    io.optional("core", skill.core);
    io.optional("specialised", skill.specialised);
    io.optional("subject_of", skill.subjectOf);
}

void fields(auto& io, Is<Ability> auto& ability) {
    io.optional("id", ability.id);
    io.required("name", ability.name);
    io.optional("summary", ability.summary);
    io.optional("aliases", ability.aliases);
    io.optional("effects", ability.effects);
}

/// Version 1 has no ids for abilities, and a file written by hand need not give them.
inline void abilitiesField(ObjectReader& io, std::vector<Ability>& abilities) {
    io.optional("abilities", abilities);
    giveIds(abilities);
}

inline void abilitiesField(ObjectWriter& io, const std::vector<Ability>& abilities) {
    io.optional("abilities", abilities);
}

void fields(auto& io, Is<SlotOption> auto& option) {
    idAndName(io, option);
    io.optional("pick", option.pick);
    io.optional("among", option.among);
    io.bounded("steps", option.steps, dieSteps, 1);
    io.optional("effects", option.effects);
}

void fields(auto& io, Is<ChoiceSlot> auto& slot) {
    idAndName(io, slot);
    io.required("options", slot.options);
}

void fields(auto& io, Is<Folk> auto& folk) {
    entryFields(io, folk);
    io.optional("effects", folk.effects);
    abilitiesField(io, folk.abilities);
    io.optional("choices", folk.choices);
}

void fields(auto& io, Is<Edge> auto& edge) {
    entryFields(io, edge);
    io.optional("category", edge.category);
    io.optional("rank", edge.rank);
    io.optional("requires", edge.requirements);
    io.optional("effects", edge.effects);
    io.optional("detail", edge.detail);
    io.optional("among", edge.among);
    io.optional("repeat", edge.repeat);
    io.optional("arcane_skill", edge.arcaneSkill);
}

void fields(auto& io, Is<HindranceForm> auto& form) {
    io.optional("summary", form.summary);
    io.optional("effects", form.effects);
}

void fields(auto& io, Is<Hindrance> auto& hindrance) {
    entryFields(io, hindrance);
    io.optional("minor", hindrance.minor);
    io.optional("major", hindrance.major);
    io.optional("asks_detail", hindrance.asksDetail);
}

void fields(auto& io, Is<Power> auto& power) {
    entryFields(io, power);
    io.optional("rank", power.rank);
    io.bounded("cost", power.cost, notNegative);
    io.optional("cost_varies", power.costVaries);
    io.optional("range", power.range);
    io.optional("duration", power.duration);
}

void fields(auto& io, Is<Item> auto& item) {
    entryFields(io, item);
    io.optional("type", item.type);
    io.optional("era", item.era);
    io.amount("price", item.price);
    io.amount("weight_kg", item.weight);
    io.optional("min_strength", item.minStrength);
    io.optional("skill", item.skill);
    io.optional("damage", item.damage);
    io.optional("range", item.range);
    io.bounded("ap", item.armorPiercing, notNegative);
    io.bounded("rof", item.rateOfFire, notNegative);
    io.bounded("shots", item.shots, notNegative);
    io.bounded("reach", item.reach, notNegative);
    io.optional("two_handed", item.twoHanded);
    io.optional("also_one_handed", item.alsoOneHanded);
    io.bounded("armor", item.armor, notNegative);
    io.optional("covers", item.covers);
    io.optional("parry", item.parry);
    io.bounded("cover", item.cover, notNegative);
    io.optional("effects", item.effects);
}

struct HiddenEntry {
    EntryRef ref;
    UnknownKeys unknown;
    bool operator==(const HiddenEntry&) const = default;
};

void fields(auto& io, Is<HiddenEntry> auto& hidden) {
    io.required("kind", hidden.ref.kind);
    io.required("id", hidden.ref.id);
}

/// An object's numbers by name. Members that are no numbers are passed over.
inline void numbersField(ObjectReader& io, std::string_view key, NamedNumbers& numbers) {
    if (const auto node = io.take(key)) {
        if (!node->value->is_object()) {
            node->fail(ReadProblem::ExpectedObject);
        }
        for (const auto& [name, value] : node->value->get_ref<const Input::object_t&>()) {
            if (value.is_number()) {
                read(node->member(name, value), numbers.emplace_back(NamedNumber{.name = name}).value);
            }
        }
    }
}

inline void numbersField(ObjectWriter& io, std::string_view key, const NamedNumbers& numbers) {
    Output object = Output::object();
    for (const NamedNumber& number : numbers) {
        object[number.name] = number.value;
    }
    io.put(key, std::move(object));
}

void fields(auto& io, Is<CombatItem> auto& item) {
    entryFields(io, item);
    numbersField(io, "bonuses", item.bonuses);
}

void fields(auto& io, Is<PartyTier> auto& tier) {
    io.bounded("count", tier.count, {1, 1000}, 2);
    numbersField(io, "variables", tier.variables);
}

void fields(auto& io, Is<PartyTrait> auto& trait) {
    entryFields(io, trait);
    io.optional("classes", trait.classes);
    io.optional("tiers", trait.tiers);
}

/// Weights under `traits`, or for an Extra dice under `dice`.
inline void roleTraitsField(ObjectReader& io, Role& role) {
    const std::string_view key = role.extra ? "dice" : "traits";
    // The other kind of role's key would leave this one without traits, unnoticed.
    const auto node = io.take(role.extra ? "traits" : "dice") ? io.takeRequired(key) : io.take(key);
    if (node && !node->value->is_object()) {
        node->fail(ReadProblem::ExpectedObject);
    }
    if (!node) {
        return;
    }
    for (const auto& [name, value] : node->value->get_ref<const Input::object_t&>()) {
        Die die;
        if (role.extra) {
            read(node->member(name, value), die);
        }
        role.traits.push_back(
            {TraitId(slug(name)),
             role.extra ? die.level : static_cast<int>(readScaled(node->member(name, value), 1, {1, 5}))});
    }
}

inline void roleTraitsField(ObjectWriter& io, const Role& role) {
    Output object = Output::object();
    for (const auto& [trait, weight] : role.traits) {
        object[trait.str()] = role.extra ? write(Die{.level = weight}) : write(weight);
    }
    io.put(role.extra ? "dice" : "traits", std::move(object));
}

void fields(auto& io, Is<Role> auto& role) {
    entryFields(io, role);
    io.optional("extra", role.extra);
    roleTraitsField(io, role);
    io.optional("edges", role.edges);
    io.optional("backgrounds", role.backgrounds);
    io.optional("powers", role.powers);
    io.optional("hindrances", role.hindrances);
    io.optional("kit", role.kit);
    io.amount("earnings", role.earnings);
}

using ConstantKeys = std::set<std::string, std::less<>>;

/// The keys that settings and a character's embedded rules share. Returns the constants that were given.
ConstantKeys readSettingFields(ObjectReader& io, Setting& setting);
void readCatalogues(ObjectReader& io, Setting& setting);
/// Without `given`, all constants.
void writeSettingFields(ObjectWriter& io, const Setting& setting, const ConstantKeys* given = nullptr);

} // namespace heldenhaus::json
