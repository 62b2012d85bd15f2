#pragma once

#include "core/base/read_error.h"
#include "core/steps/apply.h"

namespace heldenhaus {

/// Where `add_companion` gets its character, which whoever runs the script must put into the step.
struct CompanionSource {
    CreatureId creature;
    /// From the script's folder.
    std::string archetype;
    /// Empty to keep its own.
    std::string name;
};

struct ScriptStep {
    Step step;
    Confirmed confirmed = Confirmed::No;
    /// The setting that `AdoptSetting` moves to; empty for the character's own.
    SettingId setting;
    std::optional<CompanionSource> source;
    /// The name of the companion that the step edits or removes; empty for the character itself.
    std::string companion;
};

struct CharacterScript {
    /// Empty if the script names none.
    SettingId setting;
    std::vector<ScriptStep> steps;
};

/// A step that is misspelled or lacks a value makes the whole script unreadable.
ReadResult<CharacterScript> readCharacterScript(std::string_view bytes);

} // namespace heldenhaus
