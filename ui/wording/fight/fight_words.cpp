#include "ui/wording/fight/fight_words.h"

#include "ui/wording/character/character_words.h"
#include "ui/wording/character/description.h"
#include "ui/wording/character/power_words.h"
#include "ui/wording/fight/feat_words.h"
#include "ui/wording/terms.h"

namespace heldenhaus {

QString term(Counter counter) {
    return termFrom(counter, is<Counter::Wounds>(term(Stat::Wounds)), is<Counter::Fatigue>(Tr::tr("Fatigue")),
                    is<Counter::Bennies>(term(Stat::Bennies)), is<Counter::PowerPoints>(term(Stat::PowerPoints)),
                    is<Counter::Conviction>(term(HouseRule::Conviction)));
}

QString term(Fate fate) {
    using enum Fate;
    return termFrom(fate, is<None>({}), is<Falling>(Tr::tr("Must roll Vigor")), is<Bleeding>(Tr::tr("Bleeding Out")),
                    is<Dead>(Tr::tr("Dead")), is<Fled>(Tr::tr("Fled")), is<Removed>(Tr::tr("Removed")));
}

QString term(Mending mending) {
    using enum Mending;
    return termFrom(mending, is<Fight>({}), is<Day>(Tr::tr("for a day")), is<Healed>(Tr::tr("until healed")),
                    is<Never>(Tr::tr("for good")));
}

QString term(FightEnding outcome) {
    return termFrom(outcome, is<FightEnding::Won>(Tr::tr("The heroes have won.")),
                    is<FightEnding::Lost>(Tr::tr("The foes have won.")),
                    is<FightEnding::Fled>(Tr::tr("The heroes got away.")));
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
        Overloaded{[](const NextTurn&) { return Tr::tr("Next turn"); },
                   [](const NextRound&) { return Tr::tr("Next round"); },
                   [](const Hold&) { return Tr::tr("Hold"); },
                   [](const ActNow&) { return Tr::tr("Act now"); },
                   [](const ChangeCard&) { return Tr::tr("Action Cards"); },
                   [](const RollTrait&) { return Tr::tr("Roll"); },
                   [](const RollAttack&) { return Tr::tr("Attack", "one attack in a fight"); },
                   [](const UseMove&) { return Tr::tr("Power or manoeuvre"); },
                   [](const Reroll&) { return Tr::tr("Reroll"); },
                   [](const EnterDamage&) { return Tr::tr("Damage"); },
                   [](const DecideSoak&) { return term(Stat::Soak); },
                   [](const StepIn&) { return Tr::tr("Step in"); },
                   [](const Recover&) { return Tr::tr("Recover"); },
                   [](const RollToSurvive&) { return Tr::tr("Roll Vigor"); },
                   [](const Spend& spend) { return term(spend.isConviction ? Counter::Conviction : Counter::Bennies); },
                   [](const BorrowEdge& borrow) { return localised(borrow.edge->name); },
                   [](const Reload&) { return Tr::tr("Reload"); },
                   [](const SetCounter& set) { return term(set.counter); },
                   [](const SetStatus& set) { return term(set.status); },
                   [](const SetFate& set) { return set.fate == Fate::None ? Tr::tr("Comes back") : term(set.fate); },
                   [](const AddMarker&) { return Tr::tr("Marker"); },
                   [](const ChangeMarker&) { return Tr::tr("Marker"); },
                   [](const Reinforce&) { return Tr::tr("Reinforcements"); },
                   [](const Reveal&) { return Tr::tr("Reveal spaces"); }},
        action);
}

