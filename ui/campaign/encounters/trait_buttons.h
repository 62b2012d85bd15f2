#pragma once

#include "core/fight/tracker/tracker.h"

#include <QWidget>

namespace heldenhaus {

/// A button for the roll of each trained trait.
QWidget* traitButtons(const Participant& participant, const std::function<void(const TraitId&)>& roll);

} // namespace heldenhaus
