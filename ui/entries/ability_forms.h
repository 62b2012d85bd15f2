#pragma once

#include "ui/kit/forms/form.h"

namespace heldenhaus {

/// Whether the ability is a folk's, and so has a value in points.
enum class Valued : std::uint8_t { No, Yes };

/// For one of the catalogue, only its rating, damage and detail.
bool editAbility(QWidget* parent, Ability& ability, const Setting& setting, Valued valued = Valued::No);

/// Nothing for an ability that takes no detail.
void abilityDetailField(Form& form, AbilityPick& pick, const AbilityEntry& entry, const Setting& setting);

} // namespace heldenhaus
