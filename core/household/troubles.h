#pragma once

#include "core/household/house.h"

namespace heldenhaus {

/// In thousandths: what condition, reputation, a strike and disgrace leave of the income, or make of it.
int incomeShareOf(const House& house, const StakeRules& stakes);
/// The most that unpaid bills can make of the debt.
Money mostDebtOf(const House& house, const HouseholdRules& rules, const StakeRules& stakes);
/// At a month's end, once its record is written. Without stakes, all troubles end.
void reviewTroubles(House& house, bool leftBillsUnpaid, const HouseholdRules& rules, const StakeRules* stakes);

/// What living in the house does for a hero.
Effects homeEffectsOf(const House& house, const HouseholdRules& rules, const StakeRules* stakes);

} // namespace heldenhaus
