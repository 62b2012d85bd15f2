#include "ui/wording/fight/fight_words.h"

#include "core/base/algorithms.h"
#include "ui/wording/character/rule_words.h"
#include "ui/wording/character/sheet_words.h"
#include "ui/wording/fight/forecast_words.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"
#include "ui/wording/terms.h"

namespace heldenhaus {

namespace {

QString diceText(const FightNote& note) {
    const QString dice = joinedWords(
        note.dice,
        [&](const RolledDie& die) {
            const bool checksOne = note.deed != Deed::Damage && note.totals.size() == 1 && &die != &note.dice.front();
            const QString second = die.isWild ? Tr::tr("Wild Die") : Tr::tr("Critical on a 1");
            const QString name = die.isWild || checksOne ? second : damageText({.count = 1, .sides = die.sides});
            return name + ": " + (number(die.sides) + u'+').repeated(die.total / die.sides) +
                   number(die.total % die.sides);
        },
        " · ");
    return dotted({dice, modifierText(note.modifier), note.isDoubled ? "×2" : ""});
}

QString outcomeText(const FightNote& note) {
    const QString against = Tr::tr("%1 against %2").arg(joinedWords(note.totals, number), number(note.against));
    if (note.isCritical) {
        return Tr::tr("critical failure");
    }
    if (note.amount > 1) {
        return against + ", " + Tr::tr("%n raise(s)", nullptr, note.amount - 1);
    }
    return against + ", " + (note.amount > 0 ? Tr::tr("success") : Tr::tr("failure"));
}

QString deedText(const FightNote& note, const TrackedFight& fight) {
    const QString who = combatantName(fight, note.who);
    const Participant& participant = fight.contingentOf(note.who).who;
    switch (note.deed) {
    case Deed::Round: return Tr::tr("Round %1").arg(note.amount);
    case Deed::Joker:
        return Tr::tr("A Joker for %1, and a Benny for each Wild Card on that side")
            .arg(nameOf(fight.contingentOf(note.who)));
    case Deed::Trait:
        return who + ", " + RuleWords(participant.character().rules).name(note.trait) + ": " + outcomeText(note);
    case Deed::Attack:
        return Tr::tr("%1 attacks %2 (%3): %4")
            .arg(who, combatantName(fight, note.target), strikeName(participant, static_cast<std::size_t>(note.strike)),
                 outcomeText(note));
    case Deed::Damage:
        return Tr::tr("%1 damage to %2, against Toughness %3")
            .arg(joinedWords(note.totals, number), combatantName(fight, note.target), number(note.against));
    case Deed::Soak: return Tr::tr("%1 tries to Soak: %2").arg(who, outcomeText(note));
    case Deed::Recovery: return Tr::tr("%1 rolls against being %2: %3").arg(who, term(note.status), outcomeText(note));
    case Deed::Evasion: return Tr::tr("%1 tries to evade: %2").arg(who, outcomeText(note));
    case Deed::Regeneration: return Tr::tr("%1 tries to regenerate: %2").arg(who, outcomeText(note));
    case Deed::Unharmed:
        return withDetail(note.amount > 0
                              ? Tr::tr("%1 damage of that kind cannot harm %2").arg(number(note.amount), who)
                              : Tr::tr("That cannot harm %1").arg(who),
                          wardsText(participant));
    case Deed::Benny: return Tr::tr("%1 spends a Benny and is no longer Shaken").arg(who);
    case Deed::Shaken: return Tr::tr("%1 is Shaken").arg(who);
    case Deed::Wounded: return Tr::tr("%1 is Shaken and takes %n Wound(s)", nullptr, note.amount).arg(who);
    case Deed::Out: return Tr::tr("%1 is out of the fight").arg(who);
    case Deed::StatusEnds: break;
    }
    return Tr::tr("%1 is no longer %2").arg(who, term(note.status));
}

} // namespace

QString term(Counter counter) {
    return termFrom(counter, is<Counter::Wounds>(term(Stat::Wounds)), is<Counter::Fatigue>(Tr::tr("Fatigue")),
                    is<Counter::Bennies>(term(Stat::Bennies)), is<Counter::PowerPoints>(term(Stat::PowerPoints)));
}

QString term(RangeBand range) {
    using enum RangeBand;
    return termFrom(range, is<Melee>(Tr::tr("In melee")), is<Short>(Tr::tr("Short range")),
                    is<Medium>(Tr::tr("Medium range")), is<Long>(Tr::tr("Long range")));
}

QString cardText(std::optional<ActionCard> dealt) {
    constexpr int jack = 11;
    if (!dealt) {
        return {};
    }
    const ActionCard card = *dealt;
    if (card.isJoker()) {
        return Tr::tr("Joker");
    }
    const QString rank =
        card.rank() < jack ? number(card.rank())
                           : QString(Tr::tr("JQKA", "the letters of jack, queen, king and ace").at(card.rank() - jack));
    return rank + QStringLiteral("♣♦♥♠").at(static_cast<int>(card.suit()));
}

QString nameOf(const FightAction& action) {
    return std::visit(
        Overloaded{
            [](const NextTurn&) { return Tr::tr("Next turn"); }, [](const RollTrait&) { return Tr::tr("Roll"); },
            [](const RollAttack&) { return Tr::tr("Attack", "one attack in a fight"); },
            [](const EnterDamage&) { return Tr::tr("Damage"); }, [](const DecideSoak&) { return term(Stat::Soak); },
            [](const Recover&) { return Tr::tr("Recover"); }, [](const SetCounter& set) { return term(set.counter); },
            [](const SetStatus& set) { return term(set.status); }, [](const CatchInArea&) { return Tr::tr("Damage"); },
            [](const Reinforce&) { return Tr::tr("Reinforcements"); }, [](const Reload&) { return Tr::tr("Reload"); }},
        action);
}

QString combatantName(const TrackedFight& fight, int who) {
    return joined(
        {nameOf(fight.contingentOf(who)), fight.at(who).number > 0 ? number(fight.at(who).number) : QString()}, " ");
}

QString stateText(const TrackedFight& fight, int who) {
    if (!fight.stands(who)) {
        return Tr::tr("Out of the fight");
    }
    const Vitals& vitals = fight.at(who).vitals;
    return joined(
        {joinedWords(allOf<Status>(), [&](Status status) { return vitals.is(status) ? term(status) : QString(); }),
         vitals.wounds > 0 ? Tr::tr("%n Wound(s)", nullptr, vitals.wounds) : QString(),
         vitals.fatigue > 0 ? term(Counter::Fatigue) + u' ' + number(vitals.fatigue) : QString()});
}

NoteWords wordsOf(const FightNote& note, const TrackedFight& fight) { return {deedText(note, fight), diceText(note)}; }

} // namespace heldenhaus
