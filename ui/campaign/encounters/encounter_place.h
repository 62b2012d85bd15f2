#pragma once

#include "ui/documents/campaign_controller.h"
#include "ui/kit/forms/form.h"
#include "ui/printing/page_dialogs.h"

namespace heldenhaus {

/// The fields for the plan and the space where it happens.
void addPlaceFields(Form& form, Encounter& encounter, const Campaign& campaign);
/// Such as "Oak Hall · Ground floor · 3 Kitchen". Empty if it names no space.
QString placeText(const Encounter& encounter, const Campaign& campaign);
/// For players: the space and what is around it, at one inch a square. The encounter must name a space.
Printable battleMapOf(const Encounter& encounter, const Campaign& campaign);

} // namespace heldenhaus
