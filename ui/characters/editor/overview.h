#pragma once

#include "ui/documents/character_controller.h"

#include <QWidget>

class QLabel;

namespace heldenhaus {

class RowList;
class StatTile;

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
};

/// The derived values over the findings.
class Overview : public QWidget {
    Q_OBJECT

public:
    explicit Overview(CharacterController& controller);

signals:
    void findingChosen(const heldenhaus::Finding& finding);

private:
    void showValues();
    void showFindings();

    CharacterController* m_controller;
    std::map<Stat, StatTile*> m_tiles;
    RowList* m_findings;
};

} // namespace heldenhaus
