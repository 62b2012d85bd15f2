#pragma once

#include "core/fight/tracker/tracker.h"
#include "tests/fighters.h"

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
