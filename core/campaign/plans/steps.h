#pragma once

#include "core/campaign/state/objection.h"
#include "core/floor_plan/plan_edits.h"

#include <variant>

namespace heldenhaus {

// `plan` is the id or the name of a house, or of a place of its own.

/// Without an id, adds a place. Without a blueprint it starts as an empty sheet.
struct PutPlace {
    PlanId plan;
    std::optional<std::string> name;
    std::optional<BlueprintId> blueprint;
};

struct RemovePlace {
    PlanId plan;
};

/// A household's room that loses its space is torn down.
struct EditPlan {
    PlanId plan;
    PlanEdit edit;
};

/// Draws another plan of the same rooms. A house without rooms gets the usual ones.
struct LayOutPlan {
    PlanId plan;
};

CampaignVerdict perform(CampaignEdit& edit, const PutPlace& step);
CampaignVerdict perform(CampaignEdit& edit, const RemovePlace& step);
CampaignVerdict perform(CampaignEdit& edit, const EditPlan& step);
CampaignVerdict perform(CampaignEdit& edit, const LayOutPlan& step);

/// Names the space in the campaign's language.
CampaignObjection objectionFor(const PlanFault& fault, const FloorPlan& plan, const CampaignEdit& edit);

using PlanStep = std::variant<PutPlace, RemovePlace, EditPlan, LayOutPlan>;

} // namespace heldenhaus
