#pragma once

#include "ui/characters/pages/catalogue_page.h"

namespace heldenhaus {

/// Special abilities from the catalogue, whose rating, damage and subject are typed in place, and one's own.
class AbilitiesPage : public CataloguePage {
public:
    explicit AbilitiesPage(CharacterController& controller);

protected:
    void refresh() override;
    void showSelection() override;

private:
    QWidget* makeTakenPanel();
    void take();
    void put(const Ability& ability);
    void editInForm(Ability ability);
    void commitFields();
    void showFields();
    /// Null for one that a template brings.
    [[nodiscard]] const Ability* selectedAbility() const;

    QPushButton* m_take;
    QPushButton* m_edit;
    QPushButton* m_remove;
    QLineEdit* m_rating;
    QLineEdit* m_damage;
    QLineEdit* m_subject;
    std::map<QLineEdit*, QLabel*> m_labels;
};

} // namespace heldenhaus
