#include "core/floor_plan/squares.h"

#include "core/base/algorithms.h"

#include <cstdlib>
#include <functional>
#include <numeric>

namespace heldenhaus {
namespace {

SquareMap<bool> mapOf(const Footprint& shape) {
    SquareMap<bool> map(shape.bounds());
    map.fill(shape, true);
    return map;
}

} // namespace

Frame Frame::between(Square one, Square other) {
    return {std::min(one.x, other.x), std::min(one.y, other.y), std::abs(one.x - other.x) + 1,
            std::abs(one.y - other.y) + 1};
}

Frame Frame::beside(Direction side) const {
    return isNorthOrSouth(side) ? Frame{x, side == Direction::North ? y - 1 : bottom(), width, 1}
                                : Frame{side == Direction::West ? x - 1 : right(), y, 1, height};
}

Frame Frame::united(const Frame& other) const {
    if (empty() || other.empty()) {
        return empty() ? other : *this;
    }
    return between({std::min(x, other.x), std::min(y, other.y)},
                   {std::max(right(), other.right()) - 1, std::max(bottom(), other.bottom()) - 1});
}

std::vector<Square> Frame::squares() const {
    std::vector<Square> all;
    all.reserve(empty() ? 0 : static_cast<std::size_t>(area()));
    for (int row = y; row < bottom(); ++row) {
        for (int column = x; column < right(); ++column) {
            all.push_back({column, row});
        }
    }
    return all;
}

Footprint::Footprint(Frame frame) {
    if (!frame.empty()) {
        m_frames.push_back(frame);
    }
}

Footprint::Footprint(std::vector<Square> squares) {
    std::ranges::sort(squares);
    for (std::size_t index = 0; index < squares.size();) {
        Frame row = frameAt(squares[index]);
        for (; index < squares.size() && squares[index].y == row.y && squares[index].x <= row.right(); ++index) {
            row.width = squares[index].x - row.x + 1;
        }
        if (Frame* above = findIf(m_frames, [&](const Frame& each) { return each.beside(Direction::South) == row; })) {
            ++above->height;
        } else {
            m_frames.push_back(row);
        }
    }
}

std::vector<Square> Footprint::squares() const {
    std::vector<Square> all;
    for (const Frame& frame : m_frames) {
        const std::vector<Square> more = frame.squares();
        all.insert(all.end(), more.begin(), more.end());
    }
    if (m_frames.size() > 1) {
        std::ranges::sort(all);
    }
    return all;
}

int Footprint::area() const {
    return std::transform_reduce(m_frames.begin(), m_frames.end(), 0, std::plus(), std::mem_fn(&Frame::area));
}

Frame Footprint::bounds() const {
    return std::accumulate(m_frames.begin(), m_frames.end(), Frame(), std::mem_fn(&Frame::united));
}

bool Footprint::holds(Square square) const {
    return findIf(m_frames, [&](const Frame& frame) { return frame.holds(square); }) != nullptr;
}

bool Footprint::holds(const Frame& frame) const {
    return findIf(m_frames, [&](const Frame& own) { return own.holds(frame); }) != nullptr ||
           (m_frames.size() > 1 && std::ranges::all_of(frame.squares(), [&](Square each) { return holds(each); }));
}

bool Footprint::overlaps(const Footprint& other) const {
    return std::ranges::any_of(m_frames, [&](const Frame& own) {
        return std::ranges::any_of(other.m_frames, [&](const Frame& frame) { return frame.overlaps(own); });
    });
}

std::vector<Footprint> Footprint::parts() const {
    if (m_frames.size() == 1) {
        return {*this};
    }
    SquareMap<bool> left = mapOf(*this);
    std::vector<Footprint> found;
    for (const Frame& frame : m_frames) {
        if (left.at(frame.corner())) {
            found.emplace_back(left.flood(frame.corner(), false));
        }
    }
    std::ranges::stable_sort(found, std::greater(), &Footprint::area);
    return found;
}

std::vector<std::vector<WallPlace>> Footprint::sides() const {
    const SquareMap<bool> inside = mapOf(*this);
    const auto isOnRim = [&](WallPlace place) { return inside.at(place.at) && !inside.at(place.beyond()); };
    std::vector<std::vector<WallPlace>> all;
    for (const Square square : squares()) {
        for (const Direction side : allOf<Direction>()) {
            if (WallPlace place{square, side}; isOnRim(place) && !isOnRim(place.along(-1))) {
                for (all.emplace_back(); isOnRim(place); place = place.along(1)) {
                    all.back().push_back(place);
                }
            }
        }
    }
    return all;
}

Footprint Footprint::moved(Square by) const {
    Footprint shape = *this;
    for (Frame& frame : shape.m_frames) {
        frame = frame.moved(by);
    }
    return shape;
}

Footprint Footprint::operator+(const Footprint& other) const {
    std::vector<Square> all = squares();
    const std::vector<Square> more = other.squares();
    all.insert(all.end(), more.begin(), more.end());
    return Footprint(std::move(all));
}

Footprint Footprint::operator-(const Footprint& other) const {
    std::vector<Square> left = squares();
    const SquareMap<bool> taken = mapOf(other);
    std::erase_if(left, [&](Square square) { return taken.at(square); });
    return Footprint(std::move(left));
}

} // namespace heldenhaus
