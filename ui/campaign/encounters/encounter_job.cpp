#include "ui/campaign/encounters/encounter_job.h"

#include "ui/output/maps/plan_pages.h"
#include "ui/storage/preferences.h"

namespace heldenhaus {

ExportJob jobOf(const Encounter& encounter, const Campaign& campaign, const Library& library) {
    ExportJob job{.name = toQString(encounter.name),
                  .mapStyle = Preferences().mapStyle(),
                  .scene = sceneOf(encounter, campaign),
                  .notes = toQString(encounter.notes)};
    for (const Side side : {Side::Foes, Side::Heroes}) {
        for (const Contingent& each : encounter.members) {
            if (each.side == side) {
                job.subjects.emplace_back(exportable(each.who.character(), library, each.count));
            }
        }
    }
    return job;
}

} // namespace heldenhaus
