#pragma once

#include "core/fight/actor.h"

#include <vector>

namespace heldenhaus {

inline bool leads(const Fighter& fighter) {
    return fighter.knacks[Knack::Command] + fighter.knacks[Knack::Fervor] + fighter.knacks[Knack::HoldTheLine] > 0;
}

/// Gives each the best of what its standing leaders offer. There is no map, so all are in command range.
template <std::derived_from<Actor> Each> void followLeaders(std::vector<Each>& actors) {
    for (Actor& actor : actors) {
        actor.led = {};
    }
    for (const Actor& leader : actors) {
        if (!leader.stands || !leads(*leader.fighter)) {
            continue;
        }
        const EnumArray<Knack, int>& knacks = leader.fighter->knacks;
        for (Actor& ally : actors) {
            if (ally.side == leader.side && ally.place != leader.place &&
                (!ally.fighter->wildCard || knacks[Knack::LeadsWildCards] > 0)) {
                ally.led = {.recovery = std::max(ally.led.recovery, knacks[Knack::Command]),
                            .meleeDamage = std::max(ally.led.meleeDamage, knacks[Knack::Fervor]),
                            .toughness = std::max(ally.led.toughness, knacks[Knack::HoldTheLine])};
            }
        }
    }
}

} // namespace heldenhaus
