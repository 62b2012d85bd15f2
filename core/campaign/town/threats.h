#pragma once

#include "core/campaign/state/campaign.h"

namespace heldenhaus {

/// What comes of a bounty that was left undone: it grows into a threat, and a threat strikes the town. True if it is
/// over then, and has to leave the board.
[[nodiscard]] bool worsen(Campaign& campaign, Bounty& bounty, const StakeRules& stakes);

} // namespace heldenhaus
