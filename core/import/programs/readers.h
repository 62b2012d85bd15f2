#pragma once

#include "core/import/programs/loose.h"

namespace heldenhaus::json {

ForeignCharacter readGeneratorCharacter(Loose file);
ForeignCharacter readSavagedExport(Loose file);
ForeignCharacter readFoundryActor(Loose actor);
/// It extends `base`, whose effects it keeps for the entries that both have.
ImportedSetting readGeneratorSetting(Loose file, const Setting& base, const std::string& fallbackName);

// What the Charakter-Generator's characters and settings share.
ForeignEntry generatorEntry(const std::string& key, Loose entry);
ForeignEntry generatorHindrance(const std::string& key, Loose entry);
ForeignItem generatorItem(const std::string& key, Loose entry);

/// Reads a folk's `effects` and texts, once the setting has all its other entries.
void readGeneratorFolk(Loose entry, Folk& folk, const NameIndex& names, ImportNotes& notes, Loose hindrances = {});
/// What `auto_talente` and its like bring. Names that the setting lacks go into `dangling`.
Effects generatorGrants(Loose holder, const NameIndex& names, std::vector<std::string>& dangling,
                        Loose hindrances = {});

} // namespace heldenhaus::json
