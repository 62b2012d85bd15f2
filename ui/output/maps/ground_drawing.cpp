#include "ui/output/maps/ground_drawing.h"

#include "ui/output/maps/symbol_drawing.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace heldenhaus {
namespace {

using Strokes = QList<QLineF>;

struct GroundColours {
    QColor fill;
    QColor line;
};

GroundColours coloursOf(Ground ground) {
    using enum Ground;
    switch (ground) {
    case Planks: return {0xEAD6B0, 0xCDB084};
    case Flagstones: return {0xDEDAD0, 0xB9B3A6};
    case Tiles: return {0xF1ECE0, 0xD8CFBC};
    case Parquet: return {0xE4C79C, 0xCBA975};
    case Cobbles: return {0xD6D0C2, 0xB3AB9A};
    case Earth: return {0xDCC9A3, 0xB59C70};
    case Grass: return {0xC2D49C, 0x8FAA68};
    case Field: return {0xD8BF8A, 0xA98A52};
    case Water: return {0xAED3E0, 0x72A9C0};
    }
    return {};
}

void addPlanks(Strokes& strokes, Square at, bool runsEast) {
    constexpr int planks = 5;
    for (int plank = 0; plank < planks; ++plank) {
        const qreal across = plank / qreal{planks};
        const qreal joint = grainAt(at.x, at.y, plank) * 1.8;
        const auto add = [&](QPointF from, QPointF to) {
            strokes
                << (runsEast ? QLineF(from, to) : QLineF(from.transposed(), to.transposed())).translated(at.x, at.y);
        };
        add({0, across}, {1, across});
        if (joint < 1) {
            add({joint, across}, {joint, across + (1.0 / planks)});
        }
    }
}

void addFlagstones(Strokes& strokes, Square at) {
    for (int row = 0; row < 3; ++row) {
        const qreal top = at.y + (row / 3.0);
        strokes << QLineF(at.x, top, at.x + 1, top);
        for (int stone = 0; stone < 2; ++stone) {
            const qreal x = at.x + (stone * 0.5) + 0.08 + (grainAt(at.x, at.y, (row * 2) + stone) * 0.34);
            strokes << QLineF(x, top, x, top + (1 / 3.0));
        }
    }
}

void addParquet(Strokes& strokes, Square at) {
    for (const Square block : Frame{0, 0, 2, 2}.squares()) {
        const QPointF corner(at.x + (block.x * 0.5), at.y + (block.y * 0.5));
        strokes << QLineF(corner, corner + QPointF(0.5, 0)) << QLineF(corner, corner + QPointF(0, 0.5));
        for (const qreal across : {0.5 / 3, 1.0 / 3}) {
            strokes << (block.x == block.y ? QLineF(0, across, 0.5, across) : QLineF(across, 0, across, 0.5))
                           .translated(corner);
        }
    }
}

QPointF speckIn(Square at, int index) {
    return {at.x + 0.1 + (0.8 * grainAt(at.x, at.y, 2 * index)),
            at.y + 0.1 + (0.8 * grainAt(at.x, at.y, (2 * index) + 1))};
}

void addTuft(Strokes& strokes, QPointF foot) {
    for (const qreal lean : {-1.0, 0.0, 1.0}) {
        strokes << QLineF(foot + QPointF(lean * 0.035, 0), foot + QPointF(lean * 0.075, lean == 0 ? -0.13 : -0.09));
    }
}

void addTexture(Strokes& strokes, QPainterPath& shapes, Square at, const Space& space) {
    const bool isWide = space.shape.bounds().width >= space.shape.bounds().height;
    switch (space.ground) {
    case Ground::Planks: addPlanks(strokes, at, isWide); break;
    case Ground::Flagstones: addFlagstones(strokes, at); break;
    case Ground::Parquet: addParquet(strokes, at); break;
    case Ground::Tiles:
        shapes.addRect(at.x, at.y, 0.5, 0.5);
        shapes.addRect(at.x + 0.5, at.y + 0.5, 0.5, 0.5);
        break;
    case Ground::Cobbles:
        for (int stone = 0; stone < 3 && grainAt(at.x, at.y, 9) < 0.7; ++stone) {
            shapes.addRoundedRect(
                QRectF(speckIn(at, 0) + QPointF((stone * 0.11) - 0.2, stone == 1 ? -0.14 : 0), QSizeF(0.19, 0.12)),
                0.05, 0.05);
        }
        break;
    case Ground::Earth:
        for (int speck = 0; speck < 4; ++speck) {
            strokes << QLineF(speckIn(at, speck), speckIn(at, speck) + QPointF(0.05, 0));
        }
        break;
    case Ground::Grass: addTuft(strokes, speckIn(at, 0)); break;
    case Ground::Field:
        for (const qreal across : {0.125, 0.375, 0.625, 0.875}) {
            const qreal end = 0.8 + (0.2 * grainAt(at.x, at.y, static_cast<int>(across * 8)));
            strokes
                << (isWide ? QLineF(0, across, end, across) : QLineF(across, 0, across, end)).translated(at.x, at.y);
        }
        break;
    case Ground::Water:
        shapes.moveTo(speckIn(at, 0) - QPointF(0.2, 0));
        for (int wave = 0; wave < 2; ++wave) {
            shapes.quadTo(shapes.currentPosition() + QPointF(0.1, 0.1), shapes.currentPosition() + QPointF(0.2, 0));
        }
        break;
    }
}

void paintScaffolding(QPainter& painter, const QRectF& bounds, MapStyle style) {
    painter.fillRect(bounds, QColor(255, 255, 255, 150));
    painter.setPen(mapPen(0.07, style == MapStyle::Ink ? QColor(0xB0B0B0) : QColor(0xD9A441), Qt::FlatCap));
    for (int stripe = 0; stripe < 2 * (bounds.width() + bounds.height()); ++stripe) {
        const QPointF top = bounds.topLeft() + QPointF(stripe * 0.5, 0);
        painter.drawLine(top, top + QPointF(-bounds.height(), bounds.height()));
    }
}

void paintDamage(QPainter& painter, const Space& space, MapStyle style) {
    for (const Square at : space.shape.squares()) {
        if (grainAt(at.x, at.y, 20) > 0.6 && at != space.shape.frames().front().middle()) {
            continue;
        }
        const QPointF middle = speckIn(at, 11);
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(mapInk, style == MapStyle::Ink ? 18 : 40));
        for (int ring = 0; ring < 3; ++ring) {
            painter.drawEllipse((middle + speckIn(at, 12 + ring)) / 2, 0.6 - (ring * 0.17), 0.5 - (ring * 0.14));
        }
        painter.setPen(mapPen(0.022));
        for (int crack = 0; crack < 3; ++crack) {
            const QPointF bend =
                middle + QLineF::fromPolar(0.22, (crack * 120) + (grainAt(at.x, at.y, crack) * 90)).p2();
            painter.drawPolyline(
                QPolygonF({middle, bend,
                           bend + QLineF::fromPolar(0.25, (crack * 120) + (grainAt(at.y, at.x, crack) * 90)).p2()}));
        }
        paintPiece(painter, {SymbolId("rubble"), 0, {at.x * metresPerSquare, (at.y * metresPerSquare) + 1}}, style);
    }
}

} // namespace

