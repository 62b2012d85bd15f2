#pragma once

#include "ui/campaign/common/campaign_page.h"
#include "ui/kit/widgets/chip_bar.h"

#include <QWidget>

namespace heldenhaus {

/// The state of each of the party, and the game master's Bennies, all to be changed by a click.
class PartyBoard : public QWidget {
public:
    explicit PartyBoard(CampaignController& controller);

    /// With those members whose files could be read.
    void showParty(const Lineup& party);

private:
    [[nodiscard]] Chips chipsOf(const Contingent& hero);
    void askToHeal(const Contingent& patient);

    CampaignController* m_controller;
    Lineup m_party;
    ChipBar* m_head;
    ChipBar* m_heroes;
};

void askToRest(CampaignController& controller, QWidget* parent);

} // namespace heldenhaus
