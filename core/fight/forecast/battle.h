#pragma once

#include "core/fight/forecast/ploys.h"
#include "core/fight/forecast/tactics.h"
#include "core/fight/procedure/procedure.h"

#include <memory>

namespace heldenhaus {

struct BattlePlan {
    EnumArray<Side, Tactics> tactics{{Tactics::Canny, Tactics::Canny}};
    /// Between the sides at the start, in inches. Plain tactics start in reach.
    int distance = 0;
};

/// Plays fights one after the other, and makes all their decisions by the sides' tactics.
class Battle {
public:
    struct Result {
        std::optional<Side> winner;
        int rounds = 0;
    };

    /// The lineup and the rules must outlive it.
    Battle(const Lineup& lineup, const BattlePlan& plan, const FightRules& rules);

    [[gnu::flatten]] Result fight(Random random, const Playbook& playbook);
    /// As the last fight left them, the heroes first.
    [[nodiscard]] std::span<const Actor> actors() const { return m_play.actors; }
    /// As each fight finds them.
    [[nodiscard]] std::span<const Actor> freshActors() const { return m_fresh; }

private:
    /// The attack that a plain actor makes turn after turn.
    struct Routine {
        const Strike* strike = nullptr;
        const Matchup* matchup = nullptr;
        int allies = 0;
        /// It holds while `m_changes` has this value.
        int foundAt = -1;
    };

    /// What the tactics remember of one actor.
    struct Stance {
        Actor* target = nullptr;
        Routine routine;
        /// The standing foes whose target it is, and those of them who are in melee with it.
        int attackers = 0;
        int meleeAttackers = 0;
        int advanced = 0;
        /// The strike that it is reloading, and the turns that it has spent on that.
        std::uint8_t loading = 0;
        std::uint8_t turnsLoading = 0;
        bool isCanny = false;
        bool isInMelee = false;
        /// Out of reach for those who cannot fly.
        bool isAloft = false;
        /// The round for which the next three count.
        std::uint8_t round = 0;
        std::uint8_t counterattacks = 0;
        std::uint8_t firstStrikes = 0;
        bool hasGuarded = false;
        /// A bit for each place in its playbook.
        std::uint16_t ploysUsed = 0;
    };

    Stance& stanceOf(const Actor& actor) { return m_stances[static_cast<std::size_t>(actor.place)]; }
    /// With what it has done for free counted for this round.
    Stance& presentStanceOf(const Actor& actor);
    /// In the order that was drawn for this fight.
    [[nodiscard]] std::span<const int> placesOf(Side side) const {
        return side == Side::Heroes ? std::span(m_drawn).first(m_heroes) : std::span(m_drawn).subspan(m_heroes);
    }
    [[nodiscard]] bool isOver() const { return m_play.standing[Side::Heroes] == 0 || m_play.standing[Side::Foes] == 0; }
    const Approach& approach(const Actor& actor, const Actor& target);
    [[gnu::noinline]] const Approach& workOutApproach(const Actor& actor, const Actor& target);
    [[gnu::noinline]] void chooseTarget(Actor& actor);
    bool isOutOfReach(const Actor& foe, const Actor& actor);
    int gapOf(const Actor& actor);

    void enlist(std::size_t contingent);
    [[gnu::noinline]] void reset(Random random);
    /// The feats that act as a fight begins.
    [[gnu::noinline]] void open();
    [[gnu::noinline, gnu::flatten]] void takeTurn(Actor& actor);
    void recover(Actor& actor);
    void aim(Actor& actor);
    void release(Actor& actor);

    // battle_attacks.cpp
    void actPlainly(Actor& actor);
    /// Returns whether it hit.
    bool attack(const AttackOrder& order, std::span<Actor* const> others = {});
    void spendTurnReloading(Actor& actor, const Strike& strike);
    /// Lets all hits land.
    [[gnu::noinline, gnu::flatten]] void settle();
    void defend(PendingHit& hit);
    void soak(PendingHit& hit);

    // battle_routine.cpp
    /// Whether this turn of a plain actor is only recovering and one ordinary attack. If so, it has chosen its target.
    [[gnu::noinline, gnu::flatten]] bool findRoutine(Actor& actor);
    void repeatRoutine(Actor& actor, const Stance& own);

    // battle_canny.cpp
    [[gnu::noinline]] void drawOrder(Random random);
    [[gnu::noinline]] void actCannily(Actor& actor);
    void advance(Actor& actor, int range);
    const Gambit* closeIn(Actor& actor);
    void attackRepeatedly(Actor& actor, const Gambit& chosen, int actions, Circumstances how);
    /// Who else a sweep or further dice go for.
    void spread(const Actor& actor, const Gambit& gambit, bool isFirst, Circumstances& how);
    void engage(Actor& actor, bool isMelee, bool hasMoved);
    /// Puts up to so many further foes into `m_targets`.
    void pickOthers(const Actor& actor, int count, bool onlyAdjacent);
    [[gnu::noinline]] void strikeForFree(Actor& defender, Actor& intruder, Knack knack);

    // battle_moves.cpp
    /// Returns whether that took its turn.
    bool usesPloy(Actor& actor);
    bool castsAttack(Actor& actor, const Move& move);
    [[gnu::noinline]] bool usesMove(Actor& actor, const Move& move, int recipients = 1);
    void pickTargets(Actor& actor, const Move& move, int recipients);
    [[nodiscard]] bool wouldChange(const Move& move, const Actor& target) const;
    /// Its feats of that trigger that are aimed at others.
    [[gnu::noinline]] void useFeats(Actor& actor, Trigger trigger);
    [[gnu::noinline]] void maintainPowers(Actor& actor);

    const Lineup* m_lineup;
    BattlePlan m_plan;
    const FightRules* m_rules;
    const Playbook* m_playbook = nullptr;
    Procedure m_play;
    std::vector<Actor> m_fresh;
    EnumArray<Side, int> m_freshStanding;
    std::vector<Stance> m_freshStances;
    std::vector<Stance> m_stances;
    std::vector<Marker> m_injuries;
    /// The shots and stores of all actors.
    std::vector<int> m_freshSpent;
    std::vector<int> m_spent;
    EnumArray<Side, int> m_heads;
    std::size_t m_heroes = 0;
    /// The actors' places, each side shuffled if anyone is canny, so that no list's order changes a risk.
    std::vector<int> m_drawn;
    /// For each form against each, once they have met.
    std::vector<std::vector<std::unique_ptr<Approach>>> m_approaches;
    std::size_t m_approachCount = 0;
    std::vector<Actor*> m_targets;
    int m_upsets = 0;
    /// Rises with all that could end a routine: any other turn, a new target or a fall.
    int m_changes = 0;
    bool m_hasGuards = false;
    bool m_hasOpenings = false;
    Deck m_deck;
};

} // namespace heldenhaus
