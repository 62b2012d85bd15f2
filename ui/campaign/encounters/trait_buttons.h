#pragma once

#include "core/encounter/tracker.h"

#include <QWidget>

class QGridLayout;
class QPushButton;

namespace heldenhaus {

/// A button for the roll of each trained trait. They are kept for the next combatant, as making them is slow.
class TraitButtons : public QWidget {
public:
    explicit TraitButtons(std::function<void(const TraitId&)> roll);

    void showTraitsOf(const Participant& participant);

private:
    std::function<void(const TraitId&)> m_roll;
    QGridLayout* m_grid;
    std::vector<QPushButton*> m_buttons;
    std::vector<TraitId> m_traits;
};

} // namespace heldenhaus
