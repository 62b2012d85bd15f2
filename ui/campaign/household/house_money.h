#pragma once

#include "ui/documents/campaign_controller.h"
#include "ui/documents/workspace.h"

namespace heldenhaus {

void askForLoan(CampaignController& controller, QWidget* parent, const HouseId& house);
void askForTransfer(CampaignController& controller, Workspace& workspace, QWidget* parent, const HouseId& house);

/// Moves money from the owner's purse into the treasury, or back if it is negative, and saves both files. If any of it
/// fails, no money has moved in either. Neither can be undone past it, as that would undo one half.
FileResult<> transferAndSave(CampaignController& controller, Workspace& workspace, const HouseId& house, Money amount);

} // namespace heldenhaus
