#pragma once

#include "core/base/enums.h"

#include <cstdint>
#include <string>

namespace heldenhaus {

/// What a campaign that was edited by hand can get wrong.
enum class BrokenRule : std::uint8_t {
    IdMissing,
    IdTwice,
    IdAboveLastNumber,
    NotableIdAboveLastNumber,
    UnknownClass,
    UnknownBuildingType,
    UnknownEnemy,
    UnknownHouseType,
    UnknownStanding,
    UnknownBuilding,
    UnknownBounty,
    UnknownHouse,
    UnknownPerson,
    NoShare,
    TooFar,
    AptitudeOutOfRange,
    AboveTopLevel,
    XpBeyondLevel,
    HpAboveMaximum,
    StarsOutOfRange,
    TooManyItems,
    PostOfNoGuard,
    NotWelcome,
    InRuin,
    AwayAgainstDuty,
    RepairsAgainstDuty,
    PatrolsWithoutPost,
    LodgesAwayFromPost,
    TooManyLodgers,
    BuildingWithoutUse,
    BountyInTown,
    BountyTakenTwice,
    TooManyNotables,
    EmptyText,
    BornInFuture,
    DiedBeforeBirth,
    DiedInFuture,
    TwoParents,
    ParentTooYoung,
    MatchOfMinor,
    MatchOfDead,
    BoundTwice,
    MatchOfKin,
    MatchTwice,
    FeastWithoutEngagement,
    BirthWithoutMarriage,
    StepsWithoutCourting,
    // In the rules that it carries.
    EmptyList,
    NoRange,
    YearTooShort,
    YearTooLong,
    LevelsTooDear,
    RatingTooHigh,
    BandsOutOfOrder,
    SayingForEachBand,
    AllEnemiesRetired,
    // Of rooms, staff and events to decide.
    AffairOfMinor,
    UnknownRoom,
    UnknownEvent,
    RoomMisplaced,
    MoreRolesThanServants,
    EventChainLoops,
    DefaultCosts,
};
constexpr auto keysOf(BrokenRule /*tag*/) {
    return keys("id_missing", "id_twice", "id_above_last_number", "notable_id_above_last_number", "unknown_class",
                "unknown_building_type", "unknown_enemy", "unknown_house_type", "unknown_standing", "unknown_building",
                "unknown_bounty", "unknown_house", "unknown_person", "no_share", "too_far", "aptitude_out_of_range",
                "above_top_level", "xp_beyond_level", "hp_above_maximum", "stars_out_of_range", "too_many_items",
                "post_of_no_guard", "not_welcome", "in_ruin", "away_against_duty", "repairs_against_duty",
                "patrols_without_post", "lodges_away_from_post", "too_many_lodgers", "building_without_use",
                "bounty_in_town", "bounty_taken_twice", "too_many_notables", "empty_text", "born_in_future",
                "died_before_birth", "died_in_future", "two_parents", "parent_too_young", "match_of_minor",
                "match_of_dead", "bound_twice", "match_of_kin", "match_twice", "feast_without_engagement",
                "birth_without_marriage", "steps_without_courting", "empty_list", "no_range", "year_too_short",
                "year_too_long", "levels_too_dear", "rating_too_high", "bands_out_of_order", "saying_for_each_band",
                "all_enemies_retired", "affair_of_minor", "unknown_room", "unknown_event", "room_misplaced",
                "more_roles_than_servants", "event_chain_loops", "default_costs");
}

struct Inconsistency {
    /// As a file would name it.
    std::string place;
    BrokenRule rule = BrokenRule::IdMissing;
    /// The id that points at nothing, a person's name, or the limit that was passed.
    std::string detail;
};

} // namespace heldenhaus
