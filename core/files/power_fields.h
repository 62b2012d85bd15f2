#pragma once

#include "core/files/entry_fields.h"
#include "core/files/rule_fields.h"
#include "core/setting/power.h"

namespace heldenhaus::json {

void fields(auto& io, Is<Duration> auto& duration) {
    io.bounded("count", duration.count, notNegative, 1);
    io.required("unit", duration.unit);
}

void fields(auto& io, Is<Tuning> auto& tuning) {
    io.optional("name", tuning.name);
    io.bounded("damage_dice", tuning.damageDice, {0, 10});
    io.bounded("damage_sides", tuning.damageSides, {4, 12});
    io.bounded("ap", tuning.armorPiercing, notNegative);
    io.optional("heavy", tuning.isHeavy);
    io.optional("area", tuning.area);
    io.bounded("range_factor", tuning.rangeFactor, {1, 10}, 1);
    io.optional("resistance", tuning.resistance);
    io.optional("stronger", tuning.stronger);
    io.optional("stat", tuning.stat);
    io.optional("recipient", tuning.addsRecipient);
    io.optional("lingers", tuning.lingers);
    io.optional("adds", tuning.adds);
    io.optional("only_for", tuning.onlyFor);
}

void fields(auto& io, Is<PowerModifier> auto& modifier) {
    entryFields(io, modifier);
    io.optional("reads", modifier.reads);
    io.required("costs", modifier.costs);
    io.optional("limitation", modifier.isLimitation);
    io.optional("applies", modifier.applies);
    io.optional("range", modifier.range);
    io.optional("does", modifier.tunings);
}

void fields(auto& io, Is<Power> auto& power) {
    entryFields(io, power);
    io.optional("rank", power.rank);
    io.bounded("cost", power.cost, notNegative);
    io.optional("cost_varies", power.costVaries);
    io.optional("range", power.range);
    io.optional("duration", power.duration);
    io.optional("range_factors", power.rangeFactors);
    io.optional("lasts", power.lasts);
    io.optional("damage", power.damage);
    io.optional("attack", power.isAttack);
    io.optional("area", power.area);
    io.optional("self_only", power.selfOnly);
    io.optional("two_aspects", power.hasTwoAspects);
    io.optional("heals", power.healsWounds);
    io.optional("uses", power.uses);
    io.optional("modifiers", power.modifiers);
}

} // namespace heldenhaus::json
