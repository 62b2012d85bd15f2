#pragma once

#include "core/campaign/apply.h"
#include "core/files/campaign/estate_rules_fields.h"
#include "core/files/campaign/household_rules_fields.h"
#include "core/files/campaign/plan_fields.h"
#include "core/files/campaign/town_fields.h"

namespace heldenhaus::json {

constexpr Bounds scoreBounds{.least = 0, .most = topScore};

void fields(auto& io, Is<Notable> auto& notable) {
    io.optional("id", notable.id);
    io.required("name", notable.name);
    io.optional("role", notable.role);
    io.optional("quirk", notable.quirk);
    io.optional("secret", notable.secret);
    io.optional("archetype", notable.archetype);
    io.optional("duty", notable.duty);
    io.optional("post", notable.post);
    io.bounded("loyalty", notable.loyalty, scoreBounds, middleScore);
    boundedIfAny(io, "leaning", notable.leaning, {-topScore, topScore});
}

void fields(auto& io, Is<Secret> auto& secret) {
    io.required("text", secret.text);
    io.optional("out", secret.isOut);
    io.bounded("gravity", secret.gravity, {1, Consequence::highestGravity}, 1);
    io.optional("affair", secret.isAffair);
    io.optional("known_by", secret.knownBy);
}

void fields(auto& io, Is<LedgerEntry> auto& entry) {
    io.bounded("day", entry.day, counter);
    io.required("kind", entry.kind);
    io.optional("amount", entry.amount);
    io.bounded("reputation", entry.reputation, {-topScore, topScore});
    io.optional("reason", entry.reason);
    io.optional("about", entry.about);
}

void fields(auto& io, Is<MonthRecord> auto& month) {
    io.bounded("day", month.day, counter);
    io.amount("treasury", month.treasury);
    for (const Measure measure : allOf<Measure>()) {
        io.bounded(keyOf(measure), month.scores[measure], scoreBounds);
    }
}

void fields(auto& io, Is<Room> auto& room) {
    io.required("id", room.id);
    io.required("type", room.type);
    io.optional("original", room.isOriginal);
    io.optional("damaged", room.isDamaged);
    dayField(io, "ready_on", room.readyOn);
}

void fields(auto& io, Is<Matter> auto& matter) {
    io.optional("event", matter.event);
    io.bounded("day", matter.day, counter);
    io.optional("notable", matter.notable);
    io.optional("servant", matter.servant);
    io.optional("secret", matter.secret);
    io.optional("room", matter.room);
    io.optional("private", matter.isSecret);
}

void fields(auto& io, Is<CoatOfArms> auto& arms) {
    io.required("division", arms.division);
    io.required("field", arms.field);
    io.required("second", arms.second);
    io.required("charge", arms.charge);
    io.required("charge_colour", arms.chargeColour);
}

void read(const Node& node, HouseMemory& memory);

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
    for (const StaffRole role : allOf<StaffRole>()) {
        io.bounded(keyOf(role), house.roles[role], {0, House::mostServants});
    }
    io.amount("debt", house.debt);
    dayField(io, "last_feast", house.lastFeast);
    io.optional("owner_person", house.ownerPerson);
    io.optional("heir", house.heir);
    io.bounded("owner_satisfaction", house.ownerSatisfaction, scoreBounds, middleScore);
    io.bounded("young_children", house.youngChildren, {0, mostListEntries});
    io.bounded("aftermath_order", house.aftermath.order, {-Aftermath::largest, Aftermath::largest});
    io.bounded("aftermath_loyalty", house.aftermath.loyalty, {-Aftermath::largest, Aftermath::largest});
    io.bounded("reputation_saved", house.reputationSaved, {0, partsPerWhole<Thousandths> - 1});
    for (const Trouble trouble : allOf<Trouble>()) {
        io.optional(keyOf(trouble), house.troubles[trouble]);
    }
    io.optional("former_standing", house.formerStanding);
    scaleField(io, "wealth", house.wealth, {});
    io.optional("notes", house.notes);
    io.optional("arms", house.arms);
    io.optional("rooms", house.rooms);
    io.optional("plan", house.plan);
    io.optional("matters", house.matters);
    io.optional("memory", house.memory);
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
    io.amount("dowry", person.dowry);
    io.optional("suitor_of", person.suitorOf);
    io.optional("trait", person.trait);
}

void fields(auto& io, Is<Match> auto& match) {
    io.required("a", match.a);
    io.required("b", match.b);
    io.required("stage", match.stage);
    io.bounded("steps_left", match.stepsLeft, notNegative);
    dayField(io, "feast", match.feast);
    io.bounded("satisfaction", match.satisfaction, scoreBounds, middleScore);
    dayField(io, "planned_birth", match.plannedBirth);
    dayField(io, "next_visit", match.nextVisit);
}

void fields(auto& io, Is<HouseFight> auto& fight) {
    io.required("id", fight.id);
    io.required("house", fight.house);
    io.required("foes", fight.foes);
    io.optional("story", fight.story);
    io.required("about", fight.about);
    io.bounded("due_on", fight.dueOn, counter);
    io.optional("issue", fight.issue, FightIssue::Ignored);
    io.optional("encounter", fight.encounter);
    io.optional("bounty", fight.bounty);
}

void fields(auto& io, Is<Delivery> auto& delivery) {
    io.optional("hero", delivery.hero);
    io.optional("from", delivery.from);
    io.optional("keepsake", delivery.keepsake);
    boundedIfAny(io, "age", delivery.age, counter);
}

} // namespace heldenhaus::json
