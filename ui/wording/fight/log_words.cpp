#include "ui/wording/fight/log_words.h"

#include "ui/wording/character/character_words.h"
#include "ui/wording/character/power_words.h"
#include "ui/wording/fight/feat_words.h"
#include "ui/wording/fight/fight_words.h"
#include "ui/wording/terms.h"

namespace heldenhaus {
namespace {

QString partsText(const std::vector<RollPart>& parts) {
    return joinedWords(
        parts, [](const RollPart& part) { return term(part.reason) + QChar::Nbsp + signedNumber(part.amount); });
}

QString diceText(const FightNote& note) {
    const QString dice = joinedWords(
        note.dice,
        [&](const RolledDie& die) {
            const bool checksOne = note.deed != Deed::Damage && note.totals.size() == 1 && &die != &note.dice.front() &&
                                   (&die - 1)->total == 1 && &die == &note.dice.back();
            const QString second = die.isWild ? Tr::tr("Wild Die") : Tr::tr("d6 for a critical failure");
            const QString name = die.isWild || checksOne ? second : damageText({.count = 1, .sides = die.sides});
            return name + ": " + (number(die.sides) + u'+').repeated(die.total / die.sides) +
                   number(die.total % die.sides);
        },
        " · ");
    return dotted(
        {dice, note.parts.empty() ? modifierText(note.modifier) : partsText(note.parts), textIf(note.isDoubled, "×2")});
}

QString outcomeText(const FightNote& note) {
    const QString against = Tr::tr("%1 against %2").arg(joinedWords(note.totals, number), number(note.against));
    if (note.isCritical) {
        return Tr::tr("critical failure");
    }
    if (note.against == 0) {
        return joinedWords(note.totals, number);
    }
    if (note.amount > 1) {
        return against + ", " + Tr::tr("%n raise(s)", nullptr, note.amount - 1);
    }
    return against + ", " + (note.amount > 0 ? Tr::tr("success") : Tr::tr("failure"));
}

/// Empty for what is no roll.
QString purposeText(const FightNote& note, const TrackedFight& fight) {
    const Participant& participant = fight.contingentOf(note.who).who;
    QString trait = textIf(!note.trait.empty(), RuleWords(participant.character().rules).name(note.trait));
    switch (note.deed) {
    case Deed::Trait: return trait;
    case Deed::Attack: return strikeName(participant, static_cast<std::size_t>(note.strike));
    case Deed::Damage: return Tr::tr("Damage");
    case Deed::Move: return withDetail(localised(note.subject), trait);
    case Deed::Resist: return Tr::tr("%1 against “%2”").arg(trait, localised(note.subject));
    case Deed::Interruption: return Tr::tr("%1 to act first").arg(trait);
    case Deed::Soak: return term(Stat::Soak);
    case Deed::Recovery: return Tr::tr("against being %1").arg(term(note.status));
    case Deed::Escape: return Tr::tr("Break free");
    case Deed::Evasion: return Tr::tr("Evasion");
    case Deed::Regeneration: return Tr::tr("Regeneration");
    case Deed::Focus: return Tr::tr("%1 to keep the powers up").arg(trait);
    case Deed::Survival: return Tr::tr("Vigor to stay alive");
    default: return {};
    }
}

QString fateText(const FightNote& note, const QString& who) {
    const QString back = note.isByHand ? Tr::tr("%1 is back").arg(who) : Tr::tr("%1 is out of danger").arg(who);
    return note.fate == Fate::None ? back : who + ": " + term(note.fate);
}

QString deedText(const FightNote& note, const TrackedFight& fight) {
    const QString who = combatantName(fight, note.who);
    const QString subject = localised(note.subject);
    switch (note.deed) {
    case Deed::Round: return Tr::tr("Round %1").arg(note.amount);
    case Deed::Joker:
        return Tr::tr("A Joker for %1, and a Benny for each Wild Card on that side")
            .arg(nameOf(fight.contingentOf(note.who)));
    case Deed::Attack:
        return Tr::tr("%1 attacks %2 (%3): %4")
            .arg(who, combatantName(fight, note.target), purposeText(note, fight), outcomeText(note));
    case Deed::Damage:
        return Tr::tr("%1 damage to %2, against Toughness %3")
            .arg(joinedWords(note.totals, number), combatantName(fight, note.target), number(note.against));
    case Deed::Unharmed:
        return withDetail(note.amount > 0
                              ? Tr::tr("%1 damage of that kind cannot harm %2").arg(number(note.amount), who)
                              : Tr::tr("That cannot harm %1").arg(who),
                          wardsText(fight.participant(note.who)));
    case Deed::Benny:
        if (!note.subject.empty()) {
            return Tr::tr("%1 spends a Benny on %2").arg(who, localised(note.subject));
        }
        return note.counter == Counter::PowerPoints
                   ? Tr::tr("%1 spends a Benny, and has %2 PP").arg(who, number(note.amount))
                   : Tr::tr("%1 spends a Benny and is no longer Shaken").arg(who);
    case Deed::Shaken: return Tr::tr("%1 is Shaken").arg(who);
    case Deed::Wounded: return Tr::tr("%1 is Shaken and takes %n Wound(s)", nullptr, note.amount).arg(who);
    case Deed::Out: return Tr::tr("%1 is out of the fight").arg(who);
    case Deed::Status: return Tr::tr("%1 is %2").arg(who, term(note.status));
    case Deed::StatusEnds: return Tr::tr("%1 is no longer %2").arg(who, term(note.status));
    case Deed::Immune: return Tr::tr("%1 has no effect on %2").arg(subject, who);
    case Deed::Marked:
        return withDetail(Tr::tr("%1 now has “%2”").arg(who, subject),
                          textIf(note.amount > 0, durationText(Duration{note.amount})));
    case Deed::MarkerEnds: return Tr::tr("“%1” has ended for %2").arg(subject, who);
    case Deed::Maintained: return Tr::tr("%1 maintains %2").arg(who, subject);
    case Deed::Healed: return Tr::tr("%1 heals %n Wound(s)", nullptr, note.amount).arg(who);
    case Deed::Counted: return Tr::tr("%1: %2 now at %3").arg(who, term(note.counter), number(note.amount));
    case Deed::Backlash: return Tr::tr("%1 suffers a Backlash").arg(who);
    case Deed::Table: return Tr::tr("%1 rolls %2 on the table: %3").arg(who, number(note.amount), subject);
    case Deed::Fate: return fateText(note, who);
    case Deed::Charm: return Tr::tr("A charm spares %1 the Wounds").arg(who);
    case Deed::StepsIn: return Tr::tr("%1 steps in").arg(who);
    case Deed::Holds: return Tr::tr("%1 goes on Hold").arg(who);
    case Deed::ActsNow:
        return note.amount > 0 ? Tr::tr("%1 acts now").arg(who)
                               : Tr::tr("%1 acts right after %2").arg(who, combatantName(fight, note.target));
    case Deed::Card:
        return Tr::tr("%1 now has %2")
            .arg(who,
                 cardText(ActionCard{static_cast<std::uint8_t>(std::clamp(note.amount, 0, ActionCard::firstJoker))}));
    case Deed::Reroll: return Tr::tr("%1 spends a Benny to reroll").arg(who);
    case Deed::Reloads: return Tr::tr("%1 reloads").arg(who);
    case Deed::Overruled: return Tr::tr("The game master overrules a rule");
    default:
        return joined({who + ", " + purposeText(note, fight), textIf(!note.totals.empty(), outcomeText(note))}, ": ");
    }
}

/// What the sheet adds to an attack, each by its name.
QString ownPartsText(const Attack& attack, const Participant& who) {
    const CharacterWords words(who.character(), who.sheet(), who.character().rules);
    return joined({textIf(attack.skillDie.modifier() != 0,
                          (attack.skillDie.isTrained() ? words.name(attack.skill) : Tr::tr("Untrained")) + QChar::Nbsp +
                              signedNumber(attack.skillDie.modifier())),
                   joinedWords(attack.modifier.parts, [&](const Sum<int>::Part& part) {
                       return textIf(part.counts, words.source(part.source) + QChar::Nbsp + signedNumber(part.amount));
                   })});
}

QString damageDiceText(const DamageDice& damage) {
    const auto die = [](int count, int sides) {
        return textIf(count > 0 && sides > 0, damageText({.count = count, .sides = sides}));
    };
    return joined({die(1, damage.own.strengthSides), die(damage.own.count, damage.own.sides),
                   joinedWords(
                       damage.furtherSides, [&](int sides) { return die(1, sides); }, "+")},
                  "+") +
           modifierText(damage.own.bonus) + textIf(damage.isDoubled, " ×2");
}

} // namespace

NoteWords wordsOf(const FightNote& note, const TrackedFight& fight) {
    const QString source = note.totals.empty() ? Tr::tr("by hand") : Tr::tr("from the table");
    return {withDetail(deedText(note, fight), textIf(note.isByHand && note.deed != Deed::Overruled, source)),
            diceText(note)};
}

RollWords wordsOf(const RollInView& roll, const TrackedFight& fight) {
    const FightNote& note = roll.note;
    const bool hasTarget = note.deed == Deed::Attack || note.deed == Deed::Damage;
    const QString needed =
        note.deed == Deed::Damage ? Tr::tr("It takes %1 to Shake.") : Tr::tr("It takes %1 to succeed.");
    const QString dice = joined(
        {withCount(roll.dice, rollText(roll.trait)), textIf(fight.fighter(note.who).wildCard, Tr::tr("Wild Die"))});
    return {.who = combatantName(fight, note.who) + ", " + purposeText(note, fight),
            .against = joined(
                {textIf(hasTarget, Tr::tr("Target") + ": " +
                                       withDetail(combatantName(fight, note.target), defencesText(fight, note.target))),
                 note.against > 0 ? needed.arg(number(note.against)) : Tr::tr("An opposed roll")},
                "\n"),
            .dice = roll.key.isDamage ? damageDiceText(roll.damage) : withDetail(dice, partsText(note.parts))};
}

AttackWordsInFight wordsOf(const RollAttack& attack, const TrackedFight& fight, const FightRules& rules) {
    const Participant& who = fight.participant(attack.who);
    const Strike& strike = who.fighter().strikes.at(static_cast<std::size_t>(attack.strike));
    const Attack& listed = who.sheet().attacks.at(strike.attack);
    const AttackPreview preview = previewOf(attack, fight, rules);
    const Combatant& own = fight.at(attack.who);
    const QString left = joined(
        {textIf(
             strike.shots > 0,
             Tr::tr("%1 loaded").arg(number(strike.shots - own.shotsUsed[strike.place]) + u'/' + number(strike.shots))),
         strike.draw.amount > 0
             ? Tr::tr("%1 left").arg(who.fighter().stores[strike.draw.store].amount - own.drawn[strike.draw.store])
             : QString()});
    const QString roll = withCount(preview.dice, rollText({strike.roll.sides, preview.modifier}));
    return {
        .rolls = dotted(
            {strikeName(who, strike.place), Tr::tr("%1 against %2").arg(roll, number(preview.against)),
             preview.worst == WorstHarm::None
                 ? Tr::tr("That cannot harm %1").arg(combatantName(fight, attack.target))
                 : Tr::tr("%1 against Toughness %2").arg(damageDiceText({preview.damage}), number(preview.toughness)),
             left}),
        .reasons = dotted({withDetail(combatantName(fight, attack.target), defencesText(fight, attack.target)),
                           ownPartsText(listed, who), partsText(preview.parts), attackRangeText(listed),
                           joined(attackNotes(listed, nullptr))})};
}

QString logText(const TrackedFight& fight) {
    return joinedWords(
        fight.log,
        [&](const FightNote& note) {
            const NoteWords words = wordsOf(note, fight);
            return withDetail(words.what, words.dice);
        },
        "\n");
}

EndFight endingOf(const TrackedFight& fight, FightEnding outcome) {
    const auto lineIn = [&](Language language) {
        const InLanguage scope(language);
        QStringList fallen;
        for (int who = 0; fight.has(who); ++who) {
            if (fight.contingentOf(who).side == Side::Heroes && !fight.stands(who) &&
                fight.at(who).vitals.fate <= Fate::Dead) {
                fallen << withDetail(combatantName(fight, who),
                                     textIf(fight.at(who).vitals.fate == Fate::Dead, term(Fate::Dead)));
            }
        }
        return joined({Tr::tr("A fight of %n round(s): %1.", nullptr, fight.round).arg(toQString(fight.name)),
                       term(outcome), textIf(!fallen.isEmpty(), Tr::tr("Down at the end: %1.").arg(joined(fallen)))},
                      " ")
            .toStdString();
    };
    return {outcome, {.en = lineIn(Language::English), .de = lineIn(Language::German)}, logText(fight).toStdString()};
}

} // namespace heldenhaus
