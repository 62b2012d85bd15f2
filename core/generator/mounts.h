#pragma once

#include "core/generator/generator.h"

namespace heldenhaus {

/// Turns the animals among the gear into companions, but for those that were there `before`.
void stableMounts(Character& character, const std::vector<Possession>& before, const NameStock& names,
                  Language language);
/// Takes away the companions that were bought so.
void dropBoughtMounts(Character& character, const Setting& setting, const NameStock& names);

} // namespace heldenhaus
