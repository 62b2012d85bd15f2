#pragma once

#include "core/base/read_error.h"
#include "core/setting/setting_library.h"
#include "core/town/town_rules.h"

namespace heldenhaus {

/// The built-in rules, with the layers of each setting up to `source` laid over them. Objects merge key by key, and
/// lists of entries by id; an entry `{"id": …, "removed": true}` takes one away. `source` need not be in the library.
ReadResult<SharedTownRules> townRulesOf(const SettingSource& source, const SettingLibrary& library);
/// The layers that turn `base` into `edited`: one, or none if they are alike.
std::vector<std::string> townLayersBetween(const TownRules& base, const TownRules& edited);

} // namespace heldenhaus
