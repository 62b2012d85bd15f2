#include "core/files/campaign/plan_fields.h"

#include "core/files/campaign/rule_bounds.h"
#include "core/floor_plan/plan_faults.h"

#include <set>

namespace heldenhaus::json {
namespace {

constexpr Bounds squareBounds{.least = FloorPlan::grid.x - 1, .most = FloorPlan::grid.right()};

Square squareIn(const Node& x, const Node& y) { return {readInt(x, squareBounds), readInt(y, squareBounds)}; }

template <class T> T valueIn(const Node& node) {
    T value{};
    read(node, value);
    return value;
}

Output writeMetres(int metres) {
    return metres % metresPerSquare == 0 ? Output(metres / metresPerSquare) : Output(metres / double{metresPerSquare});
}

void spaceFields(auto& io, Is<Space> auto& space) {
    io.required("id", space.id);
    io.required("type", space.type);
    io.bounded("floor", space.floor, floorBounds);
    io.optional("enclosure", space.enclosure);
    io.optional("ground", space.ground);
    io.optional("label", space.label);
    io.optional("read_aloud", space.readAloud);
    io.optional("note", space.note);
    io.optional("hidden", space.isHidden);
    io.optional("pinned", space.isPinned);
    io.optional("round", space.isRound);
    io.optional("spare", space.isSpare);
}

Space readSpace(const Node& node) {
    ObjectReader io(node);
    Space space;
    spaceFields(io, space);
    read(io.takeRequired("squares"), space.shape);
    io.rest(space.unknown);
    return space;
}

Output writeSpace(const Space& space) {
    ObjectWriter io;
    spaceFields(io, space);
    io.put("squares", listOf(space.shape.frames(), [](const Frame& each) {
               return Output::array({each.x, each.y, each.width, each.height});
           }));
    io.rest(space.unknown);
    return std::move(io).result();
}

Opening readOpening(const Node& node) {
    const std::vector<Node> parts = tupleIn(node, 5, 6);
    constexpr auto locked = keys("locked");
    return {valueIn<OpeningKind>(parts[0]),
            readInt(parts[1], floorBounds),
            {squareIn(parts[2], parts[3]), valueIn<Direction>(parts[4])},
            parts.size() == 6 && readOneOf(parts[5], locked) == 0};
}

Output writeOpening(const Opening& each) {
    Output parts =
        Output::array({keyOf(each.kind), each.floor, each.place.at.x, each.place.at.y, keyOf(each.place.side)});
    if (each.isLocked) {
        parts.push_back("locked");
    }
    return parts;
}

} // namespace

std::vector<Node> tupleIn(const Node& node, std::size_t least, std::size_t most) {
    std::vector<Node> parts;
    node.forEachElement([&](const Node& part) { parts.push_back(part); });
    demand(parts.size() >= least && parts.size() <= most, node, BrokenRule::WrongLength, std::to_string(least));
    return parts;
}

int readMetres(const Node& node) {
    constexpr std::int64_t farthest = std::int64_t{FloorPlan::grid.width} * metresPerSquare;
    return static_cast<int>(readScaled(node, metresPerSquare, {-farthest, farthest}));
}

void read(const Node& node, Square& square) {
    const std::vector<Node> parts = tupleIn(node, 2, 2);
    square = squareIn(parts[0], parts[1]);
}

Output write(Square square) { return Output::array({square.x, square.y}); }

void read(const Node& node, Footprint& shape) {
    std::vector<Frame> frames;
    int area = 0;
    node.forEachElement([&](const Node& element) {
        const std::vector<Node> parts = tupleIn(element, element.value->size() <= 2 ? 2 : 4, 4);
        Frame& frame = frames.emplace_back(frameAt(squareIn(parts[0], parts[1])));
        if (parts.size() == 4) {
            frame.width = readInt(parts[2], {1, FloorPlan::grid.width});
            frame.height = readInt(parts[3], {1, FloorPlan::grid.height});
        }
        area += frame.area();
        if (area > FloorPlan::mostSquares) {
            node.fail(ReadProblem::TooManyEntries, std::to_string(FloorPlan::mostSquares));
        }
    });
    std::vector<Square> squares;
    for (const Frame& frame : frames.size() > 1 ? frames : std::vector<Frame>()) {
        std::ranges::copy(frame.squares(), std::back_inserter(squares));
    }
    shape = frames.size() == 1 ? Footprint(frames.front()) : Footprint(std::move(squares));
}

void read(const Node& node, FloorPlan& plan) {
    ObjectReader io(node);
    atMost(io, "spaces", FloorPlan::mostSpaces);
    for (const std::string_view key : {"openings", "stairs", "furniture"}) {
        atMost(io, key, FloorPlan::mostThings);
    }
    std::set<SpaceId> ids;
    io.forEachElement("spaces", [&](const Node& each) {
        const SpaceId& id = plan.spaces.emplace_back(readSpace(each)).id;
        demand(!id.empty(), each, BrokenRule::IdMissing);
        demand(ids.insert(id).second, each, BrokenRule::IdTwice, id.str());
    });
    io.forEachElement("openings", [&](const Node& each) { plan.openings.push_back(readOpening(each)); });
    io.forEachElement("stairs", [&](const Node& each) {
        const std::vector<Node> parts = tupleIn(each, 4, 4);
        plan.stairs.push_back(
            {readInt(parts[0], floorBounds), squareIn(parts[1], parts[2]), valueIn<Direction>(parts[3])});
    });
    io.forEachElement("furniture", [&](const Node& each) {
        const std::vector<Node> parts = tupleIn(each, 4, 5);
        plan.furniture.push_back({valueIn<SymbolId>(parts[0]),
                                  readInt(parts[1], floorBounds),
                                  {readMetres(parts[2]), readMetres(parts[3])},
                                  parts.size() == 5 ? valueIn<Direction>(parts[4]) : Direction::North});
    });
    io.bounded("variant", plan.variant, counter);
    io.optional("edited", plan.isEdited);
    io.rest(plan.unknown);
    if (const PlanVerdict fault = faultIn(plan)) {
        const bool isOfSpace = !fault->space.empty();
        demand(fault->reason != PlanReason::PlanFull, node, BrokenRule::PlanTooLarge,
               std::to_string(FloorPlan::mostSquares));
        demand(false, node, isOfSpace ? BrokenRule::RoomMisplaced : BrokenRule::OpeningMisplaced,
               isOfSpace ? fault->space.str() : writeOpening(fault->opening.value_or(Opening())).dump());
    }
}

Output write(const FloorPlan& plan) {
    ObjectWriter io;
    io.put("spaces", listOf(plan.spaces, writeSpace));
    io.put("openings", listOf(plan.openings, writeOpening));
    io.put("stairs", listOf(plan.stairs, [](const Stairs& each) {
               return Output::array({each.floor, each.at.x, each.at.y, keyOf(each.rises)});
           }));
    io.put("furniture", listOf(plan.furniture, [](const Piece& each) {
               Output parts =
                   Output::array({each.symbol.str(), each.floor, writeMetres(each.at.x), writeMetres(each.at.y)});
               if (each.back != Direction::North) {
                   parts.push_back(keyOf(each.back));
               }
               return parts;
           }));
    io.optional("variant", plan.variant);
    io.optional("edited", plan.isEdited);
    io.rest(plan.unknown);
    return std::move(io).result();
}

} // namespace heldenhaus::json
