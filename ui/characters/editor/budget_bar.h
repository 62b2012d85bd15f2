#pragma once

#include "ui/documents/character_controller.h"
#include "ui/kit/style/theme.h"

#include <QWidget>

#include <map>

class QLabel;
class QPushButton;

namespace heldenhaus {

class StatTile;

/// For what is left of something.
Tone toneOfBudget(std::int64_t left);

/// The character's name beside the points that are left.
class BudgetBar : public QWidget {
public:
    explicit BudgetBar(CharacterController& controller);

private:
    void refresh();

    CharacterController* m_controller;
    QLabel* m_name;
    QLabel* m_subtitle;
    std::map<Pool, StatTile*> m_pools;
    StatTile* m_cash;
    QPushButton* m_finish;
};

} // namespace heldenhaus
