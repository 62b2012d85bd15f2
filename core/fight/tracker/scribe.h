#pragma once

#include "core/base/shared_list.h"
#include "core/fight/procedure/procedure.h"
#include "core/fight/tracker/answers.h"

namespace heldenhaus {

/// Writes the log, and takes each roll from the table, or else from the program's dice.
class Scribe : public Witness {
public:
    /// The first roll that the table owes. Whatever came after it is void.
    std::optional<RollInView> question;
    /// Those on which a Benny could still be spent.
    std::vector<RollInView> rerollable;

    Scribe(Procedure& play, SharedList<FightNote>& log, const Answers& answers, const FightRules& rules);

    // As the only witness, GCC would inline all of it into the forecast's inner loop, which never has one.
    [[gnu::noinline]] Rolled roll(Actor& who, TraitRoll trait, const RollPurpose& purpose) override;
    [[gnu::noinline]] int rollDamage(const PendingHit& hit, const DamageDice& dice) override;
    [[gnu::noinline]] void note(FightNote note) override { m_log->add(std::move(note)); }

private:
    ShownDice shownDice() { return {&m_play->dice, &m_rolled}; }
    RollKey nextKey(int who, bool isDamage);
    /// Null if the program is to roll.
    const TypedRoll* answerTo(const RollInView& roll);
    Rolled rollOnce(const Actor& who, RollInView roll);
    int rollDamageOnce(RollInView roll);
    void payForReroll(Actor& who);
    /// Runs `roll` with dice of its own, so that the rest of the action falls as it did.
    void aside(const RollKey& key, const std::function<void()>& roll);
    [[nodiscard]] std::vector<RollPart> partsOf(const Actor& who, int total, const RollPurpose& purpose) const;

    Procedure* m_play;
    SharedList<FightNote>* m_log;
    const Answers* m_answers;
    const FightRules* m_rules;
    std::vector<RolledDie> m_rolled;
    std::map<std::pair<int, bool>, int> m_counts;
};

} // namespace heldenhaus
