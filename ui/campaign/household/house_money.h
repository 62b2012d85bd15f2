#pragma once

#include "ui/documents/campaign_controller.h"
#include "ui/documents/workspace.h"

namespace heldenhaus {

void askForLoan(CampaignController& controller, QWidget* parent, const HouseId& house);
void askForTransfer(CampaignController& controller, Workspace& workspace, QWidget* parent, const HouseId& house);

} // namespace heldenhaus
