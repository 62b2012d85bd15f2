#pragma once

#include "core/floor_plan/floor_plan.h"
#include "core/setting/catalogue.h"

namespace heldenhaus {

// What plans are made of. The values are in `settings/plans/`.

KEYED_ENUM(SymbolGroup, (Living, "living"), (Work, "work"), (Stately, "stately"), (Vault, "vault"),
           (Outdoors, "outdoors"));
KEYED_ENUM(StrokeKind, (Box, "box"), (Oval, "oval"), (Polygon, "polygon"), (Blob, "blob"), (Cloud, "cloud"),
           (Line, "line"), (Curve, "curve"));
KEYED_ENUM(Material, (None, "none"), (Wood, "wood"), (DarkWood, "dark_wood"), (Stone, "stone"), (Metal, "metal"),
           (Linen, "linen"), (Red, "red"), (Blue, "blue"), (Gold, "gold"), (Leaf, "leaf"), (DarkLeaf, "dark_leaf"),
           (Water, "water"), (Fire, "fire"), (Straw, "straw"), (Soil, "soil"), (Black, "black"));

struct SymbolStroke {
    StrokeKind kind = StrokeKind::Line;
    Material material = Material::None;
    /// In decimetres.
    std::vector<double> numbers;
};

/// Drawn with its back to the north.
struct Symbol {
    using Key = SymbolId;

    SymbolId id;
    Text name;
    SymbolGroup group = SymbolGroup::Living;
    /// In metres.
    GridSize size{1, 1};
    std::vector<SymbolStroke> strokes;
    /// It would block a window.
    bool isTall = false;
    /// One can walk over it.
    bool isFlat = false;
    bool blocksSight = false;
    /// How many squares far it shines.
    int light = 0;
};

/// `Head` is the middle of a wall, and pieces `InRows` face what stands there.
KEYED_ENUM(Spot, (Wall, "wall"), (Head, "head"), (Corner, "corner"), (Middle, "middle"), (InRows, "rows"),
           (Anywhere, "anywhere"));

struct UsualPiece {
    /// For each piece, the first that fits.
    std::vector<SymbolId> symbols;
    Spot spot = Spot::Wall;
    int most = 1;
    /// Each takes so many squares of the space.
    int squaresEach = 1;
    int percent = 100;
};

KEYED_ENUM(Level, (Any, "any"), (Cellar, "cellar"), (Ground, "ground"), (Upper, "upper"), (Top, "top"), (Land, "land"));
/// How readily the way to other rooms leads through it.
KEYED_ENUM(Passage, (Way, "way"), (Through, "through"), (Aside, "aside"), (Never, "never"));

struct SpaceType {
    using Key = SpaceTypeId;

    SpaceTypeId id;
    Text name;
    GridSize size{3, 2};
    Enclosure enclosure = Enclosure::Room;
    Ground ground = Ground::Planks;
    Level level = Level::Any;
    Passage passage = Passage::Aside;
    /// It lies beside a space of that type, with a door between.
    SpaceTypeId beside;
    bool hasWindows = true;
    /// It gets double doors.
    bool isGrand = false;
    bool hasBackDoor = false;
    bool isLocked = false;
    bool isRound = false;
    bool isHidden = false;
    std::vector<UsualPiece> furniture;
    /// To read aloud.
    std::vector<Text> lines;
};

/// The types that the generator needs for itself. Each key is a type's id.
KEYED_ENUM(Fabric, (Room, "room"), (Corridor, "corridor"), (Stairwell, "stairwell"), (Yard, "yard"), (Tower, "tower"),
           (Gatehouse, "gatehouse"), (Path, "path"));

inline bool isA(const Space& space, Fabric part) { return space.type.str() == keyOf(part); }

/// A `Range` faces the road with its long side, and a `Narrow` house with its gable. A `Court` has walls around a yard.
/// A `Vault` lies underground.
KEYED_ENUM(Massing, (Range, "range"), (Narrow, "narrow"), (Court, "court"), (Vault, "vault"));

using BlueprintId = Id<struct BlueprintTag>;

/// How one kind of building is laid out.
struct Blueprint {
    using Key = BlueprintId;

    BlueprintId id;
    Text name;
    Massing massing = Massing::Range;
    int storeys = 1;
    /// One of each list is drawn: how deep its rooms are, and how many wings it has.
    std::vector<int> depths{3};
    std::vector<int> wings{0};
    /// How large its rooms are against their types.
    int sizePercent = 100;
    int symmetricPercent = 0;
    int turretsPercent = 0;
    /// From so many rooms on, they lie on both sides of the corridor.
    int doubleFrom = 20;
    std::vector<SpaceTypeId> rooms;
    /// It has these besides, and as many of the fillers as its shape leaves room for.
    std::vector<SpaceTypeId> spares;
    std::vector<SpaceTypeId> fillers;
    /// What stands around it.
    std::vector<UsualPiece> grounds;
};

struct PlanStock {
    Catalogue<Symbol> symbols;
    Catalogue<SpaceType> types;
    Catalogue<Blueprint> blueprints;

    [[nodiscard]] const SpaceType& typeOf(Fabric part) const { return *types.share(keyOf(part)); }
    /// A setting's own type of room counts as a plain room.
    [[nodiscard]] const SpaceType& typeOf(const SpaceTypeId& id) const {
        const SpaceType* type = types.find(id);
        return type != nullptr ? *type : typeOf(Fabric::Room);
    }
    /// One that is unknown has no strokes.
    [[nodiscard]] const Symbol& symbolOf(const Piece& piece) const {
        static const Symbol unknown;
        const Symbol* symbol = symbols.find(piece.symbol);
        return symbol != nullptr ? *symbol : unknown;
    }
    /// In metres.
    [[nodiscard]] Frame frameOf(const Piece& piece) const {
        const GridSize size = isNorthOrSouth(piece.back) ? symbolOf(piece).size : symbolOf(piece).size.turned();
        return {piece.at.x, piece.at.y, size.width, size.height};
    }
};

/// As yet without an id.
inline Space spaceOf(const SpaceType& type, int floor = 0, Footprint shape = {}) {
    return {.type = type.id,
            .floor = floor,
            .shape = std::move(shape),
            .enclosure = type.enclosure,
            .ground = type.ground,
            .isHidden = type.isHidden,
            .isRound = type.isRound};
}

} // namespace heldenhaus
