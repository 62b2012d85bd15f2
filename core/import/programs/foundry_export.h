#pragma once

#include "core/evaluation/sheet.h"

namespace heldenhaus {

/// An actor for Foundry VTT's SWADE system, in its newest data model. Parry and Toughness are stored, with Foundry's
/// own calculation off, as that knows no edge without an effect.
std::string writeFoundryActor(const Character& character, const Sheet& sheet, Language language);

} // namespace heldenhaus
