#include "core/campaign/state/edit.h"
#include "core/campaign/town/steps.h"
#include "core/campaign/town/town_life.h"

namespace heldenhaus {

CampaignVerdict perform(CampaignEdit& edit, const AddBuilding& step) {
    Building& building = edit.campaign.buildings.emplace_back(
        Building{.id = BuildingId(nextIdIn(edit.campaign, "building")), .type = step.type});
    return firstObjection({setName(building.name, step.name), resolveName(edit.rules().buildingTypes, building.type),
                           payFromTown(edit, edit.rules().economy.buildingPrice)});
}

CampaignVerdict perform(CampaignEdit& edit, Building& building, const EditBuilding& step) {
    const bool stood = building.stands();
    if (auto objection =
            firstObjection({step.name ? setName(building.name, step.name) : std::nullopt,
                            setInRange("condition", building.condition, step.condition, 0, Building::whole)})) {
        return objection;
    }
    if (stood && !building.stands()) {
        record(edit.campaign, {.occasion = Occasion::Destroyed, .subject = building.name});
        vacate(edit.campaign, building);
    }
    return std::nullopt;
}

CampaignVerdict perform(CampaignEdit& edit, const Building& building, const RemoveBuilding& /*step*/) {
    vacate(edit.campaign, building);
    std::erase(edit.campaign.buildings, Building(building));
    return std::nullopt;
}

} // namespace heldenhaus
