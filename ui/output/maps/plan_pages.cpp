#include "ui/output/maps/plan_pages.h"

#include "ui/wording/campaign/plan_words.h"
#include "ui/wording/numbers.h"

#include <QPainter>

namespace heldenhaus {
namespace {

constexpr qreal legendHeight = 34;

void paintScaleBar(QPainter& painter, qreal scale, int squares) {
    painter.setPen(QPen(mapInk, 0.8));
    for (int square = 0; square < squares; ++square) {
        painter.setBrush(square % 2 == 0 ? mapInk : QColor(Qt::white));
        painter.drawRect(QRectF(square * scale, 12, scale, 5));
    }
    drawFitted(painter, {(squares * scale) + 8, 5, 300, 18},
               dotted({Tr::tr("%1 m").arg(squares * metresPerSquare), Tr::tr("A square is 2 m, or 1″ on the table")}),
               Face::Caption, Qt::AlignLeft);
}

void paintNorthArrow(QPainter& painter, qreal right) {
    const QPointF tip(right - 8, 5);
    painter.setPen(QPen(mapInk, 0.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const qreal side : {-6.0, 6.0}) {
        painter.setBrush(side < 0 ? mapInk : QColor(Qt::white));
        painter.drawPolygon(QPolygonF({tip, tip + QPointF(side, 22), tip + QPointF(0, 17)}));
    }
    drawFitted(painter, {right - 34, 7, 18, 18}, Tr::tr("N", "north"), Face::Strong, Qt::AlignHCenter);
}

void addKeyEntry(Column& column, const Space& space, const ShownSpace& words) {
    const QString remark = joined({textIf(space.isHidden, Tr::tr("hidden", "a room")), words.state});
    column.paragraph({{number(words.number) + "  " + words.name, Face::Strong},
                      {textIf(!remark.isEmpty(), " (" + remark + u')'), Face::Caption},
                      {textIf(!words.readAloud.isEmpty(), "  " + words.readAloud), Face::Small}});
    if (!words.note.isEmpty()) {
        column.paragraph({{Tr::tr("Note:") + u' ', Face::SmallStrong}, {words.note, Face::Small}});
    }
    column.space(words.readAloud.isEmpty() ? 0 : 3);
}

using KeySpaces = std::span<const Space* const>;

/// Takes as many from the front as fit, and shares them out evenly. It takes at least one.
std::vector<Column> takeKeyColumns(const PageFlow& flow, const ShownPlan& shown, KeySpaces& spaces, qreal room) {
    const bool hasTexts = std::ranges::any_of(
        spaces, [&](const Space* each) { return !(shown.of(*each).readAloud + shown.of(*each).note).isEmpty(); });
    const int count = hasTexts ? 2 : 4;
    Column all = flow.column(0, count);
    std::vector<qreal> tops{0};
    for (const Space* space : spaces) {
        addKeyEntry(all, *space, shown.of(*space));
        tops.push_back(all.height());
    }
    std::vector<Column> columns;
    std::size_t next = 0;
    for (int left = count; left > 0 && next < spaces.size(); --left) {
        const qreal top = tops[next];
        const qreal share = (tops.back() - top) / left;
        Column& column = columns.emplace_back(flow.column(count - left, count));
        for (; next < spaces.size() &&
               (next == 0 || (tops[next + 1] - top <= room && ((tops[next] + tops[next + 1]) / 2) - top <= share));
             ++next) {
            addKeyEntry(column, *spaces[next], shown.of(*spaces[next]));
        }
    }
    spaces = spaces.subspan(next);
    return columns;
}

void addMapPage(PageFlow& flow, const std::shared_ptr<const ShownPlan>& shown, MapView view,
                const std::vector<const Space*>& spaces) {
    flow.newPage();
    Column head = flow.column();
    head.paragraph({{shown->title, Face::Title}});
    head.paragraph({{dotted({floorName(view.floor), shown->subtitle}), Face::Subtitle}});
    head.space(8);
    flow.addBand({&head});

    KeySpaces measured = spaces;
    const std::vector<Column> key = takeKeyColumns(flow, *shown, measured, std::numeric_limits<qreal>::max());
    const qreal keyHeight = key.empty() ? 0 : std::ranges::max(key, {}, &Column::height).height();
    const qreal whole = flow.heightLeft() - legendHeight - 2;
    // The map gives way to the key, but not so far that it cannot be read. The key then goes on overleaf.
    const qreal room = whole - keyHeight > whole * 0.45 ? whole - keyHeight : whole * 0.8;
    view.scale = std::min({flow.width() / view.area.width(), room / view.area.height(), 64.0});
    const qreal margin = ((flow.width() / view.scale) - view.area.width()) / 2;
    view.area.adjust(-margin, 0, margin, 0);
    const QSizeF size = view.area.size() * view.scale;
    Column map = flow.column();
    map.add({.height = size.height() + legendHeight, .draw = [shown, view, size](QPainter& painter) {
                 paintStorey(painter, *shown, view);
                 painter.setPen(QPen(mapInk, 1));
                 painter.setBrush(Qt::NoBrush);
                 painter.drawRect(QRectF({}, size));
                 painter.translate(0, size.height());
                 paintScaleBar(painter, view.scale, view.scale > 45 ? 3 : 5);
                 paintNorthArrow(painter, size.width());
             }});
    flow.addBand({&map});
    for (KeySpaces left = spaces; !left.empty();) {
        flow.addBand(takeKeyColumns(flow, *shown, left, flow.heightLeft()));
        if (!left.empty()) {
            flow.newPage();
            Column again = flow.column();
            again.paragraph({{dotted({shown->title, floorName(view.floor)}), Face::Subtitle}});
            again.space(8);
            flow.addBand({&again});
        }
    }
}

} // namespace

PaperPages layOutPlan(const ShownPlan& shown, const QPageSize& paper, MapStyle style) {
    std::vector<int> floors = floorsOf(*shown.plan);
    std::ranges::stable_sort(floors, {}, [](int floor) { return std::pair(floor < 0, std::abs(floor)); });
    PageFlow flow(paper);
    const auto kept = std::make_shared<const ShownPlan>(shown);
    for (const int floor : floors) {
        addMapPage(flow, kept, {.floor = floor, .area = toRect(pictureFrameOf(*shown.plan, floor)), .style = style},
                   shown.keyOf(floor));
    }
    return floors.empty() ? PaperPages() : std::move(flow).finish(shown.title.left(80));
}

std::optional<Scene> sceneOf(const Encounter& encounter, const Campaign& campaign) {
    const std::optional<PlanOwner> owner = planOwner(campaign, encounter.plan);
    return owner && spaceOf(encounter, campaign) != nullptr
               ? std::optional(Scene{showPlan(*owner, campaign), encounter.space})
               : std::nullopt;
}

Frame surroundingsOf(const Space& space) { return space.shape.bounds().grown(2); }

PaperPages layOutScene(const Scene& scene, const QPageSize& paper, MapStyle style) {
    const Space& space = *scene.shown.plan->find(scene.space);
    std::vector<const Space*> near = scene.shown.keyOf(space.floor);
    std::erase_if(near, [&](const Space* each) { return !each->shape.overlaps(space.shape.bounds().grown(1)); });
    std::ranges::stable_partition(near, [&](const Space* each) { return each == &space; });
    PageFlow flow(paper);
    addMapPage(
        flow, std::make_shared<const ShownPlan>(scene.shown),
        {.floor = space.floor, .area = toRect(surroundingsOf(space).grown(1)), .style = style, .marked = space.id},
        near);
    return std::move(flow).finish(scene.shown.title.left(80));
}

} // namespace heldenhaus
