#pragma once

#include "core/base/units.h"
#include "core/setting/entry.h"

namespace heldenhaus {

struct RoleTrait {
    TraitId trait;
    /// From 1 for a touch to 5 for what the role lives by. For an Extra, the die's level.
    int weight = 1;

    bool operator==(const RoleTrait&) const = default;
};

/// What the generator builds toward. Its lists start with the most typical, and may name what a setting lacks.
struct Role : Entry<RoleId, EntryKind::Role> {
    bool extra = false;
    std::vector<RoleTrait> traits;
    std::vector<EdgeId> edges;
    /// The character always gets one of these.
    std::vector<EdgeId> backgrounds;
    std::vector<PowerId> powers;
    std::vector<HindranceId> hindrances;
    /// One item is bought from each list.
    std::vector<std::vector<ItemId>> kit;
    /// For each advance.
    Money earnings;

    bool operator==(const Role&) const = default;
};

/// What the generator draws a character's name and story from.
struct NameList : Entry<NameListId, EntryKind::NameList> {
    std::vector<std::string> given;
    std::vector<Text> bynames;
    std::vector<Text> looks;
    /// A detail to follow the looks.
    std::vector<Text> marks;
    std::vector<Text> motives;
    bool operator==(const NameList&) const = default;
};

} // namespace heldenhaus
