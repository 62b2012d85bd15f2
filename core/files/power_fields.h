#pragma once

#include "core/files/entry_fields.h"
#include "core/setting/power.h"

namespace heldenhaus::json {

void fields(auto& io, Is<Duration> auto& duration) {
    io.bounded("count", duration.count, notNegative, 1);
    io.required("unit", duration.unit);
}

void fields(auto& io, Is<PowerModifier> auto& modifier) {
    entryFields(io, modifier);
    io.required("costs", modifier.costs);
    io.optional("limitation", modifier.isLimitation);
    io.optional("applies", modifier.applies);
    io.optional("range", modifier.range);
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
    io.optional("modifiers", power.modifiers);
}

} // namespace heldenhaus::json