QString refusalText(FightRefusal refusal) {
    using enum FightRefusal;
    return termFrom(
        refusal, is<NotPossible>(Tr::tr("That is not possible in this fight now.")),
        is<SoakFirst>(Tr::tr("Decide on the Soak first.")), is<TooMany>(problemText(LineupProblem::TooMany)),
        is<NoTarget>(Tr::tr("That needs someone else as its target.")),
        is<NoHitWaits>(Tr::tr("No hit is waiting for a Soak.")),
        is<NotOnHold>(Tr::tr("Only someone on Hold, or with a Joker, can act out of turn.")),
        is<NotDown>(Tr::tr("That is only for someone who has just gone down, or is bleeding out.")),
        is<NothingToRecover>(Tr::tr("There is nothing to recover from.")),
        is<NothingToReroll>(Tr::tr("Only a roll of the last action can be rerolled, and no critical failure.")),
        is<NoBenny>(Tr::tr("There is no Benny left.")),
        is<NoPowerPoints>(Tr::tr("There are not enough power points left.")),
        is<NoAmmunition>(Tr::tr("There are not enough shots left. Reload first.")),
        is<UsedUp>(Tr::tr("That is used up.")),
        is<CannotAct>(Tr::tr("Someone who is Shaken, Stunned, Bound, helpless or out cannot act.")),
        is<NeedsBothHands>(Tr::tr("In melee, only a one-handed weapon or a power can be fired.")),
        is<OneTarget>(Tr::tr("That reaches only one target.")),
        is<LacksEdge>(Tr::tr("That needs an edge, an ability or a setting rule.")),
        is<TurnIsOver>(Tr::tr("That turn is over already.")));
}

QString combatantName(const TrackedFight& fight, int who) {
    return joined({nameOf(fight.contingentOf(who)), textIf(fight.at(who).number > 0, number(fight.at(who).number))},
                  " ");
}

QStringList conditionWords(const Vitals& vitals, bool stands) {
    if (!stands) {
        return {vitals.fate == Fate::None ? Tr::tr("Out of the fight") : term(vitals.fate)};
    }
    QStringList words{textIf(vitals.stage == TurnStage::OnHold, Tr::tr("On Hold"))};
    for (const Status status : allOf<Status>()) {
        words << textIf(vitals.is(status), term(status));
    }
    words << textIf(vitals.fatigue > 0, term(Counter::Fatigue) + u' ' + number(vitals.fatigue))
          << textIf(vitals.support != 0, term(RollReason::Support) + u' ' + signedNumber(vitals.support));
    words.removeAll(QString());
    return words;
}

QString seatName(const Seat& seat) {
    const QString name = seat.name.empty() ? displayName({}) : toQString(seat.name).simplified();
    const auto count = std::ssize(seat.figures);
    const QString own = textIf(seat.figures.front().number > 0, number(seat.figures.front().number));
    return joined({name, count > 1
                             ? number(std::ranges::count(seat.figures, true, &Figure::stands)) + u'/' + number(count)
                             : own},
                  " ");
}

QString seatText(const Seat& seat) {
    const Figure& first = seat.figures.front();
    const bool isOne = seat.figures.size() == 1;
    return joined({seatName(seat), cardText(seat.card),
                   textIf(isOne, joined(conditionWords(first.vitals, first.stands))),
                   textIf(isOne && first.vitals.wounds > 0, Tr::tr("%n Wound(s)", nullptr, first.vitals.wounds)),
                   joinedWords(seat.markers, localised)});
}

QString defencesText(const TrackedFight& fight, int who, bool withPace) {
    const Fighter& fighter = fight.fighter(who);
    const int armor = fighter.armor[BodyPart::Torso];
    return dotted({term(Stat::Parry) + QChar::Nbsp + number(fighter.parry),
                   term(Stat::Toughness) + QChar::Nbsp + number(fighter.toughness) +
                       textIf(withPace && armor > 0, QChar::Nbsp + QString("(" + number(armor) + ")")),
                   textIf(withPace, term(Stat::Pace) + QChar::Nbsp + number(paceOf(fighter, fight.at(who).vitals)))});
}

