#pragma once

#include "core/base/stop_sign.h"
#include "core/fight/forecast/battle.h"

namespace heldenhaus {

/// Finds the ploys that help, by playing the same fights with and without each. No formula could value every effect
/// that a setting may invent, and one that does not clearly help is left alone, so that no option makes anyone worse.
class Rehearsal {
public:
    /// It plays about so many fights, and fewer if they are large.
    Rehearsal(const Lineup& lineup, const BattlePlan& plan, const FightRules& rules, int fights, const StopSign& stop);

    /// It points into this.
    [[nodiscard]] const Playbook& playbook() const { return m_playbook; }

private:
    using Scores = std::vector<double>;

    /// The best way to use each move, the best first.
    std::vector<const Ploy*> shortlist(Battle& battle, int fights, const StopSign& stop) const;
    [[nodiscard]] Playbook with(const Ploy& ploy) const;
    /// For the ploy's side: the mean, and its standard error.
    [[nodiscard]] std::pair<double, double> gainBy(const Ploy& ploy, const Scores& tried, const Scores& usual) const;

    const Lineup* m_lineup;
    std::vector<Ploy> m_ploys;
    Playbook m_playbook;
};

} // namespace heldenhaus
