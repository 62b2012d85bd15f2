#pragma once

#include "ui/campaign/common/campaign_page.h"

namespace heldenhaus {

class Workspace;

// Each takes its subject by value, since the step replaces the campaign that holds it.
bool askToRecruit(CampaignController& controller, QWidget* parent);
void askToEdit(CampaignController& controller, QWidget* parent, Adventurer adventurer);
void askForXp(CampaignController& controller, QWidget* parent, const AdventurerId& who);
bool askForBuilding(CampaignController& controller, QWidget* parent);
bool askForBounty(CampaignController& controller, Workspace& workspace, QWidget* parent, Bounty bounty);

} // namespace heldenhaus
