#include "core/floor_plan/generator/massing.h"

#include "core/floor_plan/generator/corridors.h"
#include "core/floor_plan/generator/ranges.h"
#include "core/floor_plan/plan_parts.h"

namespace heldenhaus {
namespace {

/// The main range runs from west to east, with its corridor in row 0 and its front to the south. Hall and stairs are in
/// its middle, and a wing stands across each end.
class HouseBody {
public:
    HouseBody(Draft& draft, const Blueprint& blueprint, std::vector<WantedSpace> rooms)
        : m_draft(&draft), m_blueprint(&blueprint), m_depth(draft.random.pick(blueprint.depths)),
          m_backDepth(std::ssize(rooms) >= blueprint.doubleFrom ? m_depth - 1 : 0),
          m_isSymmetric(draft.happens(blueprint.symmetricPercent)) {
        takeHallFrom(rooms);
        shareOut(draft, blueprint, std::move(rooms), startRanges());
        evenOut();
    }

    void place() {
        placeMiddle();
        for (const Direction side : {Direction::West, Direction::East}) {
            placeSide(side);
        }
        if (m_blueprint->massing == Massing::Court) {
            placeYard();
        }
    }

    /// Of the ground floor, yard included.
    [[nodiscard]] Frame outline() const { return m_outline; }

private:
    struct Half {
        RoomRange front;
        RoomRange back;
        RoomRange wing;
    };

    [[nodiscard]] bool isNarrow() const { return m_blueprint->massing == Massing::Narrow; }
    [[nodiscard]] std::size_t storeys() const { return static_cast<std::size_t>(m_blueprint->storeys); }
    [[nodiscard]] int mainDepth() const { return m_backDepth + 1 + m_depth; }
    [[nodiscard]] RoomRange range(int depth, int length) const {
        return {.depth = depth, .length = length, .bays = std::vector<std::vector<Bay>>(storeys())};
    }

    void takeHallFrom(std::vector<WantedSpace>& rooms) {
        const auto hall = std::ranges::find_if(
            rooms, [&](const WantedSpace& each) { return m_draft->typeOf(each.space).passage == Passage::Way; });
        if (hall != rooms.end()) {
            m_hall = std::move(*hall);
            rooms.erase(hall);
            m_draft->entrance = m_hall->space.id;
        }
        const int stairwell = storeys() > 1 ? std::max(2, (mainDepth() + 3) / 3) : 0;
        m_middle = m_hall && !isNarrow() ? std::clamp(lengthFor(m_hall->size, mainDepth() + 1, *m_blueprint),
                                                      std::max(m_depth, stairwell), 7)
                                         : stairwell;
        m_porch = m_hall && !isNarrow() && m_draft->happens(60) ? 1 : 0;
    }

    std::vector<RoomRange*> startRanges() {
        const int wings = m_draft->random.pick(m_blueprint->wings);
        const int wingDepth = m_draft->random.pick(m_blueprint->depths);
        std::vector<RoomRange*> ranges;
        for (int place = 0; Half & half : m_halves) {
            const bool hasWing = place++ < wings;
            const int least = hasWing ? m_draft->random.between(2, 3) : 0;
            half = {range(m_depth, least), range(m_backDepth, least),
                    range(wingDepth, hasWing ? mainDepth() + m_draft->random.between(2, 3) : 0)};
            ranges.push_back(&half.front);
            if (m_backDepth > 0) {
                ranges.push_back(&half.back);
            }
            if (hasWing) {
                ranges.push_back(&half.wing);
            }
        }
        m_aboveHall = range(m_depth + m_porch, isNarrow() ? 0 : m_middle);
        m_aboveHall.isAboveHall = true;
        if (m_aboveHall.length > 0) {
            ranges.push_back(&m_aboveHall);
        }
        if (m_hall && isNarrow()) {
            RoomRange& street = m_halves[1].front;
            street.length = lengthFor(m_hall->size, m_depth + 1, *m_blueprint);
            street.bays[0].push_back({*m_hall, street.length});
        }
        return ranges;
    }

    void evenOut() {
        for (std::size_t index = 0; index < 2; ++index) {
            Half& half = m_halves.at(index);
            const Half& twin = m_halves.at(m_isSymmetric ? 1 - index : index);
            half.front.length = std::max({half.front.length, half.back.length, twin.front.length, twin.back.length});
            half.back.length = m_backDepth > 0 ? half.front.length : 0;
            half.wing.length = half.wing.length > 0 ? std::max(half.wing.length, twin.wing.length) : 0;
            fillUp(*m_draft, *m_blueprint, half.front, storeys());
            fillUp(*m_draft, *m_blueprint, half.back, storeys());
            fillUp(*m_draft, *m_blueprint, half.wing,
                   std::max({half.wing.storeys(), twin.wing.storeys(), std::size_t{1}}));
        }
        fillUp(*m_draft, *m_blueprint, m_aboveHall, storeys());
        if (m_hall && isNarrow()) {
            std::ranges::stable_partition(m_halves[1].front.bays[0],
                                          [&](const Bay& bay) { return bay.wanted.space.id != m_hall->space.id; });
        }
        m_overhang = m_blueprint->massing == Massing::Court ? 0 : m_draft->random.between(0, 3);
    }

