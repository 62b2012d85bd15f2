#pragma once

#include "ui/documents/campaign_controller.h"
#include "ui/printing/page_dialogs.h"

class QMenu;

namespace heldenhaus {

/// The game master's plan, with its key and all that is hidden.
Printable printablePlan(const Campaign& campaign, const PlanId& plan);
/// Fills a menu with all ways out to the table, and the choice of style. `restyled` is called when that changes.
void addPlanExports(QMenu& menu, CampaignController& controller, const std::function<PlanId()>& plan,
                    const std::function<void()>& restyled);

} // namespace heldenhaus
