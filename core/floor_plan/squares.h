#pragma once

#include "core/base/enums.h"

#include <algorithm>
#include <compare>
#include <vector>

namespace heldenhaus {

KEYED_ENUM(Direction, (North, "north"), (East, "east"), (South, "south"), (West, "west"));

/// By quarters, clockwise.
constexpr Direction turned(Direction direction, int quarters = 1) {
    return static_cast<Direction>((static_cast<int>(direction) + quarters) % 4);
}
constexpr Direction opposite(Direction direction) { return turned(direction, 2); }
constexpr bool isNorthOrSouth(Direction direction) {
    return direction == Direction::North || direction == Direction::South;
}

/// Furniture stands on a grid of metres.
constexpr int metresPerSquare = 2;

/// x runs east and y south.
struct Square {
    int x = 0;
    int y = 0;

    [[nodiscard]] constexpr Square next(Direction direction, int steps = 1) const {
        const int by = direction == Direction::East || direction == Direction::South ? steps : -steps;
        return isNorthOrSouth(direction) ? Square{x, y + by} : Square{x + by, y};
    }
    constexpr Square operator+(Square other) const { return {x + other.x, y + other.y}; }
    constexpr Square operator-(Square other) const { return {x - other.x, y - other.y}; }
    /// As one reads a page.
    constexpr std::strong_ordering operator<=>(const Square& other) const {
        return y != other.y ? y <=> other.y : x <=> other.x;
    }
    bool operator==(const Square&) const = default;
};

/// The square in which that metre lies.
constexpr Square squareOfMetre(Square metre) {
    return {(metre.x - (metre.x < 0 ? 1 : 0)) / metresPerSquare, (metre.y - (metre.y < 0 ? 1 : 0)) / metresPerSquare};
}

struct GridSize {
    static constexpr int largest = 40;

    int width = 0;
    int height = 0;

    [[nodiscard]] GridSize turned() const { return {height, width}; }
    [[nodiscard]] int area() const { return width * height; }
    bool operator==(const GridSize&) const = default;
};

/// A rectangle of squares, or of metres.
struct Frame {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    /// With both corners.
    static Frame between(Square one, Square other);

    /// These two lie just outside.
    [[nodiscard]] constexpr int right() const { return x + width; }
    [[nodiscard]] constexpr int bottom() const { return y + height; }
    [[nodiscard]] int area() const { return width * height; }
    [[nodiscard]] bool empty() const { return width <= 0 || height <= 0; }
    [[nodiscard]] Square corner() const { return {x, y}; }
    [[nodiscard]] Square middle() const { return {x + (width / 2), y + (height / 2)}; }
    [[nodiscard]] bool holds(Square square) const {
        return square.x >= x && square.x < right() && square.y >= y && square.y < bottom();
    }
    [[nodiscard]] bool holds(const Frame& other) const {
        return other.x >= x && other.right() <= right() && other.y >= y && other.bottom() <= bottom();
    }
    [[nodiscard]] bool overlaps(const Frame& other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }
    [[nodiscard]] Frame grown(int by) const { return {x - by, y - by, width + (2 * by), height + (2 * by)}; }
    [[nodiscard]] Frame moved(Square by) const { return {x + by.x, y + by.y, width, height}; }
    [[nodiscard]] Frame inMetres() const {
        return {x * metresPerSquare, y * metresPerSquare, width * metresPerSquare, height * metresPerSquare};
    }
    /// The squares that a frame of metres touches.
    [[nodiscard]] Frame inSquares() const {
        return between(squareOfMetre(corner()), squareOfMetre({right() - 1, bottom() - 1}));
    }
    /// The row or column just outside.
    [[nodiscard]] Frame beside(Direction side) const;
    /// An empty one adds nothing.
    [[nodiscard]] Frame united(const Frame& other) const;
    [[nodiscard]] std::vector<Square> squares() const;
    bool operator==(const Frame&) const = default;
};

inline Frame frameAt(Square square) { return {square.x, square.y, 1, 1}; }

/// One side of a square, where a wall can be.
struct WallPlace {
    Square at;
    Direction side = Direction::North;

    [[nodiscard]] Square beyond() const { return at.next(side); }
    /// The same place, seen from the other side.
    [[nodiscard]] WallPlace flipped() const { return {beyond(), opposite(side)}; }
    [[nodiscard]] bool isSameAs(const WallPlace& other) const { return *this == other || flipped() == other; }
    /// So many squares on, clockwise around the room.
    [[nodiscard]] WallPlace along(int steps) const { return {at.next(turned(side), steps), side}; }
    auto operator<=>(const WallPlace&) const = default;
};

/// A set of squares. It is held as rectangles, so that a large one costs no more than a small one.
class Footprint {
public:
    Footprint() = default;
    Footprint(Frame frame);
    explicit Footprint(std::vector<Square> squares);

    [[nodiscard]] const std::vector<Frame>& frames() const { return m_frames; }
    /// In order.
    [[nodiscard]] std::vector<Square> squares() const;
    [[nodiscard]] bool empty() const { return m_frames.empty(); }
    [[nodiscard]] int area() const;
    [[nodiscard]] Frame bounds() const;
    [[nodiscard]] bool holds(Square square) const;
    [[nodiscard]] bool holds(const Frame& frame) const;
    [[nodiscard]] bool overlaps(const Footprint& other) const;
    /// Those that hang together by their sides, the largest first.
    [[nodiscard]] std::vector<Footprint> parts() const;
    /// Its straight sides, each as its places from the inside, clockwise.
    [[nodiscard]] std::vector<std::vector<WallPlace>> sides() const;
    [[nodiscard]] Footprint moved(Square by) const;

    Footprint operator+(const Footprint& other) const;
    Footprint operator-(const Footprint& other) const;
    bool operator==(const Footprint&) const = default;

private:
    std::vector<Frame> m_frames;
};

/// A value for each square of a frame.
template <class T> class SquareMap {
public:
    explicit SquareMap(Frame frame) : m_frame(frame), m_values(static_cast<std::size_t>(frame.area())) {}

    /// Outside the frame, the default.
    [[nodiscard]] T at(Square square) const { return m_frame.holds(square) ? m_values[indexOf(square)] : T(); }
    /// What lies outside the frame is left out.
    void fill(const Frame& part, T value) {
        for (int y = std::max(part.y, m_frame.y); y < std::min(part.bottom(), m_frame.bottom()); ++y) {
            for (int x = std::max(part.x, m_frame.x); x < std::min(part.right(), m_frame.right()); ++x) {
                m_values[indexOf({x, y})] = value;
            }
        }
    }
    void fill(const Footprint& shape, T value) {
        for (const Frame& part : shape.frames()) {
            fill(part, value);
        }
    }
    /// Sets all that has the value of `start` and hangs together with it, and returns those squares.
    std::vector<Square> flood(Square start, T value) {
        const T old = at(start);
        std::vector<Square> found{start};
        fill(frameAt(start), value);
        for (std::size_t index = 0; index < found.size(); ++index) {
            for (const Direction side : allOf<Direction>()) {
                if (const Square next = found[index].next(side); m_frame.holds(next) && at(next) == old) {
                    m_values[indexOf(next)] = value;
                    found.push_back(next);
                }
            }
        }
        return found;
    }

private:
    [[nodiscard]] std::size_t indexOf(Square square) const {
        const int index = ((square.y - m_frame.y) * m_frame.width) + square.x - m_frame.x;
        return static_cast<std::size_t>(index);
    }

    Frame m_frame;
    std::vector<T> m_values;
};

} // namespace heldenhaus
