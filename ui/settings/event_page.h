#pragma once

#include "ui/settings/town_forms.h"

namespace heldenhaus {

/// All of an event on one page, beside how it will read. While `problem` returns a text, the dialog stays open.
bool editEvent(QWidget* parent, HouseEvent& event, const TownContext& context, const std::function<QString()>& problem);

} // namespace heldenhaus
