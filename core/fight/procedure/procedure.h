#pragma once

#include "core/fight/forms.h"
#include "core/fight/procedure/turn_order.h"
#include "core/fight/procedure/witness.h"

namespace heldenhaus {

/// All that happens in a fight, for the forecast and the tracker alike. It decides nothing: each step ends where
/// someone has a choice, such as whom to attack or whether to Soak.
class Procedure {
public:
    std::vector<Actor> actors;
    /// Attacks add to it. Whoever decides on Soak has each hit taken, in this order, and removes it.
    std::vector<PendingHit> pending;
    std::vector<Marker> markers;
    Forms forms;
    Dice dice;
    int round = 0;
    /// The game master's Bennies, which any foe can spend.
    int pool = 0;
    EnumArray<Side, int> standing;
    /// Rises whenever someone falls or gets up.
    int upsets = 0;
    Witness* witness = nullptr;
    /// As `deal` left it.
    TurnOrder turns;

    Procedure(const Lineup& lineup, const FightRules& rules) : forms(lineup), m_rules(&rules) {}

    Actor& at(int place) { return actors[static_cast<std::size_t>(place)]; }
    [[nodiscard]] int benniesOf(const Actor& actor) const {
        return actor.vitals.bennies + (pool > 0 && actor.side == Side::Foes ? pool : 0);
    }

    // procedure_cards.cpp
    /// Begins a round. `given` may have cards by place.
    void deal(Deck& deck, std::span<const std::optional<ActionCard>> given = {});
    /// All who act on that one's card.
    std::span<Actor> handOf(const Actor& holder);
    /// To the whole hand.
    void giveCard(const Actor& holder, ActionCard card);

    // procedure_turns.cpp
    /// Counts who stands, and gives each the best of what its standing leaders offer.
    [[gnu::noinline]] void muster();
    void startTurn(Actor& actor);
    void endTurn(Actor& actor);
    /// Ends it without any roll.
    void passTurn(Actor& actor);
    /// Adds what counts on every roll.
    TraitResult roll(Actor& actor, TraitRoll trait, const RollPurpose& purpose);
    void spendBenny(Actor& actor);
    void spendConviction(Actor& actor);
    void rollAgainstShaken(Actor& actor);
    void payAgainstShaken(Actor& actor);
    [[gnu::noinline]] void rollAgainstStunned(Actor& actor);
    [[gnu::noinline]] void breakFree(Actor& actor);

    // procedure_attacks.cpp
    /// Changes nobody, so it can be repeated before `resolve`.
    Rolled rollAttack(const AttackOrder& order, int bonus = 0);
    /// Pays for the attack, and rolls damage for each die that hit. `others` are the further targets of an area, of a
    /// sweep, or of the dice after the first. Returns whether anything hit.
    bool resolve(const AttackOrder& order, const Rolled& rolled, std::span<Actor* const> others = {});
    /// Both in one without a witness, if the order and its strike are ordinary. The hit is not added to the pending.
    std::optional<PendingHit> attackOrdinarily(const AttackOrder& order);
    /// With a Benny. The better roll counts.
    [[gnu::noinline]] void rerollDamage(const AttackOrder& order, PendingHit& hit);
    /// For damage that was not rolled here.
    void inflict(Actor& target, int damage, int armorPiercing, Exposure exposure);

    // procedure_harm.cpp
    [[nodiscard]] bool maySoak(const PendingHit& hit) const;
    void soak(PendingHit& hit);
    [[gnu::noinline]] void stepIn(PendingHit& hit, Actor& guard);
    /// A copy, as being hurt can add hits to those that are pending.
    void take(PendingHit hit);
    /// After its Wounds, Fatigue or fate have changed: it may have gone down or got up.
    [[gnu::noinline]] void review(Actor& actor);
    /// For one who has just gone down or is bleeding out. `injury` is the 2d6, if that was rolled at the table.
    void rollToSurvive(Actor& actor, std::optional<int> injury = {});

    // procedure_moves.cpp
    /// Its round has come, its company is there, and it can be paid.
    [[nodiscard]] bool isReady(const Actor& user, const Move& move) const;
    /// Not for a power that attacks.
    void use(Actor& user, const Move& move, std::span<Actor* const> targets, const Circumstances& how = {});

