#pragma once

#include "core/files/campaign/household_fields.h"
#include "core/scripts/campaign_script.h"
#include "core/scripts/fight_script.h"
#include "core/scripts/script_values.h"

namespace heldenhaus::json {

// How campaign scripts spell the steps for houses and families.

/// An objection where the step names something that no campaign has.

inline CampaignStepRead withPay(ObjectReader& io, PutHouse step) {
    const auto name = given<std::string>(io, "pay");
    step.pay = name ? enumFromKey<Pay>(slug(*name)) : std::nullopt;
    return name && !step.pay ? std::unexpected(CampaignObjection{.subject = *name, .other = "low, normal, high"})
                             : CampaignStepRead(step);
}

inline CampaignStepRead putHouse(ObjectReader& io, HouseId id) {
    if (id.empty()) {
        for (const std::string_view key : {"name", "type", "standing"}) {
            std::ignore = io.takeRequired(key);
        }
    }
    return withPay(io,
                   {.house = std::move(id),
                    .name = given<std::string>(io, "name"),
                    .type = maybeName<HouseTypeId>(io, "type"),
                    .standing = maybeName<OwnerStandingId>(io, "standing"),
                    .owner = given<std::string>(io, "owner"),
                    .archetype = given<std::string>(io, "archetype"),
                    .condition = maybeCount(io, "condition"),
                    .reputation = maybeCount(io, "reputation"),
                    .servants = maybeCount(io, "servants"),
                    .quality = maybeCount(io, "quality"),
                    .loyalty = maybeCount(io, "loyalty"),
                    .order = maybeCount(io, "order"),
                    .treasury = given<Money>(io, "treasury"),
                    .income = given<Money>(io, "income"),
                    .notables = given<std::vector<Notable>>(io, "notables"),
                    .secrets = given<std::vector<Secret>>(io, "secrets"),
                    .notes = given<std::string>(io, "notes"),
                    .arms = io.take("arms") ? std::optional<std::optional<CoatOfArms>>(given<CoatOfArms>(io, "arms"))
                                            : std::nullopt});
}

inline CampaignStepRead setPay(ObjectReader& io) {
    std::ignore = io.takeRequired("pay");
    return withPay(io, {.house = nameIn<HouseId>(io, "house")});
}

inline CampaignStepRead bookEntry(ObjectReader& io) {
    return BookEntry{.house = nameIn<HouseId>(io, "house"),
                     .amount = maybe<Money>(io, "amount"),
                     .reputation = maybeCount(io, "reputation").value_or(0),
                     .reason = need<std::string>(io, "reason")};
}

inline CampaignStepRead putNotable(ObjectReader& io, NotableId id) {
    if (id.empty()) {
        std::ignore = io.takeRequired("name");
    }
    return PutNotable{.house = nameIn<HouseId>(io, "house"),
                      .notable = std::move(id),
                      .name = given<std::string>(io, "name"),
                      .role = given<std::string>(io, "role"),
                      .quirk = given<std::string>(io, "quirk"),
                      .secret = given<std::string>(io, "secret"),
                      .archetype = given<std::string>(io, "archetype"),
                      .duty = io.take("duty") ? std::optional<std::optional<StaffRole>>(given<StaffRole>(io, "duty"))
                                              : std::nullopt,
                      .post = given<Post>(io, "post"),
                      .loyalty = maybeCount(io, "loyalty")};
}

inline CampaignStepRead putPerson(ObjectReader& io, PersonId id) {
    if (id.empty()) {
        std::ignore = io.takeRequired("age");
    }
    PutPerson step{.person = std::move(id),
                   .name = given<std::string>(io, "name"),
                   .age = maybeCount(io, "age"),
                   .birthMonth = maybeCount(io, "birth_month"),
                   .birthDay = maybeCount(io, "birth_day"),
                   .house = maybeName<HouseId>(io, "house"),
                   .archetype = given<std::string>(io, "archetype"),
                   .dead = given<bool>(io, "dead"),
                   .dowry = given<Money>(io, "dowry")};
    if (const auto names = given<std::vector<std::string>>(io, "parents")) {
        step.parents.emplace(names->begin(), names->end());
    }
    return step;
}

inline CampaignStepRead setAgeLimits(ObjectReader& io) {
    SetAgeLimits step;
    for (const AgeLimit limit : allOf<AgeLimit>()) {
        step.limits[limit] = maybeCount(io, keyOf(limit));
    }
    return step;
}

template <MatchAction Action> constexpr StepForm<CampaignStepRead> matchForm() {
    return {keyOf(Action), [](ObjectReader& io) -> CampaignStepRead {
                return MatchStep{.action = Action,
                                 .a = nameIn<PersonId>(io, "a"),
                                 .b = nameIn<PersonId>(io, "b"),
                                 .inDays = Action == MatchAction::PlanBirth ? countIn(io.takeRequired("in_days")) : 0};
            }};
}

} // namespace heldenhaus::json
