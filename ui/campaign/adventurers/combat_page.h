#pragma once

#include "core/campaign/town/band.h"
#include "ui/campaign/common/campaign_page.h"

class QCheckBox;

namespace heldenhaus {

class LoadoutCard;
class RowList;
class ScatterChart;

/// Two loadouts of one adventurer side by side, beside the party's chart and traits.
class CombatPage : public CampaignPage {
public:
    CombatPage(CampaignController& controller, AdventurerId who);

protected:
    void refresh() override;

private:
    [[nodiscard]] const Adventurer* selected() const;
    [[nodiscard]] ProfileRequest requestFor(const Adventurer& adventurer, const Loadout& loadout) const;
    void showSelected();
    void showChart();
    void showTraits();
    void assignTraits();

    Catalogue<CombatItem> m_items;
    std::vector<BandTraitState> m_traitStates;
    AdventurerId m_who;
    QWidget* m_loadouts;
    QCheckBox* m_inParty;
    LoadoutCard* m_current;
    LoadoutCard* m_alternative;
    ScatterChart* m_chart;
    RowList* m_traits;
};

void showCombatProfile(CampaignController& controller, const Adventurer& adventurer, QWidget* parent);

} // namespace heldenhaus
