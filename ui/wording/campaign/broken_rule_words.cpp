#include "ui/wording/campaign/broken_rule_words.h"

#include "core/setting/constants.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"

namespace heldenhaus {

QString brokenRuleText(BrokenRule rule, const QString& detail) {
    using enum BrokenRule;
    switch (rule) {
    case IdMissing: return Tr::tr("The id is empty.");
    case IdTwice: return Tr::tr("The id “%1” appears twice.").arg(detail);
    case IdAboveLastNumber:
        return Tr::tr("The number in an id must not be above “last_number”, which is %1.").arg(detail);
    case NotableIdAboveLastNumber:
        return Tr::tr("The number in a notable servant's id must not be above “last_notable_number”, which is %1.")
            .arg(detail);
    case UnknownClass: return Tr::tr("The campaign's rules have no class “%1”.").arg(detail);
    case UnknownBuildingType: return Tr::tr("The campaign's rules have no kind of building “%1”.").arg(detail);
    case UnknownEnemy: return Tr::tr("The campaign's rules have no enemy “%1”.").arg(detail);
    case UnknownHouseType: return Tr::tr("The campaign's rules have no kind of house “%1”.").arg(detail);
    case UnknownStanding: return Tr::tr("The campaign's rules have no standing “%1”.").arg(detail);
    case UnknownBuilding: return Tr::tr("No building has the id “%1”.").arg(detail);
    case UnknownBounty: return Tr::tr("No bounty has the id “%1”.").arg(detail);
    case UnknownHouse: return Tr::tr("No house has the id “%1”.").arg(detail);
    case UnknownPerson: return Tr::tr("No person has the id “%1”.").arg(detail);
    case NoShare: return Tr::tr("Only values from 0 to 1 are allowed here.");
    case TooFar: return Tr::tr("A distance must be from 0 to %1.").arg(detail);
    case AptitudeOutOfRange: return Tr::tr("Stats must be from 0 to %1, and “hp” at least 1.").arg(detail);
    case AboveTopLevel: return Tr::tr("The top level is %1.").arg(detail);
    case XpBeyondLevel: return Tr::tr("XP counts within the level, and this one holds at most %1.").arg(detail);
    case HpAboveMaximum: return Tr::tr("The HP are above this adventurer's maximum of %1.").arg(detail);
    case StarsOutOfRange: return Tr::tr("A loadout has from 1 to %1 stars.").arg(detail);
    case TooManyItems: return Tr::tr("The most items in a loadout is %1.").arg(detail);
    case PostOfNoGuard: return Tr::tr("Only a guard can have a post.");
    case NotWelcome: return Tr::tr("“%1” does not take in this class.").arg(detail);
    case InRuin: return Tr::tr("“%1” is a ruin, where nobody can lodge, guard or repair.").arg(detail);
    case AwayAgainstDuty: return Tr::tr("Only a class that takes bounties leaves the town.");
    case RepairsAgainstDuty: return Tr::tr("Only a builder can repair.");
    case PatrolsWithoutPost: return Tr::tr("Patrolling needs a post.");
    case LodgesAwayFromPost: return Tr::tr("A guard can lodge only at their post.");
    case TooManyLodgers: return Tr::tr("The building has more lodgers than beds, of which it has %1.").arg(detail);
    case BuildingWithoutUse: return Tr::tr("An errand names a building only while lodging or repairing.");
    case BountyInTown: return Tr::tr("Only someone who is out of town can hold a bounty.");
    case BountyTakenTwice: return Tr::tr("Someone else has taken this bounty already.");
    case TooManyNotables: return Tr::tr("A house has at most %1 notable servants.").arg(detail);
    case EmptyText: return Tr::tr("A name or text in this list is empty.");
    case BornInFuture: return Tr::tr("The birth lies after the campaign's present day, which is %1.").arg(detail);
    case DiedBeforeBirth: return Tr::tr("The birth lies after the death.");
    case DiedInFuture: return Tr::tr("The death lies after the campaign's present day, which is %1.").arg(detail);
    case TwoParents: return Tr::tr("A person has at most two parents, and they differ.");
    case ParentTooYoung:
        return Tr::tr("%1 must be at least %2 years older than this child.").arg(detail, number(adultAge));
    case MatchOfMinor: return Tr::tr("%1 is in a match, and so must be at least %2.").arg(detail, number(adultAge));
    case MatchOfDead: return Tr::tr("%1 is dead, and so cannot be in a match.").arg(detail);
    case BoundTwice: return Tr::tr("%1 is bound to someone else.").arg(detail);
    case MatchOfKin: return Tr::tr("A match takes two different people who are no close kin.");
    case MatchTwice: return Tr::tr("These two have a match already.");
    case FeastWithoutEngagement: return Tr::tr("Only an engaged couple can have a “feast”.");
    case BirthWithoutMarriage: return Tr::tr("Only a married couple can have a “planned_birth”.");
    case StepsWithoutCourting: return Tr::tr("“steps_left” must be above 0 while courting, and 0 at any other stage.");
    case AffairOfMinor:
        return Tr::tr("%1: an affair needs an owner who is a member of the family and at least %2.")
            .arg(detail, number(adultAge));
    case UnknownRoom: return Tr::tr("The rules have no kind of room “%1”.").arg(detail);
    case UnknownEvent: return Tr::tr("The rules have no event “%1”.").arg(detail);
    case RoomMisplaced:
        return Tr::tr("The space “%1” overlaps another, is not in one part, or lies beyond the grid.").arg(detail);
    case RoomWithoutSpace: return Tr::tr("The plan has no space for the room “%1”.").arg(detail);
    case OpeningMisplaced:
        return Tr::tr("The opening %1 lies in no wall that can have it, or shares its place.").arg(detail);
    case PlanTooLarge: return Tr::tr("The spaces of a plan have up to %1 squares in all.").arg(detail);
    case WrongLength: return Tr::tr("This list needs %1 values.").arg(detail);
    case NoNeighbours: return Tr::tr("The two squares must lie side by side.");
    case MoreRolesThanServants:
        return Tr::tr("There are only %1 servants to give roles to. Hire more first.").arg(detail);
    case EventChainLoops: return Tr::tr("A chain of events leads back to itself, among: %1.").arg(detail);
    case DefaultCosts: return Tr::tr("The last choice is taken if nobody decides, so it must cost nothing.");
    case EmptyList: return Tr::tr("This list needs at least one entry.");
    case NoRange: return Tr::tr("A range is two numbers, the lower one first.");
    case YearTooShort:
        return Tr::tr("A year needs at least %1 days, since a shorter one would lower the age limits.").arg(detail);
    case YearTooLong: return Tr::tr("A year has at most %1 days.").arg(detail);
    case LevelsTooDear: return Tr::tr("All levels together must cost at most %1 XP.").arg(detail);
    case RatingTooHigh: return Tr::tr("Together these abilities could raise a value above %1.").arg(detail);
    case BandsOutOfOrder: return Tr::tr("The first band must begin at 0, and each further one higher than the last.");
    case SayingForEachBand:
        return Tr::tr("Each score needs one saying for each band, of which there are %1.").arg(detail);
    case AllEnemiesRetired: return Tr::tr("At least one enemy must not be “retired”.");
    }
    return {};
}

} // namespace heldenhaus
