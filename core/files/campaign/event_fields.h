#pragma once

#include "core/files/campaign/rule_bounds.h"
#include "core/files/rule_fields.h"
#include "core/household/stake_rules.h"

namespace heldenhaus::json {

/// Small enough that no product of it overflows.
inline void smallAmount(ObjectReader& io, std::string_view key, Money& amount, double least = 0) {
    if (const auto node = io.take(key)) {
        readWithin(*node, amount, {least, 1'000'000});
    }
}

inline void smallAmount(ObjectWriter& io, std::string_view key, Money amount, double /*least*/ = 0) {
    io.optional(key, amount);
}

void changeFields(auto& io, Is<HouseChanges> auto& changes) {
    for (const HouseValue value : allOf<HouseValue>()) {
        io.bounded(keyOf(value), changes[value], {-1000, 1000});
    }
}

void fields(auto& io, Is<Keepsake> auto& keepsake) {
    io.required("kind", keepsake.kind);
    io.optional("id", keepsake.id);
    io.optional("name", keepsake.name);
    io.optional("text", keepsake.text);
    io.optional("effects", keepsake.effects);
    io.amount("cash", keepsake.cash);
}

void falloutFields(auto& io, auto& result) {
    io.optional("text", result.text);
    smallAmount(io, "money", result.money, -1'000'000);
    changeFields(io, result.changes);
    io.optional("acts", result.acts);
    io.optional("keepsake", result.keepsake);
}

void fields(auto& io, Is<Fallout> auto& fallout) { falloutFields(io, fallout); }

void fields(auto& io, Is<EventFoes> auto& foes) {
    io.required("name", foes.name);
    io.required("creature", foes.creature);
    io.bounded("count", foes.count, {1, 100}, 1);
    io.amount("reward", foes.reward);
    for (const FightIssue issue : allOf<FightIssue>()) {
        io.optional(keyOf(issue), foes.outcomes[issue]);
    }
}

void fields(auto& io, Is<Consequence> auto& result) {
    falloutFields(io, result);
    io.optional("new_secret", result.newSecret);
    io.bounded("gravity", result.gravity, {1, Consequence::highestGravity}, 1);
    io.optional("affair", result.isAffair);
    io.optional("private", result.isPrivate);
    io.optional("foes", result.foes);
    io.optional("next", result.next);
    io.bounded("in_days", result.inDays, {1, 100'000}, 30);
}

void fields(auto& io, Is<EventRoll> auto& roll) {
    io.required("trait", roll.trait);
    io.bounded("modifier", roll.modifier, {-10, 10});
    io.optional("by", roll.by);
    io.optional("helped_by", roll.helpedBy);
}

void fields(auto& io, Is<EventChoice> auto& choice) {
    io.required("label", choice.label);
    smallAmount(io, "cost", choice.cost);
    io.optional("roll", choice.roll);
    io.required("success", choice.success);
    io.optional("failure", choice.failure);
}

void fields(auto& io, Is<HouseEvent> auto& event) {
    io.required("id", event.id);
    io.required("title", event.name);
    io.required("text", event.text);
    io.bounded("weight", event.weight, notNegative);
    io.optional("when_low", event.whenLow);
    io.optional("when_high", event.whenHigh);
    io.optional("needs", event.needs);
    io.optional("needs_room", event.needsRoom);
    io.optional("needs_role", event.needsRole);
    io.optional("needs_post", event.needsPost);
    io.optional("lessened_by", event.lessenedBy);
    atMost(io, "choices", HouseEvent::mostChoices);
    filled(io, "choices", event.choices);
}

void fields(auto& io, Is<TroubleRules> auto& trouble) {
    within(io, "begins_at", trouble.beginsAt, {0, 100});
    within(io, "ends_at", trouble.endsAt, {0, 100});
    within(io, "costs_percent", trouble.costsPercent, {0, 100});
    io.bounded("reputation", trouble.reputation, {-100, 100});
    io.bounded("condition", trouble.condition, {-100, 100});
    io.optional("event", trouble.event);
}

void fields(auto& io, Is<StakeRules> auto& rules) {
    within(io, "income_per_condition", rules.incomePerCondition, {0, 100});
    within(io, "income_per_reputation", rules.incomePerReputation, {0, 100});
    within(io, "patching_below", rules.patchingBelow, {0, 100});
    smallAmount(io, "patching_per_point", rules.patchingPerPoint);
    within(io, "living_percent", rules.livingPercent, {0, 100});
    within(io, "hoard_months", rules.hoardMonths, {0, 1000});
    within(io, "appearances_per_mille", rules.appearancesPerMille, {0, 1000});
    smallAmount(io, "treasury_per_scale", rules.treasuryPerScale);
    within(io, "most_debt_percent", rules.mostDebtPercent, {0, 1000});
    within(io, "quality_recovers", rules.qualityRecovers, {0, 100});
    within(io, "renovation_points", rules.renovationPoints, {1, 100});
    smallAmount(io, "renovation_price", rules.renovationPrice);
    within(io, "months_to_trouble", rules.monthsToTrouble, {1, 100});
    within(io, "days_between_pleas", rules.daysBetweenPleas, {0, 100'000});
    for (const Trouble trouble : allOf<Trouble>()) {
        io.required(keyOf(trouble), rules.troubles[trouble]);
    }
    within(io, "benny_from_comfort", rules.bennyFromComfort, {0, 101});
    io.required("social_trait", rules.socialTrait);
    io.required("known_to", rules.knownTo);
    within(io, "days_between_visits", rules.daysBetweenVisits, {0, 1000});
    within(io, "satisfaction_per_success", rules.satisfactionPerSuccess, {0, 100});
    within(io, "days_to_fight", rules.daysToFight, {1, 1000});
    for (const FightIssue issue : allOf<FightIssue>()) {
        io.required(keyOf(issue), rules.fightOutcomes[issue]);
    }
    within(io, "petition_share", rules.petitionShare, share);
    within(io, "petition_reward_percent", rules.petitionRewardPercent, {0, 10'000});
    within(io, "most_threats", rules.mostThreats, {0, 100});
    within(io, "threat_foes_percent", rules.threatFoesPercent, {100, 1000});
    within(io, "threat_reward_percent", rules.threatRewardPercent, {0, 1000});
    within(io, "threat_damage", rules.threatDamage, {0, 100});
}

void fields(auto& io, Is<SuitorTrait> auto& trait) {
    io.required("text", trait.text);
    io.bounded("courting", trait.courting, {-10, 10});
    io.bounded("satisfaction", trait.satisfaction, {-100, 100});
}

} // namespace heldenhaus::json
