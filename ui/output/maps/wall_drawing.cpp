#include "ui/output/maps/wall_drawing.h"

#include <QPainter>

namespace heldenhaus {
namespace {

qreal thicknessOf(WallKind kind) { return kind == WallKind::Inner ? 0.11 : 0.24; }

/// The hinge is at `x`, and the leaf stands open into the room.
void paintLeaf(QPainter& painter, qreal x, qreal width, qreal face, const QColor& wood) {
    const qreal length = std::abs(width);
    painter.setPen(mapPen(0.016));
    painter.setBrush(Qt::NoBrush);
    QPainterPath swing({x + width, face});
    swing.arcTo(x - length, face - length, 2 * length, 2 * length, width > 0 ? 0 : 180, width > 0 ? -90 : 90);
    painter.drawPath(swing);
    painter.setPen(mapPen(0.02, mapInk, Qt::FlatCap));
    painter.setBrush(wood);
    painter.drawRect(QRectF(x, face, width > 0 ? 0.06 : -0.06, length).normalized());
}

/// Drawn, so that it needs no font and stays upright.
void paintSecretSign(QPainter& painter) {
    painter.setPen(mapPen(0.025));
    painter.setBrush(Qt::white);
    painter.drawEllipse(QPointF(), 0.2, 0.2);
    QPainterPath letter({0.065, -0.085});
    letter.cubicTo(0, -0.15, -0.14, -0.06, 0, 0);
    letter.cubicTo(0.14, 0.06, 0, 0.15, -0.065, 0.085);
    painter.strokePath(letter, mapPen(0.04));
}

void paintLock(QPainter& painter, QPointF middle) {
    painter.setPen(mapPen(0.025));
    painter.setBrush(Qt::white);
    painter.drawEllipse(middle - QPointF(0, 0.04), 0.05, 0.06);
    painter.setBrush(mapInk);
    painter.drawRect(QRectF(middle - QPointF(0.07, 0.03), QSizeF(0.14, 0.11)));
}

void paintWindingTreads(QPainter& painter, bool goesUp) {
    painter.drawEllipse(QPointF(), 0.48, 0.48);
    for (int tread = 0; tread < 11; ++tread) {
        painter.drawLine(QLineF::fromPolar(0.48, 270 + (tread * 28)));
    }
    painter.setBrush(withAlpha(mapInk, goesUp ? 50 : 150));
    painter.drawPie(QRectF(-0.48, -0.48, 0.96, 0.96), 190 * 16, 80 * 16);
    painter.setBrush(mapInk);
    painter.drawEllipse(QPointF(), 0.07, 0.07);
}

/// They rise to the north. The arrow points the way that one walks from this floor.
void paintTreads(QPainter& painter, bool goesUp) {
    constexpr int treads = 7;
    const QRectF flight(-0.4, -0.45, 0.8, 0.92);
    painter.drawRect(flight);
    for (int tread = 0; tread < treads; ++tread) {
        const QRectF step(flight.left(), flight.top() + (flight.height() * tread / treads), flight.width(),
                          flight.height() / treads);
        painter.setBrush(withAlpha(mapInk, goesUp ? 0 : 14 * tread));
        painter.drawRect(step);
    }
    const qreal tip = goesUp ? -0.36 : 0.38;
    painter.setPen(mapPen(0.035));
    painter.drawLine(QLineF(0, -tip, 0, tip * 0.6));
    painter.setBrush(mapInk);
    painter.drawPolygon(QPolygonF({{0, tip}, {-0.08, tip * 0.55}, {0.08, tip * 0.55}}));
}

} // namespace

void paintWalls(QPainter& painter, const FloorPlan& plan, const Storey& storey, const QColor& colour) {
    std::map<WallKind, std::vector<Polyline>> byKind;
    for (WallLine& wall : wallsOf(plan, storey)) {
        byKind[wall.kind].push_back(std::move(wall.points));
    }
    for (const auto& [kind, lines] : byKind) {
        const QPainterPath path = toPath(chained(lines));
        painter.strokePath(path, mapPen(thicknessOf(kind), colour, Qt::FlatCap));
        if (kind == WallKind::Rampart) {
            QPen battlements = mapPen(0.4, colour, Qt::FlatCap);
            battlements.setDashPattern({0.625, 0.625});
            painter.strokePath(path, battlements);
        }
    }
}

void paintOpening(QPainter& painter, const Opening& opening, WallKind wall, MapStyle style) {
    const qreal half = widthOf(opening.kind) / 2;
    const qreal face = thicknessOf(wall) / 2;
    const QRectF gap(-half, -face, 2 * half, 2 * face);
    const bool isInk = style == MapStyle::Ink;
    const QColor wood = isInk ? QColor(Qt::white) : QColor(0xA9713F);
    painter.save();
    painter.translate(toPoint(pointOn(opening.place, 0.5)));
    // From here the wall runs along x, and the room lies below it.
    const qreal angle = 90.0 * static_cast<int>(opening.place.side);
    painter.rotate(angle);
    painter.setPen(mapPen(0.018, mapInk, Qt::FlatCap));
    switch (opening.kind) {
    case OpeningKind::Window:
        painter.setBrush(isInk ? QColor(Qt::white) : QColor(0xCFE8F2));
        painter.drawRect(gap.adjusted(0, 0.009, 0, -0.009));
        painter.drawLine(QLineF(-half, 0, half, 0));
        break;
    case OpeningKind::SecretDoor: painter.fillRect(gap.adjusted(-0.01, 0, 0.01, 0), mapInk); break;
    case OpeningKind::Arch: {
        QPen dashed = painter.pen();
        dashed.setDashPattern({3, 3});
        painter.setPen(dashed);
        painter.drawLines({QLineF(gap.topLeft(), gap.topRight()), QLineF(gap.bottomLeft(), gap.bottomRight())});
        break;
    }
    case OpeningKind::Door:
    case OpeningKind::DoubleDoor:
        painter.setBrush(isInk ? QColor(Qt::white) : QColor(0xF3EBDA));
        painter.drawRect(gap.adjusted(0, 0.009, 0, -0.009));
        paintLeaf(painter, -half, opening.kind == OpeningKind::Door ? 2 * half : half, face, wood);
        if (opening.kind == OpeningKind::DoubleDoor) {
            paintLeaf(painter, half, -half, face, wood);
        }
        break;
    }
    painter.rotate(-angle);
    if (opening.kind == OpeningKind::SecretDoor) {
        paintSecretSign(painter);
    }
    if (opening.isLocked) {
        paintLock(painter, opening.kind == OpeningKind::SecretDoor ? QPointF(0.22, 0.22) : QPointF());
    }
    painter.restore();
}

void paintStairs(QPainter& painter, const Stairs& stairs, const Storey& storey, MapStyle style) {
    const Space* space = storey.spaceAt(stairs.at);
    const bool goesUp = stairs.floor == storey.floor();
    painter.save();
    painter.translate(toRect(frameAt(stairs.at)).center());
    painter.rotate(90.0 * static_cast<int>(stairs.rises));
    painter.setPen(mapPen(0.02, mapInk, Qt::FlatCap));
    painter.setBrush(style == MapStyle::Ink ? QColor(Qt::white) : QColor(0xF3EBDA));
    space != nullptr && space->isRound ? paintWindingTreads(painter, goesUp) : paintTreads(painter, goesUp);
    painter.restore();
}

} // namespace heldenhaus
