#pragma once

#include "core/base/random.h"
#include "core/floor_plan/walls.h"
#include "ui/storage/preferences.h"

#include <QPainterPath>
#include <QPen>

#include <span>

namespace heldenhaus {

// A map is painted in squares. These are what all its parts share.

inline constexpr QColor mapInk(0x2B, 0x26, 0x22);

inline QPen mapPen(qreal width, const QColor& colour = mapInk, Qt::PenCapStyle cap = Qt::RoundCap) {
    return {colour, width, Qt::SolidLine, cap, cap == Qt::RoundCap ? Qt::RoundJoin : Qt::MiterJoin};
}

inline QColor withAlpha(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

inline QPointF toPoint(PlanPoint point) { return {point.x, point.y}; }
inline QRectF toRect(const Frame& frame) { return QRect(frame.x, frame.y, frame.width, frame.height); }
inline QRectF metresToRect(const Frame& metres) {
    return QTransform::fromScale(1.0 / metresPerSquare, 1.0 / metresPerSquare).mapRect(toRect(metres));
}
/// The squares that it touches.
inline Frame toFrame(const QRectF& rect) {
    const QRect whole = rect.toAlignedRect();
    return {whole.x(), whole.y(), whole.width(), whole.height()};
}

inline QPainterPath toPath(const std::vector<Polyline>& lines) {
    QPainterPath path;
    for (const Polyline& line : lines) {
        path.moveTo(toPoint(line.front()));
        for (const PlanPoint point : std::span(line).subspan(1)) {
            path.lineTo(toPoint(point));
        }
        if (line.size() > 2 && QLineF(toPoint(line.front()), toPoint(line.back())).length() < 0.001) {
            path.closeSubpath();
        }
    }
    return path;
}

/// From 0 to 1, and always the same for one place, so that a texture stays put.
inline qreal grainAt(int x, int y, int salt = 0) {
    const auto bits = [](int value) { return std::uint64_t{static_cast<std::uint16_t>(value)}; };
    Random random{(bits(x) << 32U) | (bits(y) << 16U) | bits(salt)};
    return static_cast<qreal>(random.next() % 1000) / 1000;
}

} // namespace heldenhaus
