#pragma once

#include "core/campaign/state/campaign.h"

class QWidget;

namespace heldenhaus {

/// Empty if the chronicle has none.
std::string lastFightLogOf(const Campaign& campaign);
void showFightLog(const std::string& log, QWidget* parent);

} // namespace heldenhaus
