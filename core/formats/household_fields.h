#pragma once

#include "core/campaign/household_step.h"
#include "core/formats/town_fields.h"

namespace heldenhaus::json {

constexpr Bounds scoreBounds{.least = 0, .most = topScore};

void fields(auto& io, Is<Notable> auto& notable) {
    io.optional("id", notable.id);
    io.required("name", notable.name);
    io.optional("role", notable.role);
    io.optional("quirk", notable.quirk);
    io.optional("secret", notable.secret);
    io.optional("archetype", notable.archetype);
}

void fields(auto& io, Is<Secret> auto& secret) {
    io.required("text", secret.text);
    io.optional("out", secret.isOut);
}

void fields(auto& io, Is<LedgerEntry> auto& entry) {
    io.bounded("day", entry.day, counter);
    io.required("kind", entry.kind);
    io.optional("amount", entry.amount);
    io.bounded("reputation", entry.reputation, {-topScore, topScore});
    io.optional("reason", entry.reason);
}

void fields(auto& io, Is<MonthRecord> auto& month) {
    io.bounded("day", month.day, counter);
    io.amount("treasury", month.treasury);
    for (const Measure measure : allOf<Measure>()) {
        io.bounded(keyOf(measure), month.scores[measure], scoreBounds);
    }
}

void fields(auto& io, Is<House> auto& house) {
    io.required("id", house.id);
    io.required("name", house.name);
    io.required("type", house.type);
    io.required("standing", house.standing);
    io.optional("owner", house.owner);
    io.optional("archetype", house.archetype);
    io.bounded("condition", house.condition, scoreBounds, middleScore);
    io.bounded("reputation", house.reputation, scoreBounds, middleScore);
    io.bounded("servants", house.servants, {0, House::mostServants});
    io.bounded("quality", house.quality, scoreBounds, middleScore);
    io.bounded("loyalty", house.loyalty, scoreBounds, middleScore);
    io.bounded("order", house.order, scoreBounds, middleScore);
    io.optional("pay", house.pay, Pay::Normal);
    io.bounded("unpaid_months", house.unpaidMonths, counter);
    io.amount("treasury", house.treasury);
    io.amount("income", house.income);
    io.optional("notables", house.notables);
    io.optional("secrets", house.secrets);
    io.optional("ledger", house.ledger);
    io.optional("history", house.history);
}

void fields(auto& io, Is<Person> auto& person) {
    io.required("id", person.id);
    io.required("name", person.name);
    io.bounded("born", person.born, wide);
    dayField(io, "died", person.died);
    io.optional("house", person.house);
    io.optional("parents", person.parents);
    io.optional("archetype", person.archetype);
}

void fields(auto& io, Is<Match> auto& match) {
    io.required("a", match.a);
    io.required("b", match.b);
    io.required("stage", match.stage);
    io.bounded("steps_left", match.stepsLeft, notNegative);
    dayField(io, "feast", match.feast);
    io.bounded("satisfaction", match.satisfaction, scoreBounds, middleScore);
    dayField(io, "planned_birth", match.plannedBirth);
}

} // namespace heldenhaus::json
