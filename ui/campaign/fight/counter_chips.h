#pragma once

#include "core/fight/procedure/witness.h"
#include "ui/kit/widgets/chip_bar.h"

namespace heldenhaus {

/// A click on a pip fills up to it, and one on the last that is filled empties that.
void addPips(Chips& chips, const QString& label, int value, int count, Tone tone, const std::function<void(int)>& set);
/// With one empty pip, to give another.
void addBennyPips(Chips& chips, const QString& label, int value, const std::function<void(int)>& set);
/// Wounds, Fatigue, Bennies, power points and Conviction, as far as the fighter has them.
Chips counterChips(const Fighter& fighter, const Vitals& vitals, const std::function<void(Counter, int)>& set);

} // namespace heldenhaus
