#pragma once

#include "ui/documents/character_controller.h"

#include <QWidget>

class QBoxLayout;
class QGridLayout;

namespace heldenhaus {

class RowList;
class StatTile;

/// The derived values over the findings.
class Overview : public QWidget {
    Q_OBJECT

public:
    explicit Overview(CharacterController& controller);

    /// Twice as wide, with the character's card below.
    void setRoomy(bool isRoomy);

signals:
    void findingChosen(const heldenhaus::Finding& finding);

private:
    void showValues();
    /// Those that most characters lack, and that show only while they are not 0.
    void showFurtherValues();
    /// Closes the gaps that hidden tiles would leave.
    void arrangeTiles();
    void showFindings();

    CharacterController* m_controller;
    std::map<Stat, StatTile*> m_tiles;
    QGridLayout* m_grid;
    QBoxLayout* m_column = nullptr;
    /// The shown ones, in order.
    std::vector<StatTile*> m_arranged;
    RowList* m_findings;
    int m_columns = 0;
    /// Made when there is first room for it.
    QWidget* m_card = nullptr;
};

} // namespace heldenhaus