    void placeMiddle() {
        if (m_middle == 0) {
            return;
        }
        const int back = isNarrow() ? 0 : std::max(m_backDepth, storeys() > 1 ? 1 : 0);
        const Frame whole{0, -back, m_middle, back + 1 + m_depth + m_porch};
        const bool isHall = m_hall && !isNarrow();
        const SpaceId ground =
            isHall ? m_draft->add(m_hall->space, 0, whole).id : m_draft->add(Fabric::Stairwell, 0, whole).id;
        m_draft->entrance = m_hall || isNarrow() ? m_draft->entrance : ground;
        for (int floor = 1; floor < m_blueprint->storeys; ++floor) {
            m_draft->add(Fabric::Stairwell, floor, isNarrow() ? whole : Frame{0, -back, m_middle, back + 1});
            const bool isOdd = floor % 2 == 1;
            m_draft->plan.stairs.push_back({floor - 1,
                                            {isOdd ? 0 : m_middle - 1, isNarrow() ? m_depth : -back},
                                            isNarrow() ? Direction::South : Direction::North});
        }
        placeRooms(*m_draft, m_aboveHall, {0, 1, m_middle, m_aboveHall.depth}, Direction::North);
    }

    void placeSide(Direction side) {
        const bool isWest = side == Direction::West;
        const Half& half = m_halves.at(isWest ? 0 : 1);
        const Frame corridor{isWest ? -half.front.length : m_middle, 0, half.front.length, 1};
        placeRooms(*m_draft, half.front, {corridor.x, 1, corridor.width, m_depth}, Direction::North);
        placeRooms(*m_draft, half.back, {corridor.x, -m_backDepth, corridor.width, m_backDepth}, Direction::South);

        // A wing stands out to the front, to the back, or both.
        const int overhang = m_isSymmetric || m_draft->happens(70) ? m_overhang : m_draft->random.between(0, 3);
        const int spare = half.wing.length - mainDepth();
        const int top = -m_backDepth - std::array{0, 0, spare / 2, spare}.at(static_cast<std::size_t>(overhang));
        const Frame passage{isWest ? corridor.x - 1 : corridor.right(), top, 1, half.wing.length};
        const Frame wing{isWest ? passage.x - half.wing.depth : passage.right(), top, half.wing.depth,
                         half.wing.length};
        placeRooms(*m_draft, half.wing, wing, opposite(side));
        m_outline = m_outline.united(wing);
        for (std::size_t floor = 0; floor < storeys() && !corridor.empty(); ++floor) {
            m_draft->add(Fabric::Corridor, static_cast<int>(floor),
                         floor < half.wing.storeys() ? Footprint(corridor) + passage : corridor);
        }
    }

    void placeYard() {
        m_outline.height += m_draft->random.between(3, 5);
        Footprint yard = Frame{m_outline.x, 1, m_outline.width, m_outline.bottom() - 1};
        for (const Space& each : m_draft->plan.spaces) {
            yard = each.floor == 0 ? yard - each.shape : yard;
        }
        const Frame gate{(m_middle / 2) - 1, m_outline.bottom() - 1, 3, 3};
        m_draft->add(Fabric::Yard, 0, yard - gate);
        m_draft->entrance = m_draft->add(Fabric::Gatehouse, 0, gate).id;
    }

    Draft* m_draft;
    const Blueprint* m_blueprint;
    int m_depth;
    int m_backDepth;
    bool m_isSymmetric;
    std::optional<WantedSpace> m_hall;
    int m_middle = 0;
    int m_porch = 0;
    int m_overhang = 0;
    std::array<Half, 2> m_halves;
    RoomRange m_aboveHall;
    Frame m_outline;
};

/// It takes the corner square of what stands there, and has stairs of its own.
void addTower(Draft& draft, Square corner, Square outward) {
    const Frame frame = Frame::between(corner, corner + outward + outward);
    for (Space& each : draft.plan.spaces) {
        each.shape = each.floor <= 1 && each.shape.holds(corner) ? each.shape - frame : each.shape;
    }
    draft.add(Fabric::Tower, 0, frame);
    draft.add(Fabric::Tower, 1, frame);
    draft.plan.stairs.push_back({0, frame.middle(), Direction::North});
}

void addTowers(Draft& draft, const Blueprint& blueprint, const Frame& outline) {
    const bool isCastle = blueprint.massing == Massing::Court;
    if (outline.empty() || (!isCastle && !draft.happens(blueprint.turretsPercent))) {
        return;
    }
    const int row = draft.happens(50) ? -1 : 1;
    for (const Square outward : {Square{-1, -1}, Square{1, -1}, Square{-1, 1}, Square{1, 1}}) {
        const Square corner{outward.x < 0 ? outline.x : outline.right() - 1,
                            outward.y < 0 ? outline.y : outline.bottom() - 1};
        if ((isCastle || outward.y == row) && draft.plan.spaceAt(0, corner) != nullptr) {
            addTower(draft, corner, outward);
        }
    }
}

void mirror(FloorPlan& plan) {
    for (Space& space : plan.spaces) {
        std::vector<Square> squares = space.shape.squares();
        for (Square& each : squares) {
            each.x = -each.x;
        }
        space.shape = Footprint(std::move(squares));
    }
    for (Stairs& each : plan.stairs) {
        each.at.x = -each.at.x;
        each.rises = isNorthOrSouth(each.rises) ? each.rises : opposite(each.rises);
    }
}

} // namespace

void raiseBuilding(Draft& draft, const Blueprint& blueprint, std::vector<WantedSpace> rooms) {
    HouseBody building(draft, blueprint, std::move(rooms));
    building.place();
    trimCorridors(draft);
    addTowers(draft, blueprint, building.outline());
    if (blueprint.massing == Massing::Narrow) {
        draft.plan = turned(std::move(draft.plan), *draft.stock);
    }
    if (draft.happens(50)) {
        mirror(draft.plan);
    }
}

} // namespace heldenhaus
