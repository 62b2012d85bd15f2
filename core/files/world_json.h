#pragma once

#include "core/fight/fight_rules.h"
#include "core/generator/bestiary.h"
#include "core/json/objects.h"
#include "core/setting/setting_library.h"

namespace heldenhaus::json {

/// In `setting`, unless it names another of the library. Refuses one that names an entry which that lacks.
BestiaryEntry readBestiaryEntry(const Node& node, const SettingId& setting, const SettingLibrary& library);
/// Changes the numbers that the node gives.
void readFightRules(const Node& node, FightRules& rules);
void readCatalogues(const Node& node, Setting& setting);

} // namespace heldenhaus::json
