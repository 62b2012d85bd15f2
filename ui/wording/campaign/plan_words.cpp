#include "ui/wording/campaign/plan_words.h"

#include "ui/wording/numbers.h"
#include "ui/wording/terms.h"

namespace heldenhaus {

QString term(Direction value) {
    using enum Direction;
    return termFrom(value, is<North>(Tr::tr("North")), is<East>(Tr::tr("East")), is<South>(Tr::tr("South")),
                    is<West>(Tr::tr("West")));
}

QString term(OpeningKind value) {
    using enum OpeningKind;
    return termFrom(value, is<Door>(Tr::tr("Door")), is<DoubleDoor>(Tr::tr("Double door")), is<Arch>(Tr::tr("Arch")),
                    is<SecretDoor>(Tr::tr("Secret door")), is<Window>(Tr::tr("Window")));
}

QString term(Ground value) {
    using enum Ground;
    return termFrom(value, is<Planks>(Tr::tr("Planks")), is<Flagstones>(Tr::tr("Flagstones")),
                    is<Tiles>(Tr::tr("Tiles")), is<Parquet>(Tr::tr("Parquet")), is<Cobbles>(Tr::tr("Cobbles")),
                    is<Earth>(Tr::tr("Bare earth")), is<Grass>(Tr::tr("Grass")), is<Field>(Tr::tr("Furrows")),
                    is<Water>(Tr::tr("Water")));
}

QString term(Enclosure value) {
    return termFrom(value, is<Enclosure::Room>(Tr::tr("Walls and a roof")),
                    is<Enclosure::Yard>(Tr::tr("Walls, but no roof")), is<Enclosure::Open>(Tr::tr("Open land")),
                    is<Enclosure::Solid>(Tr::tr("Solid masonry")));
}

QString term(SymbolGroup value) {
    using enum SymbolGroup;
    return termFrom(value, is<Living>(Tr::tr("Living")), is<Work>(Tr::tr("Kitchen and workshop")),
                    is<Stately>(Tr::tr("Hall and chapel")), is<Vault>(Tr::tr("Crypt and dungeon")),
                    is<Outdoors>(Tr::tr("Outdoors")));
}

QString floorName(int floor) {
    if (floor < 0) {
        return floor == -1 ? Tr::tr("Cellar") : Tr::tr("Cellar %1").arg(-floor);
    }
    return floor == 0 ? Tr::tr("Ground floor") : Tr::tr("Floor %1").arg(floor);
}

QString planFindingText(const PlanFinding& finding, const QString& space) {
    switch (finding.flaw) {
    case PlanFlaw::NoEntrance:
        return Tr::tr("There is no way in yet. Put a door in an outer wall of the ground floor.");
    case PlanFlaw::Unreachable: return Tr::tr("No door or stairs lead to “%1”.").arg(space);
    case PlanFlaw::StairsToNowhere: return joined({space, Tr::tr("Stairs lead to where there is no floor.")}, ": ");
    case PlanFlaw::DoorToNowhere: return joined({space, Tr::tr("A door leads to where there is no floor.")}, ": ");
    }
    return {};
}

QString planRefusalText(PlanReason reason, const QString& space) {
    using enum PlanReason;
    switch (reason) {
    case RoomsOverlap:
        return space.isEmpty() ? Tr::tr("Another room is in the way.") : Tr::tr("“%1” is in the way.").arg(space);
    case NoSpace: return joined({space, Tr::tr("A house of this kind has no room for that.")}, ": ");
    case InTwoParts: return joined({space, Tr::tr("A space cannot be in two parts.")}, ": ");
    case NothingLeft: return joined({space, Tr::tr("A space needs at least one square.")}, ": ");
    case NoWall: return Tr::tr("There is no wall there.");
    case WindowInside: return Tr::tr("A window needs an outer wall, or one to a yard.");
    case NoFloorThere: return Tr::tr("There is no floor there. Draw a space first.");
    case ThroughWall: return Tr::tr("A wall is in the way.");
    case StairsThere: return Tr::tr("There are stairs there already.");
    case BetweenSquares: return Tr::tr("Only furniture moves by half a square.");
    case NothingThere: return Tr::tr("The plan has no such thing on that floor.");
    case OffTheGrid:
        return Tr::tr("A plan ends after %1 × %1 squares, %2 upper floors and %3 cellars.")
            .arg(FloorPlan::grid.width)
            .arg(FloorPlan::highestFloor)
            .arg(-FloorPlan::lowestFloor);
    case PlanFull:
        return Tr::
            tr("A plan holds up to %1 spaces with %2 squares in all, and %3 each of openings, stairs and furniture.")
                .arg(number(static_cast<int>(FloorPlan::mostSpaces)), number(FloorPlan::mostSquares),
                     number(static_cast<int>(FloorPlan::mostThings)));
    case RoomKeepsType: return Tr::tr("A room of the household keeps its type. Tear it down, and build another.");
    }
    return {};
}

QString editText(const PlanEdit& edit) {
    const auto adding = [](const FloorPlan& part) {
        if (!part.spaces.empty()) {
            return Tr::tr("Draw a space");
        }
        if (!part.openings.empty()) {
            return term(part.openings.front().kind);
        }
        return part.stairs.empty() ? Tr::tr("Furniture") : Tr::tr("Stairs");
    };
    return std::visit(
        Overloaded{[&](const AddToPlan& add) { return adding(add.part); },
                   [](const PaintSquares&) { return Tr::tr("Paint squares"); },
                   [](const MoveWall&) { return Tr::tr("Move a wall"); },
                   [](const DescribeSpace&) { return Tr::tr("Change a room"); },
                   [](const MoveThings& move) { return move.copies ? Tr::tr("Copy") : Tr::tr("Move", "on a plan"); },
                   [](const TurnThings&) { return Tr::tr("Turn"); },
                   [](const RemoveThings&) { return Tr::tr("Delete"); },
                   [](const FurnishSpaces&) { return Tr::tr("Furnish"); }},
        edit);
}

} // namespace heldenhaus
