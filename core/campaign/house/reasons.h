#pragma once

#include "core/campaign/state/objection.h"

namespace heldenhaus {

enum class HouseReason : std::uint8_t {
    CannotPay,
    RoomsOverlap,
    NoSpace,
    MoreRolesThanServants,
    NotNow,
    TooSoon,
    AffairNeedsAdult,
    TooYoung,
    MatchNeedsAdults,
    ParentTooYoung,
    TwoParents,
    SamePerson,
    Dead,
    Attached,
    CloseKin,
    WrongStage
};
constexpr auto keysOf(HouseReason /*tag*/) {
    return keys("cannot_pay", "rooms_overlap", "no_space", "more_roles_than_servants", "not_now", "too_soon",
                "affair_needs_adult", "too_young", "match_needs_adults", "parent_too_young", "two_parents",
                "same_person", "dead", "attached", "close_kin", "wrong_stage");
}

} // namespace heldenhaus
