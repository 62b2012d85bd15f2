#include "ui/output/maps/storey_drawing.h"

#include "core/bundled/bundled.h"
#include "ui/output/maps/ground_drawing.h"
#include "ui/output/maps/map_lettering.h"
#include "ui/output/maps/symbol_drawing.h"
#include "ui/output/maps/wall_drawing.h"

#include <QPainter>

namespace heldenhaus {
namespace {

class StoreyPainter {
public:
    StoreyPainter(QPainter& painter, const ShownPlan& shown, const MapView& view)
        : m_painter(&painter), m_shown(&shown), m_plan(&*shown.plan), m_view(&view), m_storey(*m_plan, view.floor),
          m_seen(toFrame(painter.clipBoundingRect())) {
        for (const Space& space : m_plan->spaces) {
            if (space.floor == view.floor && isSeen(space.shape.bounds())) {
                m_outlines.emplace_back(&space, toPath(outlineOf(space, *m_plan, m_storey)));
            }
        }
        std::ranges::stable_partition(m_outlines,
                                      [](const auto& each) { return each.first->enclosure == Enclosure::Open; });
    }

    void paint() {
        paintSurroundings();
        if (m_view->isForTracing && m_view->floor != 0) {
            paintWalls(*m_painter, *m_plan, Storey(*m_plan, m_view->floor + (m_view->floor > 0 ? -1 : 1)),
                       QColor(70, 110, 170, 70));
        }
        paintFloors();
        paintFurniture();
        paintMarks();
        paintWalls(*m_painter, *m_plan, m_storey);
        for (const Opening& each : m_plan->openings) {
            if (each.floor == m_view->floor && isSeen(frameAt(each.place.at))) {
                paintOpening(*m_painter, each, m_storey.wallAt(each.place), m_view->style);
            }
        }
    }

private:
    [[nodiscard]] bool isSeen(const Frame& squares) const { return squares.grown(1).overlaps(m_seen); }
    [[nodiscard]] bool isInk() const { return m_view->style == MapStyle::Ink; }

    void paintSurroundings() {
        m_painter->fillRect(toRect(m_seen), isInk() ? QColor(Qt::white) : QColor(0xF5F0E4));
        if (m_view->floor == 0) {
            paintMeadow(*m_painter, m_seen, m_storey, m_view->style);
        } else if (m_view->floor < 0) {
            paintRock(*m_painter, m_seen, m_storey);
        }
        for (int floor = 0; floor < m_view->floor; ++floor) {
            paintRoofs(floor);
        }
        if (m_view->floor == 0 || m_view->isForTracing) {
            paintGrid(*m_painter, m_seen, withAlpha(mapInk, 26));
        }
    }

    /// What lies lower is seen from above.
    void paintRoofs(int floor) {
        const Storey below(*m_plan, floor);
        QPainterPath roofs;
        for (const Space& space : m_plan->spaces) {
            if (space.floor == floor && below.isRoofed(space.shape.frames().front().corner())) {
                roofs.addPath(toPath(outlineOf(space, *m_plan, below)));
            }
        }
        std::vector<Polyline> eaves;
        for (WallLine& wall : wallsOf({.spaces = m_plan->spaces}, below)) {
            if (wall.kind != WallKind::Inner) {
                eaves.push_back(std::move(wall.points));
            }
        }
        m_painter->fillPath(roofs, isInk() ? QColor(0xF2F2F2) : QColor(0xE2D3C2));
        m_painter->strokePath(toPath(chained(eaves)), mapPen(0.04, isInk() ? QColor(0xA0A0A0) : QColor(0xB39C86)));
    }

