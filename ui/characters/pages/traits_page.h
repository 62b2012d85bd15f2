#pragma once

#include "ui/characters/pages/editor_page.h"

#include <set>

class QCheckBox;
class QSpinBox;

namespace heldenhaus {

class TraitsPage : public EditorPage {
public:
    explicit TraitsPage(CharacterController& controller);
    void reveal(const Finding& finding) override;

protected:
    void refresh() override;

private:
    [[nodiscard]] Row rowFor(const TraitLine& trait) const;
    QLayout* makeOddsControls();
    void offerSituations();
    [[nodiscard]] std::vector<HeldSituation> chosenSituations() const;
    void addSkill();
    void enableRemoval();

    RowList* m_attributes;
    RowList* m_skills;
    QPushButton* m_removeSkill;
    QCheckBox* m_showsOdds;
    QSpinBox* m_target;
    QSpinBox* m_modifier;
    QPushButton* m_situations;
    /// By their words, which outlast an edit.
    std::set<QString> m_chosenSituations;
};

} // namespace heldenhaus
