#pragma once

#include "ui/output/print/sheet_blocks.h"
#include "ui/wording/character/description.h"

namespace heldenhaus {

// The boxes that sheets and cards share.

constexpr qreal boxGap = 7;

/// Dice of that size with their names, or a line of text where the design is compact.
void addAttributes(Column& column, const std::vector<TraitWords>& attributes, qreal side);
/// A row of the values that a fight asks for most.
void addValues(Column& column, const Description& description);
/// Tracks stand side by side and wrap like words.
void addTracks(Column& column, const std::vector<Track>& tracks, qreal side = 21);
/// A row for each, or for each member of a group of Extras.
void addTracksOfGroup(Column& column, const Description& description, int count, qreal side);
/// As running text, each with its name in bold.
std::vector<Span> inRunningText(const NamedTexts& entries, Face face);

} // namespace heldenhaus
