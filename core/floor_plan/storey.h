#pragma once

#include "core/floor_plan/plan_stock.h"

#include <map>

namespace heldenhaus {

/// A rampart is the free-standing wall of a yard.
enum class WallKind : std::uint8_t { None, Inner, Outer, Rampart };

/// Looks up the squares of one floor. It holds only until the plan's spaces change.
class Storey {
public:
    Storey(const FloorPlan& plan, int floor);

    [[nodiscard]] int floor() const { return m_floor; }
    [[nodiscard]] const Space* spaceAt(Square square) const { return m_spaces.at(square); }
    /// Null on open land too.
    [[nodiscard]] const Space* enclosedAt(Square square) const;
    [[nodiscard]] bool isRoofed(Square square) const;
    [[nodiscard]] WallKind wallAt(WallPlace place) const;
    /// Whether furniture can stand on those metres: no wall cuts it, and it has a floor.
    [[nodiscard]] bool hasRoomFor(const Frame& metres) const;

private:
    int m_floor;
    SquareMap<const Space*> m_spaces;
};

/// Each floor's, made when it is first asked for.
class Storeys {
public:
    explicit Storeys(const FloorPlan& plan) : m_plan(&plan) {}
    const Storey& operator[](int floor) { return m_made.try_emplace(floor, *m_plan, floor).first->second; }

private:
    const FloorPlan* m_plan;
    std::map<int, Storey> m_made;
};

/// From the lowest up, those that have anything on them.
std::vector<int> floorsOf(const FloorPlan& plan);
/// Around the spaces of one floor.
Frame boundsOf(const FloorPlan& plan, int floor);
/// Whether the piece stands on one of the two squares of a door.
bool isInTheWay(const Piece& piece, const Opening& door, const PlanStock& stock);

} // namespace heldenhaus
