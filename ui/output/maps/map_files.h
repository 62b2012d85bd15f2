#pragma once

#include "ui/output/maps/storey_drawing.h"
#include "ui/storage/file_io.h"

namespace heldenhaus {

enum class MapFile : std::uint8_t { Png, UniversalVtt };

/// One floor.
QByteArray mapFileOf(const ShownPlan& shown, int floor, MapFile kind, MapStyle style);
/// A file for each storey of each plan, named after both. Exporting again replaces them.
FileResult<QStringList> saveMaps(const QString& folder, const std::vector<ShownPlan>& plans, MapFile kind,
                                 MapStyle style);

} // namespace heldenhaus
