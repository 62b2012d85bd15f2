#include "core/scripts/plan_target_file.h"

#include "core/files/character_fields.h"
#include "core/scripts/script_values.h"

namespace heldenhaus {

ReadResult<PlanRequest> readPlanRequest(std::string_view bytes) {
    return json::readDocument(bytes, [](json::ObjectReader& io) {
        PlanRequest request{
            .setting = json::maybe<SettingId>(io, "setting"),
            .target = {.name = json::maybe<std::string>(io, "name"), .folk = json::maybe<FolkId>(io, "folk")}};
        PlanTarget& target = request.target;
        for (const std::string_view key : {"attributes", "skills"}) {
            io.forEachMember(key, [&](const std::string& trait, const json::Node& die) {
                json::read(die, target.dice[TraitId(trait)]);
            });
        }
        io.forEachMember("hindrances", [&](const std::string& hindrance, const json::Node& level) {
            json::read(level, target.hindrances.emplace_back(HindrancePick{.hindrance = HindranceId(hindrance)}).level);
        });
        io.forEachElement("edges", [&](const json::Node& edge) {
            EdgePick& pick = target.edges.emplace_back();
            if (edge.value->is_object()) {
                json::read(edge, pick);
                return;
            }
            // As it stands, since a detail may follow in brackets.
            std::string name;
            json::read(edge, name);
            pick.edge = EdgeId(name);
        });
        // A misspelt key must not pass for a summary's.
        if (!io.take("derived")) {
            io.passOver({"comment", "points", "rank", "cash", "powers", "power_points", "power_slots",
                         "creation_finished", "findings"});
            io.rejectRest();
        }
        return request;
    });
}

} // namespace heldenhaus
