#include "ui/output/maps/map_lettering.h"

#include "core/bundled/bundled.h"
#include "ui/output/print/shaping.h"
#include "ui/output/print/sheet_style.h"

#include <QPainter>

namespace heldenhaus {
namespace {

/// In metres: what a label had better not cover.
SquareMap<bool> busyMetres(const FloorPlan& plan, int floor) {
    const PlanStock& stock = builtInPlanStock();
    SquareMap<bool> isBusy(boundsOf(plan, floor).inMetres());
    for (const Piece& piece : plan.furniture) {
        if (piece.floor == floor) {
            isBusy.fill(stock.frameOf(piece), true);
        }
    }
    for (const Opening& each : plan.openings) {
        if (each.floor == floor && each.canLock()) {
            isBusy.fill(frameAt(each.place.at)
                            .inMetres()
                            .beside(each.place.side)
                            .moved(Square().next(opposite(each.place.side))),
                        true);
        }
    }
    for (const Stairs& each : plan.stairs) {
        if (each.touches(floor)) {
            isBusy.fill(frameAt(each.at).inMetres(), true);
        }
    }
    return isBusy;
}

/// Its middle in squares, if a label of that size fits into the space at all.
std::optional<QPointF> placeFor(QSizeF size, const Space& space, const SquareMap<bool>& isBusy) {
    // Only the middle of a large space is searched.
    constexpr int reach = 12;
    const Frame metres = space.shape.bounds().inMetres();
    const QPointF middle = metresToRect(metres).center();
    std::optional<QPointF> best;
    qreal leastCost = std::numeric_limits<qreal>::max();
    for (const Square half : Frame{-reach, -reach, (2 * reach) + 1, (2 * reach) + 1}.squares()) {
        const QPointF centre =
            middle + (QPointF(half.x, half.y) * std::max(0.25, std::max(metres.width, metres.height) / (4.0 * reach)));
        const QRectF box(centre - QPointF(size.width(), size.height()) / 2, size);
        qreal cost = QLineF(centre, middle).length() * 0.12;
        if (cost >= leastCost || !space.shape.holds(toFrame(box.adjusted(-0.1, -0.1, 0.1, 0.1)))) {
            continue;
        }
        const Frame covered = toFrame({box.topLeft() * metresPerSquare, size * metresPerSquare});
        for (int y = covered.y; y < covered.bottom(); ++y) {
            for (int x = covered.x; x < covered.right(); ++x) {
                const QSizeF part =
                    isBusy.at({x, y}) ? metresToRect({x, y, 1, 1}).intersected(box).size() : QSizeF(0, 0);
                cost += part.width() * part.height() / (size.width() * size.height());
            }
        }
        if (cost < leastCost) {
            leastCost = cost;
            best = centre;
        }
    }
    return best;
}

} // namespace

void paintLettering(QPainter& painter, const ShownPlan& shown, const MapView& view) {
    const SquareMap<bool> isBusy = busyMetres(*shown.plan, view.floor);
    const QRectF seen = view.transform().inverted().mapRect(painter.clipBoundingRect());
    QFont plain = sheetFont(Face::Body);
    plain.setPixelSize(std::clamp(qRound(view.scale / 4.5), 9, 12));
    QFont bold = plain;
    bold.setBold(true);
    const qreal height = plain.pixelSize() + 4;
    for (const Space* space : shown.keyOf(view.floor)) {
        if (!toRect(space->shape.bounds().grown(1)).intersects(seen)) {
            continue;
        }
        const ShownSpace& words = shown.of(*space);
        const QString digits = QString::number(words.number);
        const QFont nameFont = shapedFor(plain, words.name);
        const qreal badge = std::max(height, QFontMetricsF(bold).horizontalAdvance(digits) + 5);
        qreal width = badge + QFontMetricsF(nameFont).horizontalAdvance(words.name) + 7;
        std::optional<QPointF> place = placeFor(QSizeF(width, height) / view.scale, *space, isBusy);
        if (!place) {
            width = badge;
            place = placeFor(QSizeF(width, height) / view.scale, *space, isBusy);
        }
        const QPointF centre = view.transform().map(place.value_or(toRect(space->shape.frames().front()).center()));
        const QRectF box(centre - QPointF(width, height) / 2, QSizeF(width, height));
        const QRectF disc(box.topLeft(), QSizeF(badge, height));
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(255, 255, 255, 215));
        painter.drawRoundedRect(box, height / 2, height / 2);
        const bool isInk = view.style == MapStyle::Ink;
        painter.setPen(QPen(mapInk, 0.8));
        painter.setBrush(isInk ? QColor(Qt::white) : mapInk);
        painter.drawRoundedRect(disc, height / 2, height / 2);
        painter.setFont(bold);
        painter.setPen(isInk ? mapInk : QColor(Qt::white));
        painter.drawText(disc, static_cast<int>(Qt::AlignCenter) | Qt::TextDontClip, digits);
        if (width > badge) {
            painter.setFont(nameFont);
            painter.setPen(mapInk);
            painter.drawText(box.adjusted(badge, 0, -2, 0),
                             static_cast<int>(Qt::AlignCenter) | Qt::TextSingleLine | Qt::TextDontClip, words.name);
        }
    }
}

} // namespace heldenhaus
