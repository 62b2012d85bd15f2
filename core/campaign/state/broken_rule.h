#pragma once

#include "core/base/enums.h"

#include <string>

namespace heldenhaus {

/// What a campaign that was edited by hand can get wrong.
KEYED_ENUM(BrokenRule, (IdMissing, "id_missing"), (IdTwice, "id_twice"), (IdAboveLastNumber, "id_above_last_number"),
           (NotableIdAboveLastNumber, "notable_id_above_last_number"), (UnknownClass, "unknown_class"),
           (UnknownBuildingType, "unknown_building_type"), (UnknownEnemy, "unknown_enemy"),
           (UnknownHouseType, "unknown_house_type"), (UnknownStanding, "unknown_standing"),
           (UnknownBuilding, "unknown_building"), (UnknownBounty, "unknown_bounty"), (UnknownHouse, "unknown_house"),
           (UnknownPerson, "unknown_person"), (NoShare, "no_share"), (TooFar, "too_far"),
           (AptitudeOutOfRange, "aptitude_out_of_range"), (AboveTopLevel, "above_top_level"),
           (XpBeyondLevel, "xp_beyond_level"), (HpAboveMaximum, "hp_above_maximum"),
           (StarsOutOfRange, "stars_out_of_range"), (TooManyItems, "too_many_items"),
           (PostOfNoGuard, "post_of_no_guard"), (NotWelcome, "not_welcome"), (InRuin, "in_ruin"),
           (AwayAgainstDuty, "away_against_duty"), (RepairsAgainstDuty, "repairs_against_duty"),
           (PatrolsWithoutPost, "patrols_without_post"), (LodgesAwayFromPost, "lodges_away_from_post"),
           (TooManyLodgers, "too_many_lodgers"), (BuildingWithoutUse, "building_without_use"),
           (BountyInTown, "bounty_in_town"), (BountyTakenTwice, "bounty_taken_twice"),
           (TooManyNotables, "too_many_notables"), (EmptyText, "empty_text"), (BornInFuture, "born_in_future"),
           (DiedBeforeBirth, "died_before_birth"), (DiedInFuture, "died_in_future"), (TwoParents, "two_parents"),
           (ParentTooYoung, "parent_too_young"), (MatchOfMinor, "match_of_minor"), (MatchOfDead, "match_of_dead"),
           (BoundTwice, "bound_twice"), (MatchOfKin, "match_of_kin"), (MatchTwice, "match_twice"),
           (FeastWithoutEngagement, "feast_without_engagement"), (BirthWithoutMarriage, "birth_without_marriage"),
           (StepsWithoutCourting, "steps_without_courting"),
           // In the rules that it carries.
           (EmptyList, "empty_list"), (NoRange, "no_range"), (YearTooShort, "year_too_short"),
           (YearTooLong, "year_too_long"), (LevelsTooDear, "levels_too_dear"), (RatingTooHigh, "rating_too_high"),
           (BandsOutOfOrder, "bands_out_of_order"), (SayingForEachBand, "saying_for_each_band"),
           (AllEnemiesRetired, "all_enemies_retired"),
           // Of rooms, staff and events to decide.
           (AffairOfMinor, "affair_of_minor"), (UnknownRoom, "unknown_room"), (UnknownEvent, "unknown_event"),
           (RoomMisplaced, "room_misplaced"), (RoomWithoutSpace, "room_without_space"),
           (OpeningMisplaced, "opening_misplaced"), (PlanTooLarge, "plan_too_large"), (WrongLength, "wrong_length"),
           (NoNeighbours, "no_neighbours"), (MoreRolesThanServants, "more_roles_than_servants"),
           (EventChainLoops, "event_chain_loops"), (DefaultCosts, "default_costs"));

struct Inconsistency {
    /// As a file would name it.
    std::string place;
    BrokenRule rule = BrokenRule::IdMissing;
    /// The id that points at nothing, a person's name, or the limit that was passed.
    std::string detail;
};

} // namespace heldenhaus
