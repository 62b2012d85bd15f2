#pragma once

#include "core/town/town_rules.h"

namespace heldenhaus {

struct TownValueChange {
    /// As a file names it, such as `household.wage`.
    std::string key;
    /// Both are empty unless the value is a number.
    std::optional<double> before;
    std::optional<double> after;
};

/// What differs outside the entries, which `entryChanges` compares.
std::vector<TownValueChange> valueChanges(const TownRules& before, const TownRules& after);

} // namespace heldenhaus
