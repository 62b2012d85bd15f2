#include "core/floor_plan/generator/furnishing.h"

#include <cmath>

namespace heldenhaus {
namespace {

/// `Kept` is free floor that no piece may stand on, and `Way` the same in front of a door or stairs.
enum class Metre : std::uint8_t { Outside, Free, Kept, Way, Taken };

/// Its frames and squares count in metres.
class Furnisher {
public:
    Furnisher(FloorPlan& plan, const Footprint& shape, int floor, const PlanStock& stock, Random& random)
        : m_plan(&plan), m_stock(&stock), m_random(&random), m_floor(floor), m_bounds(shape.bounds().inMetres()),
          m_area(shape.area()), m_metres(m_bounds), m_isCovered(m_bounds) {
        for (const Frame& part : shape.frames()) {
            m_metres.fill(part.inMetres(), Metre::Free);
        }
        const auto keepClear = [&](Square square) {
            if (shape.holds(square)) {
                m_metres.fill(frameAt(square).inMetres(), Metre::Way);
                m_ways.push_back(frameAt(square).inMetres().corner());
            }
        };
        for (const Opening& each : plan.openings) {
            for (const WallPlace place : {each.place, each.place.flipped()}) {
                if (each.floor == floor && each.isWay()) {
                    keepClear(place.at);
                } else if (each.floor == floor && shape.holds(place.at)) {
                    m_windows.push_back(frameAt(place.at).inMetres().beside(place.side));
                }
            }
        }
        for (const Stairs& each : plan.stairs) {
            if (each.touches(floor)) {
                keepClear(each.at);
            }
        }
    }

    void roundOff() {
        const double radius = std::min(m_bounds.width, m_bounds.height) / 2.0;
        for (const Square metre : m_bounds.squares()) {
            const int x = std::min(metre.x - m_bounds.x, m_bounds.right() - 1 - metre.x);
            const int y = std::min(metre.y - m_bounds.y, m_bounds.bottom() - 1 - metre.y);
            if (x < radius && y < radius && std::hypot(radius - x, radius - y) > radius + 0.2 &&
                m_metres.at(metre) == Metre::Free) {
                m_metres.fill(frameAt(metre), Metre::Outside);
            }
        }
    }

    void add(const UsualPiece& usual) {
        if (m_random->between(0, 99) >= usual.percent) {
            return;
        }
        const int count = std::min(usual.most, m_area / usual.squaresEach);
        if (usual.spot == Spot::InRows) {
            addRows(usual.symbols.front(), count);
            return;
        }
        for (int added = 0; added < count; ++added) {
            if (std::ranges::none_of(usual.symbols, [&](const SymbolId& each) { return addOne(each, usual.spot); })) {
                break;
            }
        }
    }

private:
    [[nodiscard]] bool all(const Frame& frame, std::initializer_list<Metre> kinds) const {
        for (int y = frame.y; y < frame.bottom(); ++y) {
            for (int x = frame.x; x < frame.right(); ++x) {
                if (!contains(kinds, m_metres.at({x, y}))) {
                    return false;
                }
            }
        }
        return true;
    }

    [[nodiscard]] bool fits(const Frame& frame, const Symbol& symbol) const {
        if (!symbol.isFlat || symbol.isTall) {
            return all(frame, {Metre::Free});
        }
        return all(frame, {Metre::Free, Metre::Kept, Metre::Taken}) &&
               std::ranges::none_of(frame.squares(), [&](Square each) { return m_isCovered.at(each); });
    }

    /// Nothing if it must not stand so. Otherwise, the lower the better.
    std::optional<int> costOf(const Frame& frame, Direction back, const Symbol& symbol, Spot spot) {
        const Square offCentre{std::abs(frame.x + frame.right() - m_bounds.x - m_bounds.right()),
                               std::abs(frame.y + frame.bottom() - m_bounds.y - m_bounds.bottom())};
        if (spot == Spot::Anywhere) {
            return m_random->between(0, 1000);
        }
        if (spot == Spot::Middle) {
            const bool isLengthwise = (frame.width >= frame.height) == (m_bounds.width >= m_bounds.height);
            const bool hasRoom = symbol.isFlat || all(frame.grown(1), {Metre::Free, Metre::Kept, Metre::Way});
            return hasRoom ? std::optional(((offCentre.x + offCentre.y) * 4) + (isLengthwise ? 0 : 6) +
                                           m_random->between(0, 2))
                           : std::nullopt;
        }
        const Frame behind = frame.beside(back);
        if (!all(behind, {Metre::Outside}) ||
            !all(frame.beside(opposite(back)), {Metre::Free, Metre::Kept, Metre::Way}) ||
            (symbol.isTall &&
             std::ranges::any_of(m_windows, [&](const Frame& each) { return each.overlaps(behind); }))) {
            return std::nullopt;
        }
        const auto touches = [&](Metre kind) {
            return all(frame.beside(turned(back)), {kind}) || all(frame.beside(turned(back, 3)), {kind});
        };
        const int luck = m_random->between(0, 9);
        if (spot == Spot::Corner) {
            return luck + (touches(Metre::Outside) ? 0 : 20) - (touches(Metre::Taken) ? 16 : 0);
        }
        return spot == Spot::Head ? ((isNorthOrSouth(back) ? offCentre.x : offCentre.y) * 4) + luck - fromWays(frame)
                                  : luck + (touches(Metre::Taken) ? 3 : 0);
    }

