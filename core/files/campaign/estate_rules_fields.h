#pragma once

#include "core/files/campaign/event_fields.h"
#include "core/files/campaign/rule_bounds.h"
#include "core/files/rule_fields.h"
#include "core/household/rooms_and_staff.h"

namespace heldenhaus::json {

constexpr Bounds gridBounds{.least = 0, .most = GridSize::largest};

/// Leaves out those that are all zero.
template <class Array> void sparseWithin(ObjectReader& io, std::string_view key, Array& array, Limits limits) {
    if (const auto node = io.take(key)) {
        readWithin(*node, array, limits);
    }
}

template <class E, class T>
void sparseWithin(ObjectWriter& io, std::string_view key, const EnumArray<E, T>& array, Limits /*limits*/) {
    Output object;
    for (const E each : allOf<E>()) {
        if (array[each] != T{}) {
            object[std::string(keyOf(each))] = write(array[each]);
        }
    }
    if (!object.is_null()) {
        io.put(key, std::move(object));
    }
}

void fields(auto& io, Is<GridSize> auto& size) {
    io.bounded("width", size.width, gridBounds);
    io.bounded("height", size.height, gridBounds);
}

void fields(auto& io, Is<RoomType> auto& room) {
    io.required("id", room.id);
    io.required("name", room.name);
    io.optional("summary", room.summary);
    io.optional("land", room.isLand);
    io.optional("hidden", room.isHidden);
    within(io, "width", room.size.width, {1, GridSize::largest});
    within(io, "height", room.size.height, {1, GridSize::largest});
    smallAmount(io, "price", room.price);
    io.bounded("days", room.days, {0, 100'000}, 30);
    smallAmount(io, "upkeep", room.upkeep);
    io.optional("role", room.role);
    io.bounded("staff", room.staff, {0, 100});
    sparseWithin(io, "gives", room.gives, {-20, 20});
    smallAmount(io, "income", room.income);
    io.bounded("beds", room.beds, notNegative);
    io.optional("bonus", room.bonus);
}

void fields(auto& io, Is<RoleRules> auto& role) {
    io.bounded("most", role.most, {0, 100});
    sparseWithin(io, "gives", role.gives, {-20, 20});
    io.bounded("income_percent", role.incomePercent, {0, 100});
    io.optional("creature", role.creature);
}

void fields(auto& io, Is<PostRules> auto& post) {
    sparseWithin(io, "gives", post.gives, {-20, 20});
    io.bounded("nurses", post.nurses, {0, 100});
    io.bounded("roll_bonus", post.rollBonus, {0, 10});
}

void fields(auto& io, Is<FeastSize> auto& size) {
    io.required("name", size.name);
    smallAmount(io, "cost", size.cost);
    io.bounded("servants", size.servants, notNegative);
    io.bounded("cooks", size.cooks, notNegative);
    io.bounded("beds", size.beds, notNegative);
    io.bounded("reputation", size.reputation, {0, topScore});
}

void fields(auto& io, Is<OwnerSuggestion> auto& suggestion) {
    io.required("edge", suggestion.edge);
    io.optional("standing", suggestion.standing);
    smallAmount(io, "income", suggestion.income);
}

void estateFields(auto& io, Is<HouseholdRules> auto& rules) {
    within(io, "event_chance", rules.eventChance, share);
    within(io, "days_to_decide", rules.daysToDecide, {1, 1000});
    within(io, "days_before_repeat", rules.daysBeforeRepeat, {0, 100000});
    within(io, "most_help", rules.mostHelp, {0, 10});
    within(io, "repair_percent", rules.repairPercent, {0, 100});
    within(io, "interest_per_mille", rules.interestPerMille, {0, 1000});
    within(io, "days_between_feasts", rules.daysBetweenFeasts, {0, 100000});
    within(io, "reputation_per_gravity", rules.reputationPerGravity, {-100, 100});
    within(io, "satisfaction_per_gravity", rules.satisfactionPerGravity, {-100, 100});
    within(io, "satisfaction_per_affair", rules.satisfactionPerAffair, {-100, 100});
    within(io, "leaves_below", rules.leavesBelow, {0, 100});
    within(io, "nursery_age", rules.nurseryAge, {0, 18});
    within(io, "children_per_nurse", rules.childrenPerNurse, {1, 100});
    within(io, "envy_from", rules.envyFrom, {0, 100});
    within(io, "old_age", rules.oldAge, {0, 10000});
    within(io, "years_to_certain_death", rules.yearsToCertainDeath, {1, 10000});
    within(io, "suitor_age_gap", rules.suitorAgeGap, {0, 1000});
    smallAmount(io, "dowry", rules.dowry);
    smallAmount(io, "income_per_scale", rules.incomePerScale);
    within(io, "aftermath_fades", rules.aftermathFades, {0, 100});
    sparseWithin(io, "per_missing_nurse", rules.perMissingNurse, {-20, 20});
    io.optional("unnamed_owner", rules.unnamedOwner);
    for (const StaffRole role : allOf<StaffRole>()) {
        io.optional(keyOf(role), rules.roles[role]);
    }
    for (const Post post : {Post::WetNurse, Post::Valet, Post::Spy}) {
        io.optional(keyOf(post), rules.posts[post]);
    }
    io.optional("feasts", rules.feasts);
    io.optional("feast_trait", rules.feastTrait);
    sparseWithin(io, "feast_roll", rules.feastRoll, {-10, 10});
    io.optional("suggestions", rules.suggestions);
    io.optional("stakes", rules.stakes);
    io.optional("suitor_traits", rules.suitorTraits);
    io.optional("quirks", rules.quirks);
    io.optional("secrets", rules.secrets);
    io.optional("rooms", rules.rooms);
    io.optional("events", rules.events);
}

} // namespace heldenhaus::json
