#pragma once

#include "core/import/programs/readers.h"

namespace heldenhaus::json {

/// A second copy of an edge has the key "<key>_2".
std::string withoutRepeatMark(const std::string& key);
/// New files keep a stub of each chosen entry, old ones the whole catalogue.
Loose definitionOf(Loose file, std::string_view catalogue, const std::string& key);
std::vector<std::string> chosenKeys(Loose file, std::string_view catalogue);
/// With cyberware and super powers, of the desktop's files and the web version's.
void readGeneratorBelongings(Loose file, ForeignCharacter& character);
/// Nothing if it records no purchase, or too little to price the rest.
std::optional<Journal> readJournal(Loose file, const std::string& folk);
/// What that program does for an edge or hindrance of this name, which none of its files says.
Effects effectsByName(std::string_view name);
/// The choices that a folk's `wahlmoeglichkeiten` offer under that key. None if it is unknown.
std::vector<SlotOption> generatorOptions(const std::string& key, Loose value, Loose effects, const NameIndex& names);
/// `theirs` for all that `ours` says nothing about. What differs is noted.
Folk mergedFolk(Folk ours, const Folk& theirs, const Setting& setting, ImportNotes& notes);
/// The Charakter-Generator counts a die's sides above four.
constexpr int stepsOfPips(int pips) { return std::min(pips / 2, Die::topLevel - 1); }

} // namespace heldenhaus::json