void paintMeadow(QPainter& painter, const Frame& seen, const Storey& storey, MapStyle style) {
    if (style == MapStyle::Colour) {
        painter.fillRect(toRect(seen), QColor(0xD5DFB4));
    }
    Strokes tufts;
    for (const Square at : seen.squares()) {
        if (storey.spaceAt(at) == nullptr && grainAt(at.x, at.y, 7) < 0.22) {
            addTuft(tufts, speckIn(at, 0));
        }
    }
    painter.setPen(mapPen(0.018, style == MapStyle::Ink ? QColor(0x909090) : QColor(0x98B070)));
    painter.drawLines(tufts);
}

void paintRock(QPainter& painter, const Frame& seen, const Storey& storey) {
    constexpr int perSquare = 3;
    Strokes strokes;
    for (const Square cell :
         Frame{seen.x * perSquare, seen.y * perSquare, seen.width * perSquare, seen.height * perSquare}
             .grown(1)
             .squares()) {
        const QPointF middle =
            QPointF(cell.x + 0.3 + (0.4 * grainAt(cell.x, cell.y)), cell.y + 0.3 + (0.4 * grainAt(cell.x, cell.y, 1))) /
            perSquare;
        const qreal reach = 0.36 + (0.24 * grainAt(cell.x, cell.y, 2));
        const std::vector<Square> near = toFrame({middle - QPointF(reach, reach), QSizeF(reach, reach) * 2}).squares();
        const auto isDug = [&](Square each) { return storey.spaceAt(each) != nullptr; };
        if (std::ranges::none_of(near, isDug) ||
            (std::ranges::all_of(near, isDug) && !storey.spaceAt(near.front())->isRound)) {
            continue;
        }
        const qreal angle = grainAt(cell.x, cell.y, 3) * 180;
        const QPointF along = QLineF::fromPolar(0.16, angle).p2();
        for (const qreal across : {-0.1, 0.0, 0.1}) {
            const QPointF centre = middle + QLineF::fromPolar(across, angle + 90).p2();
            strokes << QLineF(centre - along, centre + along);
        }
    }
    painter.setPen(mapPen(0.02, withAlpha(mapInk, 200)));
    painter.drawLines(strokes);
}

