#pragma once

#include "core/fight/tracker/tracker.h"

#include <QWidget>

#include <map>

class QBoxLayout;
class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace heldenhaus {

class DamageEntry;

/// One combatant of the tracker: its counters and conditions, and a button for each of its rolls.
class CombatantPanel : public QWidget {
public:
    explicit CombatantPanel(std::function<void(const FightAction&)> act);

    void showCombatant(const TrackedFight& fight, int who, const FightRules& rules);
    /// Drops the targets and modifiers, as the same numbers mean others in the next fight.
    void forgetFight();

private:
    static constexpr int nobody = -1;

    QLayout* makeCounters();
    QLayout* makeStatuses();
    QLayout* makeAim();
    void makeButtons(const Participant& participant);
    void showFeatures(const Participant& participant);
    void showTargets(const TrackedFight& fight);
    void showStrikes(const TrackedFight& fight, const FightRules& rules);
    void enableAttacks();
    [[nodiscard]] int target() const;

    std::function<void(const FightAction&)> m_act;
    int m_who = nobody;
    std::optional<Participant> m_shown;
    /// Whom each has last aimed at.
    std::map<int, int> m_lastTargets;
    /// One for each row of `m_target`.
    std::vector<Participant> m_targets;
    QLabel* m_name;
    QLabel* m_numbers;
    QLabel* m_features;
    EnumArray<Counter, QSpinBox*> m_counters;
    EnumArray<Counter, QLabel*> m_counterLabels;
    EnumArray<Status, QCheckBox*> m_statuses;
    QPushButton* m_recover;
    QPushButton* m_benny;
    QPushButton* m_reload;
    QPushButton* m_catch;
    QComboBox* m_target;
    QSpinBox* m_modifier;
    QSpinBox* m_dice;
    QLabel* m_diceLabel = nullptr;
    QCheckBox* m_wild;
    QComboBox* m_range;
    QLabel* m_pace;
    DamageEntry* m_damage;
    QBoxLayout* m_strikeBox;
    QBoxLayout* m_traitBox;
    std::vector<QPushButton*> m_strikes;
};

/// Lets a key press the button, and says so on it.
QPushButton* withKey(QPushButton* pressed, Qt::Key key);

} // namespace heldenhaus
