#pragma once

#include "core/files/ability_fields.h"
#include "core/files/power_fields.h"
#include "core/files/role_fields.h"
#include "core/files/rule_fields.h"
#include "core/setting/setting.h"

// The keys of entries and settings.

namespace heldenhaus::json {

void fields(auto& io, Is<Attribute> auto& attribute) { entryFields(io, attribute); }

void fields(auto& io, Is<Skill> auto& skill) {
    entryFields(io, skill);
    io.required("attribute", skill.attribute);
    io.optional("core", skill.core);
    io.optional("specialised", skill.specialised);
    io.optional("subject_of", skill.subjectOf);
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
    io.optional("permitted_powers", edge.permittedPowers);
    io.optional("for_traits", edge.forTraits);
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
    io.optional("suits_anyone", hindrance.suitsAnyone);
    io.optional("clashes", hindrance.clashes);
    io.optional("examples", hindrance.examples);
}

void fields(auto& io, Is<Vehicle> auto& vehicle) {
    io.optional("size", vehicle.size);
    io.optional("handling", vehicle.handling);
    io.bounded("top_speed_kmh", vehicle.topSpeedKmh, {0, 1'000'000});
    io.bounded("toughness", vehicle.toughness, notNegative);
    io.bounded("crew", vehicle.crew, notNegative, 1);
    io.bounded("passengers", vehicle.passengers, notNegative);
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
    weaponFields(io, item);
    io.optional("two_handed", item.twoHanded);
    io.optional("also_one_handed", item.alsoOneHanded);
    io.bounded("armor", item.armor, notNegative);
    io.optional("covers", item.covers);
    io.optional("parry", item.parry);
    io.bounded("cover", item.cover, notNegative);
    io.optional("effects", item.effects);
    io.optional("ammunition", item.ammunition);
    io.optional("powers", item.powers);
    io.bounded("power_points", item.powerPoints, notNegative);
    io.optional("vehicle", item.vehicle);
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
    io.forEachMember(key, [&](const std::string& name, const Node& member) {
        if (member.value->is_number()) {
            read(member, numbers.emplace_back(NamedNumber{.name = name}).value);
        }
    });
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

void fields(auto& io, Is<BandTier> auto& tier) {
    io.bounded("count", tier.count, {1, 1000}, 2);
    numbersField(io, "variables", tier.variables);
}

void fields(auto& io, Is<BandTrait> auto& trait) {
    entryFields(io, trait);
    io.optional("classes", trait.classes);
    io.optional("tiers", trait.tiers);
}

using ConstantKeys = std::set<std::string, std::less<>>;

/// The keys that settings and a character's embedded rules share. Returns the constants that were given.
/// With `unread`, a broken entry goes there instead of failing the whole.
ConstantKeys readSettingFields(ObjectReader& io, Setting& setting, std::vector<UnreadEntry>* unread = nullptr);
void readCatalogues(ObjectReader& io, Setting& setting, std::vector<UnreadEntry>* unread = nullptr);
/// Without `given`, all constants.
void writeSettingFields(ObjectWriter& io, const Setting& setting, const ConstantKeys* given = nullptr);

} // namespace heldenhaus::json
