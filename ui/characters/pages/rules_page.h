#pragma once

#include "ui/characters/pages/editor_page.h"

class QCheckBox;
class QSpinBox;

namespace heldenhaus {

/// The character's setting, house rules, free build and special abilities.
class RulesPage : public EditorPage {
public:
    explicit RulesPage(CharacterController& controller);

protected:
    void refresh() override;

private:
    QCheckBox* makeSwitch(const QString& text, std::function<Step(bool)> stepFor);
    QWidget* makeAbilityPanel();
    void moveToSetting();
    [[nodiscard]] AbilityId selectedAbility() const;
    /// Without an id, a new one.
    void putAbility(const AbilityId& id);

    QLabel* m_setting;
    QPushButton* m_update;
    std::map<HouseRule, QCheckBox*> m_houseRules;
    QCheckBox* m_askDoubleCost;
    QCheckBox* m_freeBuild;
    QCheckBox* m_wildCard;
    QSpinBox* m_earlierAdvances;
    RowList* m_abilities;
};

} // namespace heldenhaus
