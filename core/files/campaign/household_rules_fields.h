#pragma once

#include "core/files/campaign/estate_rules_fields.h"
#include "core/files/campaign/rule_bounds.h"

namespace heldenhaus::json {

inline void scaleField(ObjectReader& io, std::string_view key, Thousandths& scale, Thousandths /*usual*/) {
    if (const auto node = io.take(key)) {
        readWithin(*node, scale, {0, 100});
    }
}
inline void scaleField(ObjectWriter& io, std::string_view key, Thousandths scale, Thousandths usual) {
    io.optional(key, scale, usual);
}

void fields(auto& io, Is<HouseType> auto& type) {
    idAndName(io, type);
    within(io, "least", type.least, {0, 500});
    within(io, "room", type.room, {1, 1000});
    within(io, "cost_factor", type.costFactor, {0, 10});
    io.optional("grid", type.grid);
    io.bounded("floors", type.floors, {0, 10});
    io.optional("grounds", type.grounds);
    atMost(io, "plan", 100);
    io.optional("plan", type.plan);
    io.optional("too_grand_for", type.tooGrandFor);
    smallAmount(io, "credit", type.credit);
    scaleField(io, "scale", type.scale, whole<Thousandths>(1));
}

void fields(auto& io, Is<OwnerStanding> auto& standing) {
    idAndName(io, standing);
    within(io, "least", standing.least, {0, 500});
    within(io, "weight", standing.weight, {0, 10});
}

void fields(auto& io, Is<ScoreBand> auto& band) {
    within(io, "from", band.from, {0, topScore});
    within(io, "secret_modifier", band.secretModifier, {-20, 20});
}

/// The sayings, the estate and the small events have keys of their own in the town's rules.
void fields(auto& io, Is<HouseholdRules> auto& rules) {
    filled(io, "house_types", rules.houseTypes);
    filled(io, "standings", rules.standings);
    within(io, "wage", rules.wage, {0, 1000});
    within(io, "wage_by_pay", rules.wageByPay, {0, 5});
    within(io, "wage_at_no_quality", rules.wageAtNoQuality, {0, 2});
    within(io, "wage_per_quality", rules.wagePerQuality, {0, 0.03});
    within(io, "order_aim", rules.orderAim, {-topScore, topScore});
    within(io, "loyalty_aim", rules.loyaltyAim, {-topScore, topScore});
    within(io, "discretion", rules.discretion, {-topScore, topScore});
    within(io, "comfort", rules.comfort, {-topScore, topScore});
    within(io, "reputation_by_standing", rules.reputationByStanding, {-10, 10});
    within(io, "reputation_for_all", rules.reputationForAll, {-10, 10});
    within(io, "daily_drift", rules.dailyDrift, {0, topScore});
    within(io, "quality_by_pay", rules.qualityByPay, {-topScore, topScore});
    within(io, "quality_if_unpaid", rules.qualityIfUnpaid, {-topScore, topScore});
    within(io, "condition_rises_from", rules.conditionRisesFrom, {0, topScore});
    within(io, "condition_falls_up_to", rules.conditionFallsUpTo, {0, topScore});
    within(io, "condition_step", rules.conditionStep, {0, topScore});
    within(io, "satisfaction_step", rules.satisfactionStep, {0, topScore});
    filled(io, "bands", rules.bands);
    within(io, "event_chance", rules.smallEventChance, share);
    within(io, "courting_steps", rules.courtingSteps, {1, 100});
    within(io, "arranged_steps", rules.arrangedSteps, {1, 100});
    within(io, "feast_days", rules.feastDays, {0, 1000});
    within(io, "kin_generations", rules.kinGenerations, {1, 20});
    within(io, "days_between_births", rules.daysBetweenBirths, {0, 100'000});
    within(io, "most_children", rules.mostChildren, {0, 100});
    within(io, "years_of_births", rules.yearsOfBirths, {0, 1000});
    within(io, "ledger_length", rules.ledgerLength, {2, 5000});
    within(io, "history_length", rules.historyLength, {1, 5000});
    within(io, "forecast_months", rules.forecastMonths, {1, 120});
}

} // namespace heldenhaus::json
