#pragma once

#include "core/evaluation/holdings/running_holdings.h"
#include "core/evaluation/sheet.h"
#include "core/evaluation/trait_table.h"

namespace heldenhaus {

/// Walks a character from creation through its advances, pricing each by the dice at its moment.
class Timeline {
public:
    /// Starts where creation ends.
    explicit Timeline(const Character& character);

    AdvanceLine spend(const Advance& advance);

    // After an edge or a hindrance has changed, these and `standing` cost a pass over all that is held.
    [[nodiscard]] const Picks& picks() const { return gathered().picks; }
    [[nodiscard]] const Holdings& holdings() const { return gathered().holdings; }
    [[nodiscard]] TraitTable& traits();

    /// As `traits`, but at no cost, as its sums need not name their sources.
    [[nodiscard]] TraitTable& netTraits() { return m_traits; }
    [[nodiscard]] Halves spent() const { return m_spent; }
    /// The rank after a further purchase at that price.
    [[nodiscard]] Rank rank(Halves price = {}) const;
    [[nodiscard]] Standing standing(Rank rank) const { return m_traits.standing(holdings(), rank); }
    [[nodiscard]] Halves priceOfStep(const TraitState& trait) const;

private:
    struct Gathered {
        Picks picks;
        Holdings holdings;
    };

    [[nodiscard]] const Gathered& gathered() const;
    RunningHoldings& running();
    /// The level at which purchases start to rest.
    [[nodiscard]] int highestLevel(const TraitState& trait) const;
    void buyCreationSteps(TraitState& trait) const;
    void applyEffects();
    void takeInChange();
    AdvanceLine buy(const TraitStep& step);
    AdvanceLine buy(const EdgePick& pick);
    AdvanceLine buy(const HindranceRelief& relief);
    AdvanceLine buy(const HindrancePick& pick);
    int numberFor(Halves price);

    const Character* m_character;
    /// Made by the first advance that is no trait step.
    std::optional<RunningHoldings> m_running;
    mutable Gathered m_gathered;
    mutable bool m_isGatheredStale = true;
    TraitTable m_traits;
    bool m_areTraitsNet = false;
    Halves m_spent;
    int m_lastNumber = 0;
    /// The advance of which only one half is spent, or 0.
    int m_halfFilledNumber = 0;
};

bool isHighStep(const TraitState& trait);

} // namespace heldenhaus