void paintGround(QPainter& painter, const Frame& seen, const Space& space, const QPainterPath& outline,
                 MapStyle style) {
    if (space.enclosure == Enclosure::Solid) {
        painter.fillPath(outline, mapInk);
        return;
    }
    const bool isOpen = space.enclosure == Enclosure::Open;
    const GroundColours colours =
        style == MapStyle::Ink ? GroundColours{Qt::white, isOpen ? 0x909090 : 0xDADADA} : coloursOf(space.ground);
    painter.fillPath(outline, colours.fill);
    Strokes strokes;
    QPainterPath shapes;
    for (const Square at : space.shape.squares()) {
        if (seen.holds(at)) {
            addTexture(strokes, shapes, at, space);
        }
    }
    painter.save();
    if (space.isRound) {
        painter.setClipPath(outline, Qt::IntersectClip);
    }
    const bool isChequered = space.ground == Ground::Tiles && style == MapStyle::Colour;
    painter.setPen(mapPen(space.ground == Ground::Field ? 0.035 : 0.018, colours.line, Qt::FlatCap));
    painter.drawLines(strokes);
    isChequered ? painter.fillPath(shapes, colours.line) : painter.strokePath(shapes, painter.pen());
    if (space.ground == Ground::Water) {
        painter.strokePath(outline, mapPen(0.3, withAlpha(colours.line, 70)));
    }
    painter.restore();
    if (isOpen) {
        QPen border = mapPen(0.035, colours.line.darker(space.ground == Ground::Earth ? 105 : 135));
        border.setStyle(space.ground == Ground::Water ? Qt::SolidLine : Qt::DashLine);
        painter.strokePath(outline, border);
    }
}

void paintRepair(QPainter& painter, const Space& space, const QPainterPath& outline, Repair repair, MapStyle style) {
    painter.save();
    painter.setClipPath(outline, Qt::IntersectClip);
    if (repair == Repair::BuildingSite) {
        paintScaffolding(painter, toRect(space.shape.bounds()), style);
    } else if (repair == Repair::Damaged) {
        paintDamage(painter, space, style);
    }
    painter.restore();
}

void paintGrid(QPainter& painter, const Frame& seen, const QColor& colour) {
    Strokes lines;
    for (int x = seen.x; x <= seen.right(); ++x) {
        lines << QLineF(x, seen.y, x, seen.bottom());
    }
    for (int y = seen.y; y <= seen.bottom(); ++y) {
        lines << QLineF(seen.x, y, seen.right(), y);
    }
    painter.setPen(mapPen(0.02, colour, Qt::FlatCap));
    painter.drawLines(lines);
}

} // namespace heldenhaus
