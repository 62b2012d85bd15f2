#pragma once

#include "core/evaluation/holdings/gatherer.h"
#include "core/evaluation/holdings/held_index.h"
#include "core/evaluation/holdings/net_dice_effects.h"

#include <list>

namespace heldenhaus {

/// What prices and requirements need of `gatherHoldings`, kept up to date while picks come and go.
///
/// An edge comes last in the order of gathering, so it is appended. A hindrance comes before all edges, but most are
/// independent: neither their place nor anything else that is held changes what they do. Those are counted on their
/// own. Any other change gathers anew.
class RunningHoldings {
public:
    /// Starts with the picks of creation.
    explicit RunningHoldings(const Character& character);

    void add(const HeldEdge& pick);
    void add(const HeldHindrance& pick);
    void relieve(const HindranceRelief& relief);

    /// The level at which the hindrance is held, unless it is missing or comes with something else.
    [[nodiscard]] std::optional<HindranceLevel> boughtLevel(const HindranceRelief& relief) const;
    [[nodiscard]] const HeldIndex& index() const { return m_index; }
    [[nodiscard]] const Holdings& diceEffects() const { return m_diceEffects.holdings(); }
    [[nodiscard]] Picks picks() const;

private:
    /// How much of each of the gatherer's lists has been taken in.
    struct Progress {
        std::size_t edges = 0;
        std::size_t hindrances = 0;
        std::size_t effects = 0;
    };

    [[nodiscard]] bool isIndependent(const HindranceKey& key) const;
    [[nodiscard]] bool changesInnateBackground(bool hadGrantedPowers) const;
    void gatherAnew();
    void takeInGathered();
    void addIndependent(const HindranceKey& key, HindranceLevel level);
    void removeIndependent(const HindranceKey& key);

    const Character* m_character;
    /// The hindrances that something in the character's rules can bring.
    std::set<HindranceId> m_grantable;
    std::vector<HeldEdge> m_edgePicks;
    std::list<HeldHindrance> m_hindrancePicks;
    std::multimap<HindranceKey, std::list<HeldHindrance>::iterator> m_hindrancePicksByKey;

    Gatherer m_gatherer;
    Progress m_takenIn;
    /// No fewer than the independent hindrances would take of the gatherer's limit on effects.
    std::size_t m_independentEffects = 0;
    /// At that limit the order decides which effects count, so no hindrance is independent.
    bool m_isAtEffectLimit = false;
    std::map<HindranceKey, HindranceLevel> m_boughtLevels;
    HeldIndex m_index;
    NetDiceEffects m_diceEffects;
};

} // namespace heldenhaus
