#pragma once

#include "core/campaign/state/campaign.h"
#include "core/files/campaign/hero_state_fields.h"
#include "core/files/setting_fields.h"

namespace heldenhaus::json {

constexpr Bounds wide{.least = -1'000'000'000, .most = 1'000'000'000};

constexpr Bounds counter{.least = 0, .most = 1'000'000'000};

inline void boundedIfAny(ObjectReader& io, std::string_view key, std::optional<int>& value, Bounds bounds) {
    if (const auto node = io.take(key)) {
        value = readInt(*node, bounds);
    }
}
inline void boundedIfAny(ObjectWriter& io, std::string_view key, const std::optional<int>& value, Bounds /*bounds*/) {
    io.optional(key, value);
}

/// A day of the campaign that may be absent.
void dayField(auto& io, std::string_view key, auto& day) { boundedIfAny(io, key, day, counter); }

void fields(auto& io, Is<PartyMember> auto& member) {
    io.optional("name", member.name);
    io.required("archetype", member.archetype);
    io.bounded("count", member.count, {1, PartyMember::mostOfOneKind}, 1);
    io.optional("state", member.state);
}

void fields(auto& io, Is<Loadout> auto& loadout) {
    io.optional("stars", loadout.stars, 1);
    io.optional("items", loadout.items);
}

/// As an object with the enum's keys.
template <class E, class T> void fields(ObjectReader& io, EnumArray<E, T>& array) {
    for (const E key : allOf<E>()) {
        if (const auto node = io.take(keyOf(key))) {
            if constexpr (std::is_same_v<T, int> || std::is_same_v<T, std::optional<int>>) {
                array[key] = readInt(*node, wide);
            } else {
                read(*node, array[key]);
            }
        }
    }
}

template <class E, class T> void fields(ObjectWriter& io, const EnumArray<E, T>& array) {
    for (const E key : allOf<E>()) {
        io.required(keyOf(key), array[key]);
    }
}

} // namespace heldenhaus::json
