#pragma once

#include "core/evaluation/sheet.h"

namespace heldenhaus {

/// An actor for Foundry VTT's SWADE system, in its newest data model. Parry and Toughness are stored, with Foundry's
/// own calculation off, as that knows no edge without an effect. `token` is a PNG in Base64, or empty.

std::string writeFoundryActor(const Character& character, const Sheet& sheet, Language language,
                              const std::string& token);

} // namespace heldenhaus
