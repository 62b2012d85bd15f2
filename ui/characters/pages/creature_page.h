#pragma once

#include "ui/characters/pages/editor_page.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QSpinBox;

namespace heldenhaus {

class DiceBar;

/// What a creature is, and its dice, each set with one click.
class CreaturePage : public EditorPage {
public:
    explicit CreaturePage(CharacterController& controller);

protected:
    void refresh() override;

private:
    /// Makes the bars anew if the creature has other traits than they show.
    void arrangeBars();

    QLineEdit* m_name;
    QComboBox* m_kind;
    QCheckBox* m_wildCard;
    QCheckBox* m_animal;
    QSpinBox* m_pace;
    QComboBox* m_runningDie;
    QWidget* m_dice;
    std::vector<std::pair<TraitId, DiceBar*>> m_bars;
};

} // namespace heldenhaus
