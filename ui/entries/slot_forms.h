#pragma once

#include "ui/kit/forms/form.h"

namespace heldenhaus {

bool editSlot(QWidget* parent, ChoiceSlot& slot, const Folk& folk, const Setting& setting);

} // namespace heldenhaus
