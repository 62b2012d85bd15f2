#pragma once

#include "core/fight/forecast/tactics.h"
#include "core/fight/procedure.h"

namespace heldenhaus {

struct BattlePlan {
    EnumArray<Side, Tactics> tactics{{Tactics::Canny, Tactics::Canny}};
    /// Between the sides at the start, in inches. Plain tactics start in reach.
    int distance = 0;
};

/// What all fights of one forecast share. The lineup and the rules must outlive it.
struct Battlefield {
    Battlefield(const Lineup& lineup, const BattlePlan& chosen, const FightRules& numbers);

    const Lineup* contingents;
    const FightRules* rules;
    BattlePlan plan;
    /// For each contingent against each.
    std::vector<Approach> approaches;
};

/// Plays fights one after the other, and makes all their decisions by the sides' tactics.
class Battle {
public:
    struct Unit : Actor {
        bool isCanny = false;
        bool isInMelee = false;
        Unit* target = nullptr;
        /// The standing foes whose target it is, and those of them who are in melee with it.
        int attackers = 0;
        int meleeAttackers = 0;
        int advanced = 0;
        /// The turns that it has spent on its empty weapon.
        int turnsReloading = 0;
        int benniesSpent = 0;
    };

    struct Result {
        std::optional<Side> winner;
        int rounds = 0;
    };

    explicit Battle(const Battlefield& field);

    Result fight(Random random);
    /// As the last fight left them, the heroes first.
    [[nodiscard]] std::span<const Unit> units() const { return m_units; }

    /// The places of a side's units, in the order in which that fight's canny ones considered them.
    [[nodiscard]] std::span<const std::size_t> drawnOrder(Side side) const { return ofSide(m_drawn, side); }

private:
    [[nodiscard]] std::span<const std::size_t> ofSide(std::span<const std::size_t> places, Side side) const {
        return side == Side::Heroes ? places.first(m_heroes) : places.subspan(m_heroes);
    }
    [[nodiscard]] const Approach& approach(const Unit& unit, const Unit& target) const {
        return m_field->approaches[(unit.contingent * m_field->contingents->size()) + target.contingent];
    }
    [[nodiscard]] bool isOver() const { return m_standing[Side::Heroes] == 0 || m_standing[Side::Foes] == 0; }

    void takeTurn(Unit& unit);
    void aim(Unit& unit);
    static void release(Unit& unit);
    void actPlainly(Unit& unit);
    /// Returns the most successes of any die.
    int attack(Unit& unit, Unit& target, const Gambit& gambit, int dice = 1, int modifier = 0, bool isWild = false,
               RangeBand range = RangeBand::Short);
    static void spendTurnReloading(Unit& unit, const Strike& strike);
    void takeHits(Unit& target);

    // battle_canny.cpp
    void drawOrder(Random random);
    void actCannily(Unit& unit);
    bool healsAlly(Unit& unit);
    const Gambit* closeIn(Unit& unit);
    void attackArea(Unit& unit, const Gambit& gambit, int modifier, RangeBand range);
    void attackRepeatedly(Unit& unit, const Gambit& chosen, int actions, int modifier, RangeBand range);
    void counter(Unit& unit, Unit& attacker);
    [[nodiscard]] int gapOf(const Unit& unit) const {
        return std::max(0, m_field->plan.distance - unit.advanced - unit.target->advanced);
    }

    const Battlefield* m_field;
    const FightRules* m_rules;
    std::vector<Unit> m_fresh;
    std::vector<Unit> m_units;
    std::size_t m_heroes = 0;
    /// The units' places as they are listed, and with each side shuffled, so that no list's order changes a risk.
    std::vector<std::size_t> m_listed;
    std::vector<std::size_t> m_drawn;
    /// Of all units.
    std::vector<int> m_shotsUsed;
    std::vector<Hand> m_order;
    EnumArray<Side, int> m_standing;
    Deck m_deck;
    Procedure<Unobserved> m_play;
};

} // namespace heldenhaus
