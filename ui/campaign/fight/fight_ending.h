#pragma once

#include "ui/documents/campaign_controller.h"
#include "ui/documents/workspace.h"

namespace heldenhaus {

/// Asks for the outcome, who gets which of the foes' gear, which injuries go into the heroes' files, and about an
/// advance. False if cancelled.
bool askToEndFight(CampaignController& controller, Workspace& workspace, QWidget* parent);

} // namespace heldenhaus
