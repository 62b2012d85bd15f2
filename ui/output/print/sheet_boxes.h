#pragma once

#include "ui/output/print/sheet_blocks.h"
#include "ui/wording/character_words.h"

namespace heldenhaus {

// The boxes that sheets and cards share.

constexpr qreal boxGap = 7;

using Labelled = std::pair<QString, QString>;
std::vector<Labelled> mainValues(const Sheet& sheet, const CharacterWords& words);
Block valueBoxes(std::vector<Labelled> values, qreal width);

/// Boxes to tick in play.
struct Track {
    QString label;
    /// What stands in each box.
    QStringList boxes;
    bool isRound = false;
};
Track penaltyTrack(const QString& label, int levels);
std::vector<Track> tracksOf(const Character& character, const Sheet& sheet);
/// Tracks stand side by side and wrap like words.
void addTracks(Column& column, const std::vector<Track>& tracks);

} // namespace heldenhaus
