#pragma once

#include "core/setting/setting.h"

namespace heldenhaus {

// An ability that is taken from the catalogue keeps what was picked, beside the words and effects made from it.

enum class PickFault : std::uint8_t { Rating, Damage, NoDetail, WrongDetail };

/// `rules` must have what the detail names.
std::optional<PickFault> faultOf(const AbilityPick& pick, const AbilityEntry& entry, const Setting& rules);

/// The entry that a detail names. Nothing for free text.
std::optional<EntryRef> entryNamedBy(AbilityDetail kind, const std::string& detail);
/// The ids that the ability's detail can be.
std::vector<std::string> detailsFor(const AbilityEntry& entry, const Setting& rules);

Ability abilityFrom(const AbilityEntry& entry, AbilityPick pick, const Setting& rules);

/// Makes each ability anew whose entry `rules` has. Ids stay.
void followCatalogue(std::vector<Ability>& abilities, const Setting& rules);
/// The same for each of the setting's folks and templates.
void followCatalogue(Setting& setting);

/// Adds the ability or its slot, in place of one with the same detail.
void addToFolk(Folk& folk, const AbilityEntry& entry, const AbilityPick& pick, const Setting& rules);
/// Nothing if none of its abilities and slots has a value.
std::optional<int> pointsOf(const Folk& folk);

inline bool isSamePick(const AbilityPick& left, const AbilityPick& right) {
    return !left.ability.empty() && left.ability == right.ability && slug(left.named()) == slug(right.named());
}

} // namespace heldenhaus