    void paintFloors() {
        QPainterPath built;
        for (const auto& [space, outline] : m_outlines) {
            if (space->enclosure == Enclosure::Open) {
                paintGround(*m_painter, m_seen, *space, outline, m_view->style);
            } else {
                built.addPath(outline);
            }
        }
        if (!isInk() && m_view->floor >= 0) {
            m_painter->fillPath(built.translated(0.28, 0.28), withAlpha(mapInk, 45));
        }
        for (const auto& [space, outline] : m_outlines) {
            if (space->enclosure != Enclosure::Open) {
                paintGround(*m_painter, m_seen, *space, outline, m_view->style);
            }
            m_painter->save();
            m_painter->setClipPath(outline, Qt::IntersectClip);
            paintGrid(*m_painter, space->shape.bounds(),
                      withAlpha(mapInk, space->enclosure == Enclosure::Open ? 26 : 85));
            m_painter->restore();
        }
    }

    void paintFurniture() {
        const PlanStock& stock = builtInPlanStock();
        for (const bool isFlat : {true, false}) {
            for (const Piece& piece : m_plan->furniture) {
                if (piece.floor != m_view->floor || stock.symbolOf(piece).isFlat != isFlat ||
                    !isSeen(stock.frameOf(piece).inSquares())) {
                    continue;
                }
                const Space* space = m_storey.spaceAt(squareOfMetre(piece.at));
                if (space == nullptr || m_shown->of(*space).repair != Repair::BuildingSite) {
                    paintPiece(*m_painter, piece, m_view->style);
                }
            }
        }
        for (const Stairs& each : m_plan->stairs) {
            const bool isCovered =
                each.floor < m_view->floor &&
                std::ranges::any_of(
                    m_plan->stairs,
                    [&](const Stairs& other) { return other.floor == m_view->floor && other.at == each.at; });
            if (each.touches(m_view->floor) && !isCovered && isSeen(frameAt(each.at))) {
                paintStairs(*m_painter, each, m_storey, m_view->style);
            }
        }
    }

    void paintMarks() {
        for (const auto& [space, outline] : m_outlines) {
            if (const Repair repair = m_shown->of(*space).repair; repair != Repair::Sound) {
                paintRepair(*m_painter, *space, outline, repair, m_view->style);
            }
            if (space->isHidden) {
                m_painter->fillPath(outline, isInk() ? QColor(0, 0, 0, 35) : QColor(110, 70, 160, 60));
            }
            if (!space->id.empty() && space->id == m_view->marked) {
                m_painter->strokePath(outline, mapPen(0.55, isInk() ? QColor(0, 0, 0, 80) : QColor(200, 50, 40, 150)));
            }
        }
    }

    QPainter* m_painter;
    const ShownPlan* m_shown;
    const FloorPlan* m_plan;
    const MapView* m_view;
    Storey m_storey;
    Frame m_seen;
    std::vector<std::pair<const Space*, QPainterPath>> m_outlines;
};

} // namespace

void paintStorey(QPainter& painter, const ShownPlan& shown, const MapView& view) {
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.setClipRect(QRectF({}, view.area.size() * view.scale), Qt::IntersectClip);
    painter.save();
    painter.setWorldTransform(view.transform(), true);
    StoreyPainter(painter, shown, view).paint();
    painter.restore();
    if (view.lettering != Lettering::None) {
        paintLettering(painter, shown, view);
    }
    painter.restore();
}

Frame pictureFrameOf(const FloorPlan& plan, int floor) {
    const PlanStock& stock = builtInPlanStock();
    Frame frame;
    for (const Space& each : plan.spaces) {
        // A path runs out of the picture, and an upper floor shows the roofs around it.
        const bool isBelow = floor > 0 && each.floor >= 0 && each.enclosure != Enclosure::Open &&
                             stock.typeOf(each.type).level != Level::Land;
        if (isBelow || (each.floor == floor && !isA(each, Fabric::Path))) {
            frame = frame.united(each.shape.bounds().grown(floor == 0 ? 2 : 1));
        }
    }
    for (const Piece& each : plan.furniture) {
        frame = each.floor == floor ? frame.united(stock.frameOf(each).inSquares()) : frame;
    }
    return frame.empty() ? boundsOf(plan, floor).grown(1) : frame;
}

} // namespace heldenhaus
