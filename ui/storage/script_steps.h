#pragma once

#include "core/scripts/character_script.h"
#include "core/scripts/summary.h"
#include "ui/storage/setting_store.h"

namespace heldenhaus {

/// Gives the character in a file that a script names.
using ArchetypeSource = std::function<FileResult<Character>(const QString&)>;

/// Takes a script's step on the character, or on the companion that it names. Fails for a file or a setting that is
/// not there.
FileResult<StepAnswer> takeScriptStep(ScriptStep step, Character& character, const SettingStore& settings,
                                      const ArchetypeSource& archetypeAt);

QString noSuchCreature(const QString& name);

} // namespace heldenhaus
