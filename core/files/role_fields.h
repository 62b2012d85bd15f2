#pragma once

#include "core/files/entry_fields.h"
#include "core/setting/role.h"

namespace heldenhaus::json {

/// Weights under `traits`, or for an Extra dice under `dice`.
inline void roleTraitsField(ObjectReader& io, Role& role) {
    const std::string_view key = role.extra ? "dice" : "traits";
    // The other kind of role's key would leave this one without traits, unnoticed.
    const auto node = io.take(role.extra ? "traits" : "dice") ? io.takeRequired(key) : io.take(key);
    if (!node) {
        return;
    }
    node->forEachMember([&](const std::string& name, const Node& value) {
        Die die;
        if (role.extra) {
            read(value, die);
        }
        role.traits.push_back({TraitId(slug(name)), role.extra ? die.level : readInt(value, {1, 5})});
    });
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

void fields(auto& io, Is<NameList> auto& list) {
    entryFields(io, list);
    io.optional("given", list.given);
    io.optional("bynames", list.bynames);
    io.optional("looks", list.looks);
    io.optional("marks", list.marks);
    io.optional("motives", list.motives);
}

} // namespace heldenhaus::json
