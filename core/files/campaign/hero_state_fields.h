#pragma once

#include "core/fight/hero_state.h"
#include "core/files/rule_fields.h"

namespace heldenhaus::json {

constexpr Bounds rolledTotal{.least = -1'000'000, .most = 1'000'000};
constexpr Bounds largeCount{.least = 0, .most = rolledTotal.most};

void fields(auto& io, Is<Influence> auto& influence) {
    io.required("name", influence.name);
    io.optional("effects", influence.effects);
    io.optional("power", influence.power);
    io.bounded("rounds", influence.rounds, largeCount);
    io.optional("shaken_off_by", influence.shakenOffBy);
    io.bounded("resistance", influence.resistance, rolledTotal);
    io.optional("until", influence.until);
}

void fields(auto& io, Is<Injury> auto& injury) {
    io.required("what", injury.what);
    io.required("mending", injury.mending);
    io.bounded("hours_rested", injury.hoursRested, {0, hoursInDay});
}

void fields(auto& io, Is<Store> auto& store) {
    io.required("item", store.item);
    io.bounded("amount", store.amount, largeCount);
}

void fields(auto& io, Is<Constitution> auto& constitution) {
    io.bounded("vigor_sides", constitution.vigor.sides, {4, 12}, 4);
    io.bounded("vigor_modifier", constitution.vigor.modifier, rolledTotal);
    io.bounded("wild_sides", constitution.vigor.wildSides, {4, 12}, sidesOfWildDie);
    io.optional("wild_card", constitution.wildCard, true);
    io.bounded("recharge", constitution.recharge, largeCount);
    io.optional("heals_fast", constitution.healsFast);
}

void fields(auto& io, Is<HeroState> auto& state) {
    io.bounded("wounds", state.wounds, largeCount);
    io.bounded("fatigue", state.fatigue, largeCount);
    io.bounded("bennies_spent", state.benniesSpent, rolledTotal);
    io.bounded("points_spent", state.pointsSpent, largeCount);
    io.bounded("conviction", state.conviction, largeCount);
    io.optional("dead", state.isDead);
    io.optional("used", state.used);
    io.optional("injuries", state.injuries);
    io.bounded("hours_rested", state.hoursRested, largeCount);
    io.optional("constitution", state.constitution);
}

} // namespace heldenhaus::json
