#include "core/scripts/plan_target_file.h"

#include "core/files/character_fields.h"
#include "core/scripts/script_values.h"

namespace heldenhaus {

namespace {

template <class Visit> void forEachMember(const std::optional<json::Node>& node, const Visit& visit) {
    if (!node) {
        return;
    }
    if (!node->value->is_object()) {
        node->fail(ReadProblem::ExpectedObject);
    }
    for (const auto& [key, value] : node->value->get_ref<const json::Input::object_t&>()) {
        visit(key, node->member(key, value));
    }
}

} // namespace

ReadResult<PlanRequest> readPlanRequest(std::string_view bytes) {
    return json::catchingErrors([&] {
        const json::Input root = json::parse(bytes);
        const json::Node node{.value = &root};
        json::ObjectReader io(node);
        PlanRequest request{
            .setting = json::maybe<SettingId>(io, "setting"),
            .target = {.name = json::maybe<std::string>(io, "name"), .folk = json::maybe<FolkId>(io, "folk")}};
        PlanTarget& target = request.target;
        for (const std::string_view key : {"attributes", "skills"}) {
            forEachMember(io.take(key), [&](const std::string& trait, const json::Node& die) {
                json::read(die, target.dice[TraitId(trait)]);
            });
        }
        forEachMember(io.take("hindrances"), [&](const std::string& hindrance, const json::Node& level) {
            json::read(level, target.hindrances.emplace_back(HindrancePick{.hindrance = HindranceId(hindrance)}).level);
        });
        if (const auto edges = io.take("edges")) {
            edges->forEachElement([&](const json::Node& edge) {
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
        }
        // A misspelt key must not pass for a summary's.
        if (!io.take("derived")) {
            for (const std::string_view key : {"comment", "points", "rank", "cash", "powers", "power_points",
                                               "power_slots", "creation_finished", "findings"}) {
                std::ignore = io.take(key);
            }
            io.rejectRest();
        }
        return request;
    });
}

} // namespace heldenhaus