    // procedure_markers.cpp
    [[gnu::noinline]] void mark(const Marker& marker);
    void unmark(std::size_t index);
    /// For a point, the power lasts as long again.
    void maintain(Marker& marker);
    [[nodiscard]] bool isMarked(const Actor& actor, const Text& name) const;
    /// After its markers have changed.
    void refit(Actor& actor);

private:
    struct Outcome {
        TraitResult result{.total = usualTargetNumber};
        int resistance = 0;
    };

    void tell(Deed deed, const Actor& who, int amount = 0, Status status = Status::Shaken) const {
        if (witness != nullptr) [[unlikely]] {
            tellOf(deed, who, {}, amount, status);
        }
    }
    [[gnu::noinline]] void tellOf(Deed deed, const Actor& who, const Text& subject, int amount = 0,
                                  Status status = Status::Shaken) const;
    /// At the table, gives that target dice of its own, so that a reroll by one changes nothing for the next.
    [[gnu::noinline]] void apart(const Actor& target, const std::function<void()>& run);
    void change(Actor& actor, Counter counter, int value) const;

    [[gnu::noinline]] void playOpening(Actor& actor);
    [[gnu::noinline]] void wearOff(Actor& actor, Status status);
    /// For the hand that it is the first of. Nothing if none of them can act.
    std::optional<ActionCard> cardFor(Actor& first, Deck& deck, std::span<const std::optional<ActionCard>> given);
    [[gnu::noinline]] void handOutSpareCards(Deck& deck);
    [[gnu::noinline]] void honourJoker(std::span<Actor> hand);
    [[gnu::noinline]] void shakeOff(Actor& actor);
    [[gnu::noinline]] void endMarkers(const std::function<bool(const Marker&)>& ends);
    [[gnu::noinline]] void expire(int clock);

    void hit(const AttackOrder& order, bool hasRaise);
    [[nodiscard]] DamageDice damageDiceOf(const AttackOrder& order, bool hasRaise) const;
    void rollHit(PendingHit& harm, const DamageDice& damage, int wardBonus);
    [[gnu::noinline]] bool reachAll(const AttackOrder& order, const Rolled& rolled, std::span<Actor* const> others);
    bool land(const AttackOrder& order, int total);
    [[gnu::noinline]] [[nodiscard]] TraitResult castingOf(const AttackOrder& order, TraitResult attack) const;

    [[gnu::noinline]] void setOffFeats(PendingHit hit, bool harms, int wounds);
    void wound(Actor& target, int wounds);
    [[gnu::noinline]] void mend(Actor& patient, int wounds);
    void befall(Actor& actor, Fate fate);
    [[gnu::noinline]] void injure(Actor& actor, Mending mending, std::optional<int> total = {});
    /// A caster who is hurt may lose its powers.
    [[gnu::noinline]] void disturb(Actor& actor);
    [[gnu::noinline]] void react(Actor& owner, Trigger trigger, Actor* other);

    /// Pays for a casting that was rolled so, and has the caster suffer a Backlash.
    [[gnu::noinline]] void payForPower(Actor& caster, int cost, TraitResult result);
    [[gnu::noinline]] [[nodiscard]] int upkeepPenalty(const Actor& caster) const;
    [[gnu::noinline]] void affect(Actor& user, const Move& move, Actor& target, Outcome outcome);
    /// Nothing if the target resists.
    const Impact* impactOn(Actor& user, const Move& move, Actor& target, Outcome outcome);
    void changeConditions(Actor& target, const Impact& impact);
    void changeCounters(Actor& user, Actor& target, const Impact& impact);
    void harm(Actor& user, const Move& move, Actor& target, const Impact& impact);
    void leaveMarker(const Actor& user, const Move& move, const Actor& target, const Impact& impact);
    void dispel(const Actor& target, int total);
    void frighten(Actor& target, int worse);
    const TableRow& rollOn(const RollTable& table, const Actor& actor, int total);
    void suffer(const TableRow& row, Actor& cause, Actor& target);

    const FightRules* m_rules;
    /// Someone has them, or has had.
    bool m_hasSpareCards = false;
    /// How many reactions are under way, each set off by the one before.
    int m_reactions = 0;
};

} // namespace heldenhaus
