#pragma once

#include "ui/documents/campaign_controller.h"

namespace heldenhaus {

/// Who rolls and deals, and the setting rules for everyone.
void askForTableOptions(CampaignController& controller, QWidget* parent);
/// Which spaces of the fight's plan the players see.
void askToReveal(CampaignController& controller, QWidget* parent);

} // namespace heldenhaus
