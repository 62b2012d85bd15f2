#pragma once

#include "core/campaign/campaign.h"
#include "core/generator/generator.h"

namespace heldenhaus {

inline NameStock builtInNames() { return {&builtInTownRules().givenNames, &builtInTownRules().bynames}; }

/// The ways to tell each event, with placeholders such as {who}.
using ChronicleLines = EnumArray<Event, std::vector<Text>>;
const ChronicleLines& builtInChronicleLines();

/// Those that every campaign of format version 1 was played by. They never change, and are read on the first call.
const SharedTownRules& townRulesOfVersion1();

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
