#pragma once

#include "core/base/random.h"
#include "core/generator/generator.h"

namespace heldenhaus {

/// Fills those of the name, the concept, the looks and the background that are empty.
void drawStory(Profile& profile, const Role& role, const Setting& setting, const NameStock& names, const Order& order,
               Random& random);

} // namespace heldenhaus
