#pragma once

#include "core/files/entry_fields.h"
#include "core/setting/ability.h"

namespace heldenhaus::json {

void fields(auto& io, Is<AbilityPick> auto& pick) {
    io.optional("ability", pick.ability);
    if (!pick.ability.empty()) {
        io.optional("rating", pick.rating);
        io.optional("damage", pick.damage);
        io.optional("detail", pick.detail);
    }
}

void fields(auto& io, Is<Ability> auto& ability) {
    io.optional("id", ability.id);
    fields(io, ability.pick);
    if (ability.pick.ability.empty()) {
        io.required("name", ability.name);
    } else {
        io.optional("name", ability.name);
    }
    io.optional("summary", ability.summary);
    io.optional("aliases", ability.aliases);
    io.optional("effects", ability.effects);
    io.optional("points", ability.points);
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
    io.optional("points", slot.points);
}

void fields(auto& io, Is<RatingRange> auto& range) {
    io.required("least", range.least);
    io.bounded("most", range.most, {.least = range.least}, 10);
    io.bounded("usual", range.usual, {range.least, range.most}, 1);
}

void fields(auto& io, Is<FolkValue> auto& value) {
    io.required("points", value.points);
    io.optional("rating", value.rating);
    io.optional("damage", value.damage);
}

void fields(auto& io, Is<AbilityEntry> auto& ability) {
    entryFields(io, ability);
    io.optional("title", ability.title);
    io.optional("rating", ability.rating);
    io.optional("damage", ability.damage);
    io.optional("detail", ability.detail);
    io.optional("effects", ability.effects);
    io.optional("values", ability.values);
    io.optional("points_per_rank", ability.pointsPerRank);
    io.optional("further_points", ability.furtherPoints);
    io.optional("choice", ability.choice);
    io.optional("only_folks", ability.onlyFolks);
}

void fields(auto& io, Is<CreatureTemplate> auto& pattern) {
    entryFields(io, pattern);
    io.optional("tactics", pattern.tactics);
    io.optional("effects", pattern.effects);
    abilitiesField(io, pattern.abilities);
}

} // namespace heldenhaus::json