QString defencesExplained(const Participant& who) {
    const CharacterWords words(who.character(), who.sheet(), who.character().rules);
    const Derived& derived = who.sheet().derived;
    QStringList lines;
    for (const auto& [stat, sum] : {std::pair(Stat::Parry, &derived.parry),
                                    {Stat::Toughness, &derived.toughness},
                                    {Stat::Armor, &derived.armor()},
                                    {Stat::Pace, &derived.pace}}) {
        const QString parts = joinedWords(sum->parts, [&](const Sum<int>::Part& part) {
            return textIf(part.counts, words.source(part.source) + u' ' + signedNumber(part.amount));
        });
        lines << textIf(!parts.isEmpty(), (stat == Stat::Armor ? Tr::tr("Armor") : term(stat)) + ": " + parts);
    }
    return joined(lines, "\n");
}

QString featuresText(const Contingent& contingent) {
    const Participant& who = contingent.who;
    const Description description = describe(who.character(), who.sheet(), who.character().rules);
    const auto explained = [](const NamedText& entry) {
        return textIf(!entry.isBookkeeping, entry.title() + ": " + entry.text);
    };
    return joined({toQString(contingent.notes), dotted(description.furtherValues), description.tactics,
                   joinedWords(description.abilities, explained, "\n"),
                   joinedWords(description.edges, explained, "\n")},
                  "\n");
}

QString rollText(TraitRoll roll) { return damageText({.count = 1, .sides = roll.sides}) + modifierText(roll.modifier); }

QString markerText(const Marker& marker, const TrackedFight& fight) {
    // So many that nobody counts them.
    constexpr int mostRounds = 50;
    const Effects& effects = marker.what->effects;
    const auto amountOf = [](const auto& what) {
        if constexpr (requires { what.amount; }) {
            return what.amount;
        } else {
            return 0;
        }
    };
    const auto* knack = effects.size() == 1 ? std::get_if<FightKnack>(&effects.front().what) : nullptr;
    const bool hasNumber =
        effects.size() == 1 && marker.mending == Mending::Fight && (knack == nullptr || knack->amount > 1);
    const int left = marker.lastRound - fight.round + 1;
    return joined({joined({localised(marker.what->name),
                           hasNumber ? modifierText(std::visit(amountOf, effects.front().what)) : QString()},
                          " "),
                   textIf(marker.lastRound > 0 && left <= mostRounds, durationText(Duration{left})),
                   term(marker.mending)});
}

QString markerEffectsText(const Marker& marker, const TrackedFight& fight) {
    const Influence& what = *marker.what;
    const RuleWords words(fight.participant(marker.target).character().rules);
    const QString text =
        featText({.impact = {.effects = what.effects}, .shakenOffBy = what.shakenOffBy, .until = what.until}, words);
    return text.isEmpty() ? localised(what.name) : text;
}

QString moveText(const Move& move, const TrackedFight& fight, int who) {
    const Participant& user = fight.participant(who);
    const std::vector<int>& drawn = fight.at(who).drawn;
    if (!move.holder.empty() && move.draw.store < drawn.size()) {
        const QString item = RuleWords(user.character().rules).name(move.holder);
        return withDetail(item.contains(localised(move.name)) ? item : item + ": " + localised(move.name),
                          number(user.fighter().stores[move.draw.store].amount - drawn[move.draw.store]));
    }
    return withDetail(localised(move.name), textIf(move.cost > 0, Tr::tr("%1 PP").arg(move.cost)));
}

QString moveEffectText(const Move& move, const Participant& user) {
    const RuleWords words(user.character().rules);
    const QString own =
        dotted({featText(*move.feat, words),
                joinedWords(move.riders, [&](const Move& rider) { return impactText(rider.feat->impact, words); })});
    return joined({move.isPower() ? words.summary(refTo(move.power)) : QString(), own}, "\n");
}

QString moveCostText(const Move& move, const TrackedFight& fight, int who) {
    const Participant& user = fight.participant(who);
    return dotted({textIf(!move.skill.empty(), RuleWords(user.character().rules).name(move.skill) + u' ' +
                                                   rollText(user.fighter().roll(move.skill).plus(move.modifier))),
                   textIf(move.cost > 0,
                          Tr::tr("%1 of %2 PP").arg(number(move.cost), number(fight.at(who).vitals.powerPoints)))});
}

} // namespace heldenhaus
