#include "ui/output/maps/map_files.h"

#include "core/bundled/bundled.h"
#include "ui/storage/file_names.h"
#include "ui/wording/campaign/plan_words.h"

#include <QBuffer>
#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>
#include <QSet>

namespace heldenhaus {
namespace {

/// Foundry expects 100. A very large plan gets fewer, so that its picture can still be opened.
int pixelsPerSquare(const Frame& frame) { return std::min(100, 8000 / std::max(frame.width, frame.height)); }

QByteArray pictureOf(const ShownPlan& shown, int floor, const Frame& frame, MapStyle style) {
    const int scale = pixelsPerSquare(frame);
    QImage image(QSize(frame.width, frame.height) * scale, QImage::Format_RGB32);
    // One inch a square when it is printed.
    image.setDotsPerMeterX(qRound(scale / 0.0254));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    QPainter painter(&image);
    paintStorey(painter, shown,
                {.floor = floor,
                 .area = toRect(frame),
                 .scale = static_cast<qreal>(scale),
                 .style = style,
                 .lettering = Lettering::None});
    painter.end();
    QBuffer png;
    png.open(QIODevice::WriteOnly);
    image.save(&png, "PNG");
    return png.data();
}

/// The same for all floors, which become the levels of one scene, and square, as Foundry's importer assumes.
Frame vttFrameOf(const FloorPlan& plan) {
    Frame frame;
    for (const int floor : floorsOf(plan)) {
        frame = frame.united(pictureFrameOf(plan, floor));
    }
    const int side = std::max(frame.width, frame.height);
    return {frame.x - ((side - frame.width) / 2), frame.y - ((side - frame.height) / 2), side, side};
}

class VttWriter {
public:
    VttWriter(const FloorPlan& plan, int floor, Frame frame) : m_plan(&plan), m_storey(plan, floor), m_frame(frame) {}

    [[nodiscard]] QJsonObject write() const {
        std::vector<Polyline> walls;
        for (WallLine& each : wallsOf(*m_plan, m_storey)) {
            walls.push_back(std::move(each.points));
        }
        QJsonObject map{
            {"format", 0.3},
            {"resolution", QJsonObject{{"map_origin", QJsonObject{{"x", 0}, {"y", 0}}},
                                       {"map_size", QJsonObject{{"x", m_frame.width}, {"y", m_frame.height}}},
                                       {"pixels_per_grid", pixelsPerSquare(m_frame)}}},
            {"line_of_sight", lines(chained(walls))},
            {"portals", portals()},
            {"environment", QJsonObject{{"baked_lighting", false}, {"ambient_light", "ffffffff"}}}};
        addFurniture(map);
        return map;
    }

private:
    [[nodiscard]] QJsonObject point(PlanPoint at) const {
        const auto rounded = [](double value) { return std::round(value * 1000) / 1000; };
        return {{"x", rounded(at.x - m_frame.x)}, {"y", rounded(at.y - m_frame.y)}};
    }

    [[nodiscard]] QJsonArray lines(const std::vector<Polyline>& all) const {
        QJsonArray list;
        for (const Polyline& line : all) {
            QJsonArray points;
            for (const PlanPoint each : line) {
                points << point(each);
            }
            list << points;
        }
        return list;
    }

    /// An arch is only a gap. Readers take a portal that is not closed as a window.
    [[nodiscard]] QJsonArray portals() const {
        QJsonArray list;
        for (const Opening& each : m_plan->openings) {
            if (const double half = widthOf(each.kind) / 2;
                each.floor == m_storey.floor() && each.kind != OpeningKind::Arch) {
                list << QJsonObject{{"position", point(pointOn(each.place, 0.5))},
                                    {"bounds", QJsonArray{point(pointOn(each.place, 0.5 - half)),
                                                          point(pointOn(each.place, 0.5 + half))}},
                                    {"rotation", isNorthOrSouth(each.place.side) ? 0 : 1.570796},
                                    {"closed", each.isWay()},
                                    {"freestanding", false}};
            }
        }
        return list;
    }

    void addFurniture(QJsonObject& map) const {
        QJsonArray lights;
        std::vector<Polyline> blocks;
        for (const Piece& piece : m_plan->furniture) {
            const Symbol& symbol = builtInPlanStock().symbolOf(piece);
            const QRectF box = metresToRect(builtInPlanStock().frameOf(piece)).adjusted(0.08, 0.08, -0.08, -0.08);
            if (piece.floor == m_storey.floor() && symbol.light > 0) {
                lights << QJsonObject{{"position", point({box.center().x(), box.center().y()})},
                                      {"range", symbol.light},
                                      {"intensity", 1},
                                      {"color", "ffffcc88"},
                                      {"shadows", true}};
            }
            if (piece.floor == m_storey.floor() && symbol.blocksSight) {
                blocks.push_back({{box.left(), box.top()},
                                  {box.right(), box.top()},
                                  {box.right(), box.bottom()},
                                  {box.left(), box.bottom()},
                                  {box.left(), box.top()}});
            }
        }
        map["lights"] = lights;
        map["objects_line_of_sight"] = lines(blocks);
    }

    const FloorPlan* m_plan;
    Storey m_storey;
    Frame m_frame;
};

} // namespace

QByteArray mapFileOf(const ShownPlan& shown, int floor, MapFile kind, MapStyle style) {
    if (kind == MapFile::Png) {
        return pictureOf(shown, floor, pictureFrameOf(*shown.plan, floor), style);
    }
    const Frame frame = vttFrameOf(*shown.plan);
    QJsonObject map = VttWriter(*shown.plan, floor, frame).write();
    map["image"] = QString::fromLatin1(pictureOf(shown, floor, frame, style).toBase64());
    return QJsonDocument(map).toJson(QJsonDocument::Compact);
}

FileResult<QStringList> saveMaps(const QString& folder, const std::vector<ShownPlan>& plans, MapFile kind,
                                 MapStyle style) {
    if (const FileResult<> made = makeFolder(folder); !made) {
        return std::unexpected(made.error());
    }
    QStringList paths;
    QSet<QString> taken;
    for (const ShownPlan& shown : plans) {
        // Foundry names a picture after its file, up to the first dot.
        const QString title = asFileName(QString(shown.title).remove(u'.').left(40));
        QString stem = title;
        for (int number = 2; taken.contains(stem.toCaseFolded()); ++number) {
            stem = title + u' ' + QString::number(number);
        }
        taken << stem.toCaseFolded();
        for (const int floor : floorsOf(*shown.plan)) {
            paths << QDir(folder).filePath(stem + " - " + floorName(floor).remove(u'.') +
                                           (kind == MapFile::Png ? ".png" : ".dd2vtt"));
            if (const FileResult<> saved = writeExport(paths.back(), mapFileOf(shown, floor, kind, style)); !saved) {
                return std::unexpected(saved.error());
            }
        }
    }
    return paths;
}

} // namespace heldenhaus
