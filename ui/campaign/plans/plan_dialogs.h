#pragma once

#include "ui/documents/campaign_controller.h"
#include "ui/output/maps/shown_plan.h"

namespace heldenhaus {

/// Its type, label, texts and looks, and for a household's room whether it is damaged. One undo step.
void askAboutSpace(CampaignController& controller, QWidget* parent, const PlanOwner& owner, const Space& space,
                   const ShownSpace& words);
std::optional<Opening> askAboutOpening(QWidget* parent, Opening opening);
/// Offers the household's rooms and land. `selected` may be null. False if nothing was built.
bool askToBuild(CampaignController& controller, QWidget* parent, const House& house, int floor, const Space* selected);
/// A name, and what kind of building to start from. False if cancelled.
bool askForPlace(CampaignController& controller, QWidget* parent);

} // namespace heldenhaus
