#include "core/fight/tracker/scribe.h"

#include <ranges>

namespace heldenhaus {

Scribe::Scribe(Procedure& play, SharedList<FightNote>& log, const Answers& answers, const FightRules& rules)
    : m_play(&play), m_log(&log), m_answers(&answers), m_rules(&rules) {
    play.witness = this;
}

RollKey Scribe::nextKey(int who, bool isDamage) { return {who, isDamage, m_counts[{who, isDamage}]++}; }

const TypedRoll* Scribe::answerTo(const RollInView& roll) {
    const TypedRoll* typed = findBy(m_answers->rolls, &TypedRoll::key, roll.key);
    if (typed == nullptr && !question && m_answers->habits.rollsOwnDice[m_play->at(roll.key.who).side]) {
        question = roll;
    }
    return typed != nullptr && !typed->totals.empty() ? typed : nullptr;
}

std::vector<RollPart> Scribe::partsOf(const Actor& who, int total, const RollPurpose& purpose) const {
    std::vector<RollPart> parts;
    const auto add = [&](RollReason reason, int amount) {
        if (amount != 0) {
            parts.push_back({reason, amount});
        }
    };
    if (purpose.attack != nullptr) {
        listAttackModifiers(*purpose.attack, *m_rules, &parts);
    } else {
        addTraitModifiers(who, *m_rules, add);
    }
    if (purpose.how != nullptr) {
        addActionModifiers(who, *purpose.how, *m_rules, add);
    }
    for (const RollPart& part : parts) {
        total -= part.amount;
    }
    if (total != 0) {
        parts.insert(parts.begin(), {RollReason::Own, total});
    }
    return parts;
}

Rolled Scribe::rollOnce(const Actor& who, RollInView roll) {
    Rolled rolled;
    FightNote& line = roll.note;
    const std::span<int> totals = std::span(rolled.totals).first(static_cast<std::size_t>(roll.dice));
    if (const TypedRoll* typed = answerTo(roll)) {
        // A die that is not given has missed.
        std::ranges::transform(typed->totals | std::views::take(roll.dice), totals.begin(),
                               [&](int total) { return total + (typed->lacksModifiers ? roll.trait.modifier : 0); });
        const bool showsOnes = typed->lacksModifiers && who.fighter->wildCard && std::ranges::max(typed->totals) == 1;
        rolled.best = {.total = std::ranges::max(totals), .isCritical = typed->isCritical || showsOnes};
        line.isByHand = true;
        if (!typed->lacksModifiers) {
            line.modifier = 0;
            line.parts.clear();
        }
    } else {
        rolled = rollDice(shownDice(), who, roll.trait, roll.dice, *m_rules);
    }
    line.dice = std::exchange(m_rolled, {});
    line.totals.assign(totals.begin(), totals.end());
    line.amount = rolled.best.successes(line.against);
    line.isCritical = rolled.best.isCritical;
    note(std::move(line));
    return rolled;
}

void Scribe::payForReroll(Actor& who) {
    m_play->spendBenny(who);
    note({.deed = Deed::Reroll, .who = who.place});
}

void Scribe::aside(const RollKey& key, const std::function<void()>& roll) {
    const Random usual = m_play->dice.random;
    m_play->dice.random = {Random{~usual.state + static_cast<std::uint64_t>(key.attempt)}.next()};
    roll();
    m_play->dice.random = usual;
}

Rolled Scribe::roll(Actor& who, TraitRoll trait, const RollPurpose& purpose) {
    const AttackOrder* attack = purpose.attack;
    RollInView roll{.key = nextKey(who.place, false),
                    .note = {.deed = purpose.deed,
                             .who = who.place,
                             .target = attack != nullptr ? attack->target->place : 0,
                             .strike = attack != nullptr ? static_cast<int>(attack->strike->place) : 0,
                             .subject = purpose.subject != nullptr ? *purpose.subject : Text(),
                             .trait = purpose.trait != nullptr ? *purpose.trait : TraitId(),
                             .status = purpose.status,
                             .modifier = trait.modifier,
                             .parts = partsOf(who, trait.modifier, purpose),
                             .against = purpose.against},
                    .trait = trait,
                    .dice = attack != nullptr ? attack->how.dice : 1};
    const RollInView first = roll;
    Rolled best = rollOnce(who, roll);
    const auto isOpen = [&] { return !best.best.isCritical || who.fighter->rules[HouseRule::DumbLuck]; };
    const auto again = [&] {
        ++roll.key.attempt;
        aside(roll.key, [&] {
            const Rolled other = rollOnce(who, roll);
            const bool isFinal = other.best.isCritical && !who.fighter->rules[HouseRule::DumbLuck];
            best = isFinal || best.best.isCritical || other.best.total > best.best.total ? other : best;
        });
    };
    if (purpose.hasFreeReroll && isOpen() && best.best.successes() < 2) {
        again();
    }
    if (const int bonus = who.knack(Knack::RerollBonus); bonus > 0) {
        roll.trait.modifier += bonus;
        roll.note.modifier += bonus;
        roll.note.parts.push_back({RollReason::Reroll, bonus});
    }
    for (auto left = std::ranges::count(m_answers->rerolls, first.key); left > 0; --left) {
        payForReroll(who);
        again();
    }
    // A Soak is tried again by a step of its own.
    if (isOpen() && purpose.deed != Deed::Soak) {
        rerollable.push_back(first);
    }
    return best;
}

int Scribe::rollDamageOnce(RollInView roll) {
    FightNote& line = roll.note;
    const TypedRoll* typed = answerTo(roll);
    const int total = typed != nullptr ? typed->totals.front() : heldenhaus::rollDamage(shownDice(), roll.damage);
    // The note comes with what the wards add.
    line.totals = {total + line.modifier};
    line.modifier += typed != nullptr ? 0 : roll.damage.own.bonus;
    line.isDoubled = typed == nullptr && roll.damage.isDoubled;
    line.isByHand = typed != nullptr;
    line.dice = std::exchange(m_rolled, {});
    note(std::move(line));
    return total;
}

int Scribe::rollDamage(const PendingHit& hit, const DamageDice& dice) {
    Actor& who = m_play->at(hit.attacker);
    RollInView roll{.key = nextKey(who.place, true),
                    .note = {.deed = Deed::Damage,
                             .who = who.place,
                             .target = hit.target,
                             .modifier = hit.damage,
                             .against = hit.toughness},
                    .damage = dice};
    rerollable.push_back(roll);
    int best = rollDamageOnce(roll);
    roll.damage.own.bonus += who.knack(Knack::DamageRerollBonus);
    for (auto left = std::ranges::count(m_answers->rerolls, roll.key); left > 0; --left) {
        payForReroll(who);
        ++roll.key.attempt;
        aside(roll.key, [&] { best = std::max(best, rollDamageOnce(roll)); });
    }
    return best;
}

} // namespace heldenhaus
