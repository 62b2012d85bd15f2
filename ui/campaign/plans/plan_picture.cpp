#include "ui/campaign/plans/plan_picture.h"

#include "core/bundled/bundled.h"
#include "core/floor_plan/plan_parts.h"
#include "ui/output/maps/map_ink.h"

#include <QPainter>
#include <QWidget>

namespace heldenhaus {
namespace {

constexpr qreal leastScale = 6;
constexpr qreal mostScale = 160;

/// Around all in which the two differ, whatever its floor, as the floors show through each other.
Frame differenceBetween(const ShownPlan& one, const ShownPlan& other) {
    Frame changed;
    for (const auto& [own, rest] : {std::pair(&one, &other), {&other, &one}}) {
        // Furniture can push a label aside, anywhere in its space.
        const auto addAround = [&, own = own](int floor, const Frame& squares) {
            const Space* space = own->plan->spaceAt(floor, squares.corner());
            changed = changed.united(squares).united(space != nullptr ? space->shape.bounds() : Frame());
        };
        const auto compare = [&, own = own, rest = rest](auto list, const auto& add) {
            const auto& mine = (*own->plan).*list;
            const auto& theirs = (*rest->plan).*list;
            auto next = theirs.begin();
            for (const auto& each : mine) {
                // Most come in the same order.
                const auto found = next != theirs.end() && *next == each ? next : std::ranges::find(theirs, each);
                found == theirs.end() ? add(each) : void(next = found + 1);
            }
        };
        compare(&FloorPlan::spaces, [&](const Space& each) { addAround(each.floor, each.shape.bounds().grown(2)); });
        compare(&FloorPlan::openings, [&](const Opening& each) {
            addAround(each.floor, frameAt(each.place.at));
            addAround(each.floor, frameAt(each.place.beyond()));
        });
        compare(&FloorPlan::stairs, [&](const Stairs& each) {
            addAround(each.floor, frameAt(each.at));
            addAround(each.floor + 1, frameAt(each.at));
        });
        compare(&FloorPlan::furniture,
                [&](const Piece& each) { addAround(each.floor, builtInPlanStock().frameOf(each).inSquares()); });
        for (const Space& each : own->plan->spaces) {
            changed = own->of(each) == rest->of(each) ? changed : changed.united(each.shape.bounds());
        }
    }
    return changed;
}

} // namespace

void PlanPicture::show(ShownPlan shown) {
    if (const Frame changed = differenceBetween(m_shown, shown); !changed.empty()) {
        m_stale += m_view.transform()
                       .mapRect(toRect(changed).adjusted(-0.5, -0.5, 0.5, 0.5))
                       .toAlignedRect()
                       .adjusted(-8, -8, 8, 8);
    }
    m_shown = std::move(shown);
}

void PlanPicture::setFloor(int floor) {
    if (std::exchange(m_view.floor, floor) != floor) {
        m_stale = m_widget->rect();
    }
}

void PlanPicture::setStyle(MapStyle style) {
    if (std::exchange(m_view.style, style) != style) {
        m_stale = m_widget->rect();
    }
}

void PlanPicture::place(QPointF corner, qreal scale) {
    m_view.scale = scale;
    m_view.area = {corner, QSizeF(m_widget->size()) / scale};
    m_stale = m_widget->rect();
}

void PlanPicture::fit() {
    const FloorPlan& plan = *m_shown.plan;
    // The trees may be cut off.
    Frame frame;
    for (const Space& each : plan.spaces) {
        const bool counts =
            each.floor == m_view.floor || (m_view.floor != 0 && each.floor == 0 && each.enclosure != Enclosure::Open &&
                                           builtInPlanStock().typeOf(each.type).level != Level::Land);
        frame = counts && !isA(each, Fabric::Path) ? frame.united(each.shape.bounds().grown(1)) : frame;
    }
    if (frame.empty()) {
        frame = plan.spaces.empty() ? frameAt(FloorPlan::grid.middle()).grown(8)
                                    : plan.spaces.front().shape.bounds().grown(6);
    }
    const qreal scale =
        std::clamp(std::min(m_widget->width() / toRect(frame).width(), m_widget->height() / toRect(frame).height()),
                   leastScale, 56.0);
    place(toRect(frame).center() - (QRectF(m_widget->rect()).center() / scale), scale);
}

void PlanPicture::zoom(qreal factor, QPointF around) {
    const qreal scale = std::clamp(m_view.scale * factor, leastScale, mostScale);
    place(toSquares(around) - (around / scale), scale);
}

void PlanPicture::pan(QPoint by) {
    const QRectF moved = m_view.area.translated(-QPointF(by) / m_view.scale);
    if (!moved.intersects(toRect(FloorPlan::grid))) {
        return;
    }
    m_view.area = moved;
    const qreal ratio = m_pixmap.devicePixelRatio();
    if (ratio == std::round(ratio)) {
        m_pixmap.scroll(by.x() * qRound(ratio), by.y() * qRound(ratio), m_pixmap.rect());
        m_stale = m_stale.translated(by) + (QRegion(m_widget->rect()) - m_widget->rect().translated(by));
    } else {
        m_stale = m_widget->rect();
    }
}

void PlanPicture::reveal(const QRectF& squares) {
    const QRectF wanted = m_view.transform().mapRect(squares);
    const auto shortfall = [](qreal from, qreal to, qreal room) {
        return qRound(from < 0 ? -from : std::max(-from, std::min(0.0, room - to)));
    };
    pan({shortfall(wanted.left(), wanted.right(), m_widget->width()),
         shortfall(wanted.top(), wanted.bottom(), m_widget->height())});
}

const QPixmap& PlanPicture::pixmap() {
    const qreal ratio = m_widget->devicePixelRatioF();
    if (m_pixmap.size() != m_widget->size() * ratio) {
        m_pixmap = QPixmap(m_widget->size() * ratio);
        m_pixmap.setDevicePixelRatio(ratio);
        m_pixmap.fill();
        place(m_view.area.topLeft(), m_view.scale);
    }
    const QRegion stale = std::exchange(m_stale, {}) & m_widget->rect();
    QPainter painter(&m_pixmap);
    for (const QRect& part : stale.rectCount() <= 2 ? stale : QRegion(stale.boundingRect())) {
        painter.setClipRect(part);
        paintStorey(painter, m_shown, m_view);
    }
    return m_pixmap;
}

void paintOutlines(QPainter& painter, const FloorPlan& part, int floor, const QColor& colour) {
    QPen pen(colour, 2.5);
    pen.setCosmetic(true);
    painter.setPen(pen);
    painter.setBrush(withAlpha(colour, 40));
    for (const Space& each : part.spaces) {
        Space square = each;
        square.isRound = false;
        painter.drawPath(toPath(outlineOf(square, part, Storey({}, floor))));
    }
    const Selection loose = selectionOf(part, floor);
    for (const WallPlace place : loose.openings) {
        painter.drawRect(QRectF(toPoint(pointOn(place, 0.05, -0.2)), toPoint(pointOn(place, 0.95, 0.2))).normalized());
    }
    for (const Square at : loose.stairs) {
        painter.drawRect(toRect(frameAt(at)));
    }
    for (const Piece& each : loose.furniture) {
        painter.drawRoundedRect(metresToRect(builtInPlanStock().frameOf(each)), 0.06, 0.06);
    }
}

} // namespace heldenhaus