    [[nodiscard]] int fromWays(const Frame& frame) const {
        int nearest = m_ways.empty() ? 0 : 1000;
        for (const Square way : m_ways) {
            nearest = std::min(nearest, std::abs(way.x - frame.x) + std::abs(way.y - frame.y));
        }
        return 2 * nearest;
    }

    [[nodiscard]] bool keepsWaysOpen(const Frame& frame) const {
        if (m_ways.size() < 2) {
            return true;
        }
        SquareMap<bool> isOpen(m_bounds);
        for (const Square metre : m_bounds.squares()) {
            isOpen.fill(frameAt(metre), m_metres.at(metre) != Metre::Outside && m_metres.at(metre) != Metre::Taken);
        }
        isOpen.fill(frame, false);
        isOpen.flood(m_ways.front(), false);
        return std::ranges::none_of(m_ways, [&](Square way) { return isOpen.at(way); });
    }

    bool put(const Piece& piece, const Symbol& symbol) {
        const Frame frame = m_stock->frameOf(piece);
        if (!fits(frame, symbol) || (!symbol.isFlat && !keepsWaysOpen(frame))) {
            return false;
        }
        if (symbol.isFlat && !symbol.isTall) {
            m_isCovered.fill(frame, true);
        } else {
            m_metres.fill(frame, symbol.isFlat ? Metre::Kept : Metre::Taken);
        }
        m_plan->furniture.push_back(piece);
        return true;
    }

    bool addOne(const SymbolId& id, Spot spot) {
        const Symbol& symbol = *m_stock->symbols.find(id);
        // What is drawn from the side stays upright.
        const bool turns = spot != Spot::Anywhere && (spot != Spot::Middle || symbol.size.width != symbol.size.height);
        std::vector<std::tuple<int, Square, Direction>> places;
        for (const Square metre : m_bounds.squares()) {
            for (const Direction back : allOf<Direction>()) {
                const GridSize size = isNorthOrSouth(back) ? symbol.size : symbol.size.turned();
                const Frame frame{metre.x, metre.y, size.width, size.height};
                if ((turns || back == Direction::North) && fits(frame, symbol)) {
                    if (const auto cost = costOf(frame, back, symbol, spot)) {
                        places.emplace_back(*cost, metre, back);
                    }
                }
            }
        }
        std::ranges::sort(places);
        return std::ranges::any_of(places, [&](const auto& place) {
            const Piece piece{id, m_floor, std::get<Square>(place), std::get<Direction>(place)};
            const bool isPut = put(piece, symbol);
            if (isPut) {
                leaveRoomAround(piece, symbol, spot);
            }
            return isPut;
        });
    }

    void leaveRoomAround(const Piece& piece, const Symbol& symbol, Spot spot) {
        m_head = spot == Spot::Head && !m_head ? piece.back : m_head;
        const Frame frame = m_stock->frameOf(piece);
        const bool standsFree = spot == Spot::Middle || spot == Spot::Anywhere;
        for (const Square metre : (standsFree ? frame.grown(1) : frame.beside(opposite(piece.back))).squares()) {
            if (m_metres.at(metre) == Metre::Free && !symbol.isFlat && symbol.size.area() > 1) {
                m_metres.fill(frameAt(metre), Metre::Kept);
            }
        }
    }

    void addRows(const SymbolId& id, int count) {
        const Symbol& symbol = *m_stock->symbols.find(id);
        const bool isOblong = symbol.size.width != symbol.size.height;
        const Direction lengthwise =
            m_bounds.width >= m_bounds.height || !isOblong ? Direction::North : Direction::West;
        const Direction back = m_head && isOblong ? opposite(*m_head) : lengthwise;
        const GridSize size = isNorthOrSouth(back) ? symbol.size : symbol.size.turned();
        const int gap = symbol.size.area() == 1 ? 2 : 1;
        const auto lead = [&](int room, int each) { return ((room - 2 + gap) % (each + gap) / 2) + 1; };
        for (int y = m_bounds.y + lead(m_bounds.height, size.height); y + size.height < m_bounds.bottom();
             y += size.height + gap) {
            for (int x = m_bounds.x + lead(m_bounds.width, size.width); x + size.width < m_bounds.right();
                 x += size.width + gap) {
                count -= count > 0 && put({id, m_floor, {x, y}, back}, symbol) ? 1 : 0;
            }
        }
    }

    FloorPlan* m_plan;
    const PlanStock* m_stock;
    Random* m_random;
    int m_floor;
    Frame m_bounds;
    int m_area;
    SquareMap<Metre> m_metres;
    SquareMap<bool> m_isCovered;
    std::vector<Square> m_ways;
    /// The metres just outside each.
    std::vector<Frame> m_windows;
    std::optional<Direction> m_head;
};

} // namespace

void furnish(FloorPlan& plan, const Space& space, const PlanStock& stock, Random& random) {
    if (space.enclosure == Enclosure::Solid) {
        return;
    }
    Furnisher furnisher(plan, space.shape, space.floor, stock, random);
    if (space.isRound) {
        furnisher.roundOff();
    }
    for (const UsualPiece& usual : stock.typeOf(space.type).furniture) {
        furnisher.add(usual);
    }
}

} // namespace heldenhaus
