#pragma once

#include "core/campaign/state/objection.h"

namespace heldenhaus {

KEYED_ENUM(HouseReason, (CannotPay, "cannot_pay"), (MoreRolesThanServants, "more_roles_than_servants"),
           (NotNow, "not_now"), (TooSoon, "too_soon"), (VisitTooSoon, "visit_too_soon"), (OnStrike, "on_strike"),
           (NoCredit, "no_credit"), (AffairNeedsAdult, "affair_needs_adult"), (TooYoung, "too_young"),
           (MatchNeedsAdults, "match_needs_adults"), (ParentTooYoung, "parent_too_young"), (TwoParents, "two_parents"),
           (SamePerson, "same_person"), (Dead, "dead"), (Attached, "attached"), (CloseKin, "close_kin"),
           (WrongStage, "wrong_stage"));

} // namespace heldenhaus
