#pragma once

#include "core/fight/encounter.h"
#include "core/fight/tracker/tracker.h"
#include "tests/fighters.h"

#include <QString>

namespace heldenhaus::tests {

/// A swordsman with d6 in all that counts, Parry 5 and Toughness 6, and these effects. A natural weapon among them is
/// its second strike, after the blade.
inline Participant having(const std::vector<Effect::What>& effects, bool wildCard = false,
                          std::vector<Step> more = {}) {
    Ability ability{.name = sameInBoth("Gift")};
    for (const Effect::What& what : effects) {
        ability.effects.push_back({.what = what});
    }
    more.emplace_back(PutAbility{.ability = ability});
    return swordsman(wildCard, 0, more);
}

/// Rolled with Fighting. Without a range or an area, it is a melee attack.
inline NaturalWeapon weaponOf(Damage damage, const std::string& range = {}, AreaOfEffect area = AreaOfEffect::None) {
    return {.name = sameInBoth("Weapon"), .damage = damage, .range = range, .area = area};
}

inline TrackedFight after(TrackedFight fight, std::initializer_list<FightAction> actions) {
    for (const FightAction& action : actions) {
        fight = act(std::move(fight), action, usualFightRules()).value();
    }
    return fight;
}

/// With these totals from the table: the first for each one's first roll, and so on.
inline TrackedFight given(const TrackedFight& fight, const FightAction& action,
                          const std::map<int, std::vector<int>>& totals, const FightRules& rules = usualFightRules()) {
    Answers answers;
    for (const auto& [who, own] : totals) {
        for (int number = 0; const int total : own) {
            // No total is 1 but a critical failure's.
            answers.rolls.push_back(
                {.key = {.who = who, .number = number++}, .totals = {total}, .isCritical = total == 1});
        }
    }
    return act(fight, action, rules, answers).value();
}

/// "ok" if there is none.
inline QString refusalOf(const TrackedFight& fight, const FightAction& action, const Answers& answers = {}) {
    const FightOutcome outcome = act(fight, action, usualFightRules(), answers);
    return QString::fromUtf8(outcome ? "ok" : keyOf(std::get<FightRefusal>(outcome.error())));
}

inline Step ability(const std::string& id, std::optional<int> rating = {}, const std::string& detail = {}) {
    return PutAbility{.ability = {.pick = {.ability = AbilityId(id), .rating = rating, .detail = sameInBoth(detail)}}};
}

/// With 60 power points, Spellcasting d8 and Smarts d4.
inline Participant mageOf(const std::vector<std::string>& powers, std::vector<Step> more = {}) {
    more.insert(more.end(), {addingEdge("arcane-background-magic"), raising("spellcasting"), raising("spellcasting"),
                             raising("spellcasting")});
    std::ranges::transform(powers, std::back_inserter(more),
                           [](const std::string& power) { return AddPower{PowerId(power)}; });
    return having({StatBonus{Stat::PowerPoints, 50}, StatBonus{Stat::PowerSlots, 20}}, true, more);
}

inline Participant under(HouseRule rule, const Participant& who) {
    return mustered({{.who = who}}, {rule}).front().who;
}

/// By its English name.
inline UseMove moveCalled(const TrackedFight& fight, int who, const std::string& name, std::vector<int> targets = {},
                          MoveChoice choice = {}) {
    const std::vector<Move> moves = movesOf(fight.participant(who), usualFightRules());
    const auto found = std::ranges::find_if(moves, [&](const Move& move) { return move.name.en.starts_with(name); });
    return {who, static_cast<int>(found - moves.begin()), std::move(targets), std::move(choice)};
}

inline TrackedFight atTurnOf(TrackedFight fight, int who) {
    while (fight.acting() != who) {
        fight = after(fight, {NextTurn()});
    }
    return fight;
}

/// The first fight of one against one, from that seed on, in which the hero has a Joker, or in which nobody has.
inline TrackedFight facing(const Participant& hero, const Participant& foe, bool hasJoker = false,
                           std::uint64_t seed = 0) {
    for (;; ++seed) {
        TrackedFight fight = startFight("Duel", against(hero, 1, foe, 1), {seed}, usualFightRules());
        if (fight.at(0).vitals.hasJoker == hasJoker && !fight.at(1).vitals.hasJoker) {
            return fight;
        }
    }
}

/// Throws if there is none.
inline FightNote lastNote(const TrackedFight& fight, Deed deed) {
    std::vector<FightNote> notes;
    std::ranges::copy_if(fight.log, std::back_inserter(notes),
                         [&](const FightNote& note) { return note.deed == deed; });
    return notes.at(notes.size() - 1);
}

} // namespace heldenhaus::tests
