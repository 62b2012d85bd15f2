#pragma once

#include "core/campaign/town/band.h"

#include <QFrame>

class QBoxLayout;
class QComboBox;

namespace heldenhaus {

class RowList;
class StatTile;

/// Stars and items to choose, over the profile that they give.
class LoadoutCard : public QFrame {
public:
    LoadoutCard(const QString& title, std::function<void(const Loadout&)> onChange);

    void offer(const Catalogue<CombatItem>& items, const CombatRules& rules);
    /// With `other`, each figure is coloured by how it compares.
    void showLoadout(const Loadout& loadout, const ProfileRequest& request, const CombatProfile* other = nullptr);

private:
    void setSlotCount(int count);
    void changed();
    void showBonuses(const ProfileRequest& request, const CombatProfile& profile);

    QString m_title;
    std::function<void(const Loadout&)> m_onChange;
    Catalogue<CombatItem> m_offered;
    CombatRules m_rules;
    QComboBox* m_stars;
    QBoxLayout* m_slots;
    std::vector<QComboBox*> m_items;
    StatTile* m_ehp;
    StatTile* m_dps;
    StatTile* m_spellDps;
    RowList* m_bonuses;
};

} // namespace heldenhaus
