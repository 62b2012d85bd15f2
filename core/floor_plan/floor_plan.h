#pragma once

#include "core/base/algorithms.h"
#include "core/base/id.h"
#include "core/base/text.h"
#include "core/floor_plan/squares.h"

#include <optional>

namespace heldenhaus {

/// That of a house, or of a place of its own.
using PlanId = Id<struct PlanTag>;
using SpaceId = Id<struct SpaceTag>;
using SpaceTypeId = Id<struct SpaceTypeTag>;
using SymbolId = Id<struct SymbolTag>;

/// A yard has walls but no roof, and open land neither. `Solid` is masonry.
KEYED_ENUM(Enclosure, (Room, "room"), (Yard, "yard"), (Open, "open"), (Solid, "solid"));
KEYED_ENUM(Ground, (Planks, "planks"), (Flagstones, "flagstones"), (Tiles, "tiles"), (Parquet, "parquet"),
           (Cobbles, "cobbles"), (Earth, "earth"), (Grass, "grass"), (Field, "field"), (Water, "water"));

struct Space {
    SpaceId id;
    SpaceTypeId type;
    int floor = 0;
    /// In one part.
    Footprint shape;
    Enclosure enclosure = Enclosure::Room;
    Ground ground = Ground::Planks;
    /// In place of its type's name.
    std::string label;
    /// In place of its type's lines.
    std::optional<std::string> readAloud;
    /// For the game master.
    std::string note;
    bool isHidden = false;
    /// Another plan leaves it where it is.
    bool isPinned = false;
    /// Its free corners are.
    bool isRound = false;
    /// The generator added it, and another plan need not have it.
    bool isSpare = false;
    UnknownKeys unknown;

    bool operator==(const Space&) const = default;
};

KEYED_ENUM(OpeningKind, (Door, "door"), (DoubleDoor, "double_door"), (Arch, "arch"), (SecretDoor, "secret_door"),
           (Window, "window"));

struct Opening {
    OpeningKind kind = OpeningKind::Door;
    int floor = 0;
    /// It swings into that square, and belongs to the space there.
    WallPlace place;
    bool isLocked = false;

    [[nodiscard]] bool isWay() const { return kind != OpeningKind::Window; }
    [[nodiscard]] bool canLock() const { return isWay() && kind != OpeningKind::Arch; }
    bool operator==(const Opening&) const = default;
};

/// They join a square of `floor` to the one above it.
struct Stairs {
    int floor = 0;
    Square at;
    Direction rises = Direction::North;

    [[nodiscard]] bool touches(int storey) const { return floor == storey || floor + 1 == storey; }
    bool operator==(const Stairs&) const = default;
};

/// Of furniture.
struct Piece {
    SymbolId symbol;
    int floor = 0;
    /// Its north-west corner, in metres.
    Square at;
    Direction back = Direction::North;

    bool operator==(const Piece&) const = default;
};

/// Walls follow from the spaces, and so are not part of it.
struct FloorPlan {
    static constexpr Frame grid{.x = -16, .y = -16, .width = 144, .height = 144};
    static constexpr int lowestFloor = -5;
    static constexpr int highestFloor = 10;
    static constexpr std::size_t mostSpaces = 500;
    /// Of openings, of stairs and of furniture.
    static constexpr std::size_t mostThings = 5000;
    static constexpr int mostSquares = 30'000;

    std::vector<Space> spaces;
    std::vector<Opening> openings;
    std::vector<Stairs> stairs;
    std::vector<Piece> furniture;
    /// How many plans were drawn before this one.
    int variant = 0;
    /// It is no longer as the generator drew it.
    bool isEdited = false;
    UnknownKeys unknown;

    [[nodiscard]] const Space* find(const SpaceId& id) const { return findBy(spaces, &Space::id, id); }
    [[nodiscard]] Space* find(const SpaceId& id) { return findBy(spaces, &Space::id, id); }
    [[nodiscard]] const Space* spaceAt(int floor, Square square) const {
        return findIf(spaces, [&](const Space& each) { return each.floor == floor && each.shape.holds(square); });
    }
    [[nodiscard]] const Opening* openingAt(int floor, WallPlace place) const {
        return findIf(openings, [&](const Opening& each) { return each.floor == floor && each.place.isSameAs(place); });
    }
    /// Those that lead up from there, or arrive there.
    [[nodiscard]] const Stairs* stairsAt(int floor, Square square) const {
        return findIf(stairs, [&](const Stairs& each) { return each.at == square && each.touches(floor); });
    }
    [[nodiscard]] SpaceId freshSpaceId(const SpaceTypeId& type) const {
        return SpaceId(freshId(type.str(), [&](const std::string& id) { return find(SpaceId(id)) != nullptr; }));
    }
    bool operator==(const FloorPlan&) const = default;
};

} // namespace heldenhaus
