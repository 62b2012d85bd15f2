#pragma once

#include "ui/output/export_formats.h"

namespace heldenhaus {

/// Its members, foes first, and the map of its place.
ExportJob jobOf(const Encounter& encounter, const Campaign& campaign, const Library& library);

} // namespace heldenhaus
