#include "ui/output/maps/battle_map.h"

#include "ui/wording/campaign/plan_words.h"
#include "ui/wording/numbers.h"

#include <QPainter>

namespace heldenhaus {
namespace {

/// Pages are laid out at 96 dpi.
constexpr qreal inch = 96;
/// Each sheet repeats so much of its neighbours, in squares.
constexpr qreal overlap = 0.2;

/// Such as "B3": the column as letters, and the row.
QString sheetName(Square place) { return QChar(u'A' + place.x) + QString::number(place.y + 1); }

bool showsASpace(const FloorPlan& plan, int floor, const Frame& squares) {
    return std::ranges::any_of(plan.spaces, [&](const Space& each) {
        return each.floor == floor && !isA(each, Fabric::Path) && each.shape.overlaps(squares);
    });
}

struct MapSheet {
    Square place;
    Frame squares;
};

/// Marks in the margin show where to cut, and name the sheet that joins there.
void paintOverlapMarks(QPainter& painter, const MapSheet& sheet, const std::vector<MapSheet>& all) {
    const QRectF cut(QPointF(overlap, overlap) * inch, QSizeF(sheet.squares.width, sheet.squares.height) * inch);
    const qreal out = (overlap * inch) + 10;
    for (const QPointF corner : {cut.topLeft(), cut.topRight(), cut.bottomLeft(), cut.bottomRight()}) {
        const qreal x = corner.x() < cut.center().x() ? -out : out;
        const qreal y = corner.y() < cut.center().y() ? -out : out;
        for (const QPen& pen : {QPen(Qt::white, 2.5), QPen(Qt::black, 0.8)}) {
            painter.setPen(pen);
            painter.drawLines({QLineF(corner, corner + QPointF(x, 0)), QLineF(corner, corner + QPointF(0, y))});
        }
    }
    for (const Direction side : allOf<Direction>()) {
        const Square way = Square().next(side);
        if (findBy(all, &MapSheet::place, sheet.place + way) != nullptr) {
            const QPointF middle =
                cut.center() +
                QPointF(way.x * (cut.width() + (overlap * inch)), way.y * (cut.height() + (overlap * inch))) / 2;
            const QRectF label(middle - QPointF(9, 7), QSizeF(18, 14));
            painter.fillRect(label, Qt::white);
            drawFitted(painter, label, sheetName(sheet.place + way), Face::SmallStrong, Qt::AlignHCenter);
        }
    }
}

} // namespace

PaperPages layOutBattleMap(const ShownPlan& shown, int floor, const Frame& squares, const QPageSize& paper,
                           MapStyle style) {
    const QSizeF size = paper.size(QPageSize::Inch) * inch;
    // Printers leave a margin, and the foot of the sheet has its name.
    const int across = static_cast<int>((size.width() / inch) - 1);
    const int down = static_cast<int>((size.height() / inch) - 1.4);
    const int columns = (squares.width + across - 1) / across;
    const int rows = (squares.height + down - 1) / down;
    const Square corner{squares.x - (((columns * across) - squares.width) / 2),
                        squares.y - (((rows * down) - squares.height) / 2)};
    std::vector<MapSheet> sheets;
    for (const Square place : Frame{0, 0, columns, rows}.squares()) {
        const Frame part{corner.x + (place.x * across), corner.y + (place.y * down), across, down};
        if (showsASpace(*shown.plan, floor, part)) {
            sheets.push_back({place, part});
        }
    }
    PaperPages pages;
    const auto kept = std::make_shared<const std::pair<ShownPlan, std::vector<MapSheet>>>(shown, sheets);
    for (const MapSheet& sheet : sheets) {
        const MapView view{.floor = floor,
                           .area = toRect(sheet.squares).adjusted(-overlap, -overlap, overlap, overlap),
                           .scale = inch,
                           .style = style,
                           .lettering = Lettering::None};
        const QSizeF picture = view.area.size() * inch;
        const QString foot = dotted({sheetName(sheet.place), shown.title.left(40), floorName(floor),
                                     Tr::tr("Print at actual size, and cut at the corner marks")});
        const Block block{.draw = [=](QPainter& painter) {
            paintStorey(painter, kept->first, view);
            paintOverlapMarks(painter, sheet, kept->second);
            drawFitted(painter, {inch / 3, picture.height() + 4, picture.width() - (2 * inch / 3), 16}, foot,
                       Face::Caption, Qt::AlignHCenter);
        }};
        pages.push_back(
            {.size = size,
             .blocks = {{QPointF(size.width() - picture.width(), size.height() - picture.height() - 14) / 2, block}}});
    }
    return pages;
}

PaperPages layOutBattleMap(const ShownPlan& shown, const QPageSize& paper, MapStyle style) {
    PaperPages pages;
    for (const int floor : floorsOf(*shown.plan)) {
        Frame squares;
        for (const Space& each : shown.plan->spaces) {
            squares = each.floor == floor && !isA(each, Fabric::Path) ? squares.united(each.shape.bounds()) : squares;
        }
        append(pages, layOutBattleMap(shown, floor, squares, paper, style));
    }
    return pages;
}

} // namespace heldenhaus
