#pragma once

#include "core/campaign/state/campaign.h"

namespace heldenhaus {

/// A campaign as its players know it. Whatever is made for them takes this type, and so cannot reach a secret.
/// It is built up from nothing: a member that nobody has thought about stays out.
class PlayersView {
public:
    explicit PlayersView(const Campaign& whole);

    /// For reading only. It lacks what steps and files need.
    [[nodiscard]] const Campaign& known() const { return m_known; }

private:
    Campaign m_known;
};

/// By its mark. Without one, the game master's own entries and inquiries are private, and so is one that names a room
/// while that is hidden, or a secret that is no longer out.
bool isKnownToPlayers(const ChronicleEntry& entry, const Campaign& campaign);

} // namespace heldenhaus
