#pragma once

#include "ui/documents/campaign_controller.h"

class QWidget;

namespace heldenhaus {

class Workspace;

// Each is about one thing that waits for the game master, and has the buttons that settle it.

/// `place` counts among the house's open matters.
QWidget* matterCard(CampaignController& controller, const Workspace& workspace, const House& house,
                    const Matter& matter, int place);
QWidget* houseFightCard(CampaignController& controller, const HouseFight& fight, const House& house);
QWidget* bountyCard(CampaignController& controller, const Bounty& bounty);
/// In delivery_card.cpp.
QWidget* deliveryCard(CampaignController& controller, Workspace& workspace, std::size_t index);

/// Makes the bounty's encounter if need be, and turns to it.
void openBounty(CampaignController& controller, const BountyId& bounty);

} // namespace heldenhaus
