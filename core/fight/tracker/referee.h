#pragma once

#include "core/fight/tracker/tracker.h"

namespace heldenhaus {

/// One action under way, on a copy that is thrown away if it is refused.
class Referee {
public:
    using Refused = std::optional<FightRefusal>;

    Referee(TrackedFight fight, const FightRules& rules)
        : m_fight(std::move(fight)), m_rules(&rules), m_dice{.random = m_fight.random} {}

    TrackedFight finish() && {
        m_fight.random = m_dice.random;
        m_fight.log.erase(m_fight.log.begin(), m_fight.log.end() - std::min<std::ptrdiff_t>(std::ssize(m_fight.log),
                                                                                            TrackedFight::longestLog));
        return std::move(m_fight);
    }

    void deal();
    Refused perform(const NextTurn& step);
    Refused perform(const RollTrait& step);
    Refused perform(const RollAttack& step);
    Refused perform(const CatchInArea& step);
    Refused perform(const Reinforce& step);
    Refused perform(const EnterDamage& step);
    Refused perform(const DecideSoak& step);
    Refused perform(const Recover& step);
    Refused perform(const SetCounter& step);
    Refused perform(const SetStatus& step);
    Refused perform(const Reload& step);

private:
    Combatant& at(int who) { return m_fight.combatants.at(static_cast<std::size_t>(who)); }
    Vitals& vitals(int who) { return at(who).vitals; }
    [[nodiscard]] const Fighter& fighter(int who) const { return m_fight.fighter(who); }

    void note(FightNote line);
    /// What lasts through the next turn outlives the one under way.
    void begin(int who, Status status);

    /// Logs the roll with its dice, and returns its successes.
    template <class Roll> int noted(FightNote line, TraitRoll trait, const Roll& roll) {
        line.modifier += trait.modifier + traitModifier(fighter(line.who), vitals(line.who), *m_rules);
        m_dice.shown = &line.dice;
        const TraitResult result = roll();
        line.totals = {result.total};
        line.against = usualTargetNumber;
        line.amount = result.successes();
        line.isCritical = result.isCritical;
        note(line);
        return line.amount;
    }
    int noteRoll(FightNote line, TraitRoll trait, int modifier);
    void dealToHand(int first);
    void rollDamageOf(const RollAttack& step, const Strike& strike, const Matchup& matchup, bool hasRaise, int bonus);
    void sufferFirst(int soaked);
    /// Lets the hits land, up to one that can be soaked.
    void settle();

    TrackedFight m_fight;
    const FightRules* m_rules;
    Dice m_dice;
};

} // namespace heldenhaus
