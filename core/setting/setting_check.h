#pragma once

#include "core/setting/setting.h"

namespace heldenhaus {

KEYED_ENUM(Severity, (Error, "error"), (Warning, "warning"), (Info, "info"));

KEYED_ENUM(SettingFault, (UnknownBase, "unknown_base"), (ExtendsCycle, "extends_cycle"),
           (MissingConstant, "missing_constant"), (RanksOutOfOrder, "ranks_out_of_order"),
           (UnknownReference, "unknown_reference"), (Cycle, "cycle"), (NoLevel, "no_level"), (NoOptions, "no_options"),
           (TraitTwice, "trait_twice"), (SizeAndToughness, "size_and_toughness"), (HiddenUnknown, "hidden_unknown"),
           (FolkPoints, "folk_points"), (UnreadEntry, "unread_entry"),
           /// The entry in `place` takes the ability in `others` with a rating, damage or detail that it cannot have.
           (AbilityMisfit, "ability_misfit"));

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
