#pragma once

#include "core/campaign/state/campaign.h"
#include "core/library/library.h"
#include "ui/storage/file_io.h"

namespace heldenhaus {

/// Played from its script, in the current language.
Campaign sampleCampaign(const Library& library);

/// Of an archetype or a creature that comes with the program.
inline bool isBundledPath(const QString& path) { return path.startsWith(":/"); }
/// Their paths among the program's resources.
QStringList bundledArchetypes();
/// Names that stand for the creatures of the bestiary wherever a bundled archetype's path would do.
QStringList bestiaryPaths(const Library& library);
/// Null for any other path.
const BestiaryEntry* bestiaryEntryAt(const QString& path, const Library& library);
/// A file, or a bundled archetype, which is built from its script in the current language.
FileResult<Character> loadAnyArchetype(const QString& path, const Library& library);

/// Today, where the user lives.
RealDay realToday();

} // namespace heldenhaus
