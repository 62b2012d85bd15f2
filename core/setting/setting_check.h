#pragma once

#include "core/setting/setting.h"

namespace heldenhaus {

enum class Severity : std::uint8_t { Error, Warning, Info };
constexpr auto keysOf(Severity /*tag*/) { return keys("error", "warning", "info"); }

enum class SettingFault : std::uint8_t {
    UnknownBase,
    ExtendsCycle,
    MissingConstant,
    RanksOutOfOrder,
    UnknownReference,
    Cycle,
    NoLevel,
    NoOptions,
    TraitTwice,
    SizeAndToughness,
    HiddenUnknown,
    FolkPoints,
    UnreadEntry,
    /// The entry in `place` takes the ability in `others` with a rating, damage or detail that it cannot have.
    AbilityMisfit,
};
constexpr auto keysOf(SettingFault /*tag*/) {
    return keys("unknown_base", "extends_cycle", "missing_constant", "ranks_out_of_order", "unknown_reference", "cycle",
                "no_level", "no_options", "trait_twice", "size_and_toughness", "hidden_unknown", "folk_points",
                "unread_entry", "ability_misfit");
}

struct SettingFinding {
    SettingFault fault = SettingFault::UnknownReference;
    Severity severity = Severity::Error;
    /// The entry at fault; without one, `key` names the constant or the extended setting.
    std::optional<EntryRef> place;
    std::string key;
    /// What is referred to, or the entries that form the cycle.
    std::vector<EntryRef> others;
    /// A folk's points, and what they should be.
    int amount = 0;
    int wanted = 0;
    /// Why an entry could not be read.
    ReadError error;
};

/// What is wrong with `source`, laid over `base`.
std::vector<SettingFinding> checkSetting(const Setting& base, const SettingSource& source);

} // namespace heldenhaus
