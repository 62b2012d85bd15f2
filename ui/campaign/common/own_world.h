#pragma once

#include "ui/documents/campaign_controller.h"

namespace heldenhaus {

/// The campaign's calendar and currency.
void askForWorld(CampaignController& controller, QWidget* parent);
/// Lists the campaign's own events, to write, change and remove them.
void askForOwnEvents(CampaignController& controller, QWidget* parent);

} // namespace heldenhaus
