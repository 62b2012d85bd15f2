#pragma once

#include "ui/characters/pages/editor_page.h"

class QCheckBox;
class QSpinBox;

namespace heldenhaus {

/// The character's setting, setting rules and free build.
class RulesPage : public EditorPage {
public:
    explicit RulesPage(CharacterController& controller);

protected:
    void refresh() override;

private:
    QCheckBox* makeSwitch(const QString& text, std::function<Step(bool)> stepFor);

    void moveToSetting();

    QLabel* m_setting;
    QPushButton* m_update;
    std::map<HouseRule, QCheckBox*> m_houseRules;
    QCheckBox* m_askDoubleCost;
    QCheckBox* m_freeBuild;
    QCheckBox* m_wildCard;
    QSpinBox* m_earlierAdvances;
    QCheckBox* m_gameMasters;
    QPushButton* m_makeCreature;
};

} // namespace heldenhaus
