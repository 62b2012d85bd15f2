#pragma once

#include "core/evaluation/holdings/holdings.h"

namespace heldenhaus {

/// Whether the effect changes a die, its maximum or its link, and so a price or a requirement.
bool actsOnDice(const Effect& effect);

/// The effects on dice, with all bonuses to one number summed into one, so that applying them takes no longer the
/// more there are.
class NetDiceEffects {
public:
    explicit NetDiceEffects(const Setting& rules) : m_rules(&rules) {}

    /// Comes after all that were added before, which decides a tie within a group.
    void add(const ActiveEffect& active);
    /// Only for a bonus without a group.
    void remove(const ActiveEffect& active);

    /// Has only effects, and points into this object.
    [[nodiscard]] const Holdings& holdings() const { return m_net; }

private:
    using Number = std::pair<TraitId, TraitChange>;
    struct Leader {
        int magnitude = -1;
        int amount = 0;
    };

    void addBonus(const TraitBonus& bonus, const ActiveEffect& active);
    void addTo(const Number& number, int amount);

    const Setting* m_rules;
    std::map<Number, std::unique_ptr<Effect>> m_sums;
    std::map<std::pair<std::string, Number>, Leader> m_groupLeaders;
    Holdings m_net;
};

} // namespace heldenhaus
