#include "ui/output/print/character/edge_tracks.h"

#include "ui/wording/numbers.h"
#include "ui/wording/terms.h"

#include <QPainter>

namespace heldenhaus {

namespace {

/// Six millimetres, even on a page that is set smaller.
constexpr qreal unprintable = 26.5;
constexpr qreal stripWidth = 14;
constexpr int mostSteps = 50;
constexpr qreal stripTop = 36;

/// The label runs along the edge, and the steps follow below it.
Block strip(const QString& label, const QStringList& steps, qreal room, const SheetStyle& style) {
    constexpr qreal clipWidth = 36;
    const qreal labelLength = widthOf(label, Face::Strong) + 14;
    const qreal step = std::min(clipWidth, (room - labelLength) / static_cast<qreal>(steps.size()));
    return {.height = labelLength + (step * static_cast<qreal>(steps.size())), .draw = [=](QPainter& painter) {
                QRectF box(0, labelLength, stripWidth, step);
                for (const QString& text : steps) {
                    painter.setPen(QPen(ruleColour, 0.6));
                    painter.setBrush(style.tint);
                    painter.drawRect(box);
                    drawFitted(painter, box.adjusted(1, 0, -1, 0), text, Face::Small, Qt::AlignHCenter);
                    box.translate(0, step);
                }
                painter.translate(stripWidth, 0);
                painter.rotate(90);
                drawFitted(painter, {0, 0, labelLength, stripWidth}, label, Face::Strong, Qt::AlignHCenter,
                           style.accent);
            }};
}

bool runsDownTheEdge(const Track& track) {
    return (track.kind == TrackKind::Wounds || track.kind == TrackKind::Fatigue) && track.boxes.size() < mostSteps / 2;
}

} // namespace

std::vector<Track> tracksOffTheEdge(const Description& description) {
    std::vector<Track> tracks = description.tracks;
    std::erase_if(tracks, runsDownTheEdge);
    // The character's own points come before those of any item.
    if (const auto own = std::ranges::find(tracks, TrackKind::PowerPoints, &Track::kind);
        own != tracks.end() && description.powerPoints > 0) {
        tracks.erase(own);
    }
    return tracks;
}

void addEdgeTracks(PaperPage& page, const Description& description, const SheetStyle& style) {
    const qreal room = page.size.height() - (2 * stripTop);
    QPointF corner(page.size.width() - unprintable - stripWidth, stripTop);
    for (const Track& track : description.tracks) {
        if (runsDownTheEdge(track)) {
            page.blocks.emplace_back(corner, strip(track.label, QStringList("0") + track.boxes, room * 0.48, style));
            corner.ry() += page.blocks.back().second.height + 24;
        }
    }
    if (description.powerPoints > 0) {
        const int each = (description.powerPoints + mostSteps - 1) / mostSteps;
        QStringList steps;
        for (int points = description.powerPoints; points > 0; points -= each) {
            steps << number(points);
        }
        page.blocks.emplace_back(QPointF(unprintable, stripTop),
                                 strip(term(Stat::PowerPoints), steps << "0", room, style));
    }
}

} // namespace heldenhaus
