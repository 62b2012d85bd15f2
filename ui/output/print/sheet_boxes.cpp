#include "ui/output/print/sheet_boxes.h"

#include "ui/wording/terms.h"

#include <QPainter>

namespace heldenhaus {

Block valueBoxes(std::vector<Labelled> values, qreal width) {
    constexpr qreal height = 45;
    return {.height = height + boxGap, .draw = [values = std::move(values), width](QPainter& painter) {
                const qreal step = (width + boxGap) / static_cast<qreal>(values.size());
                QRectF box(0, 0, step - boxGap, height);
                for (const auto& [label, value] : values) {
                    painter.setPen(QPen(ruleColour, 0.8));
                    painter.setBrush(tintColour);
                    painter.drawRoundedRect(box, 5, 5);
                    drawFitted(painter, box.adjusted(4, 27, -4, -3), label, Face::Caption, Qt::AlignHCenter);
                    drawFitted(painter, box.adjusted(4, 3, -4, -17), value, Face::Value, Qt::AlignHCenter);
                    box.translate(step, 0);
                }
            }};
}

Track penaltyTrack(const QString& label, int levels) {
    constexpr int worstPenalty = 3;
    Track track{.label = label};
    for (int level = 1; level <= levels; ++level) {
        track.boxes << number(-std::min(level, worstPenalty));
    }
    track.boxes << Tr::tr("out");
    return track;
}

void addTracks(Column& column, const std::vector<Track>& tracks) {
    constexpr qreal side = 21;
    constexpr qreal step = side + 3;
    qreal left = 0;
    const auto place = [&](qreal width, qreal needed, std::function<void(QPainter&, const QRectF&)> draw) {
        if (left + needed > column.width()) {
            column.space(step);
            left = 0;
        }
        column.add({.draw = [box = QRectF(left, 0, width, side), draw = std::move(draw)](QPainter& painter) {
            draw(painter, box);
        }});
        left += width + step - side;
    };
    for (const Track& track : tracks) {
        const qreal labelWidth = QFontMetricsF(sheetFont(Face::Strong)).horizontalAdvance(track.label) + 3;
        place(labelWidth, labelWidth + (step * static_cast<qreal>(std::min<qsizetype>(track.boxes.size(), 10))),
              [label = track.label](QPainter& painter, const QRectF& box) {
                  drawFitted(painter, box, label, Face::Strong, Qt::AlignLeft);
              });
        for (const QString& text : track.boxes) {
            place(side, side, [text, radius = track.isRound ? side / 2 : 3](QPainter& painter, const QRectF& box) {
                painter.setPen(QPen(inkColour, 0.9));
                painter.setBrush(Qt::NoBrush);
                painter.drawRoundedRect(box, radius, radius);
                drawFitted(painter, box.adjusted(2, 0, -2, 0), text, Face::Caption, Qt::AlignHCenter);
            });
        }
        left += step;
    }
    column.space(step);
}

std::vector<Labelled> mainValues(const Sheet& sheet, const CharacterWords& words) {
    const Derived& derived = sheet.derived;
    std::vector<Labelled> values{{term(Stat::Parry), number(derived.parry.total)},
                                 {term(Stat::Toughness), words.toughness()},
                                 {term(Stat::Pace), number(derived.pace.total)},
                                 {Tr::tr("Running die"), words.runningDie()},
                                 {term(Stat::Size), number(derived.size.total)}};
    if (derived.powerPoints.total > 0) {
        values.emplace_back(term(Stat::PowerPoints), number(derived.powerPoints.total));
    }
    return values;
}

std::vector<Track> tracksOf(const Character& character, const Sheet& sheet) {
    const Derived& derived = sheet.derived;
    std::vector<Track> tracks{penaltyTrack(term(Stat::Wounds), derived.wounds.total),
                              penaltyTrack(Tr::tr("Fatigue"), character.rules.constants.fatigueLevels)};
    if (sheet.wildCard && derived.bennies.total > 0) {
        tracks.push_back({.label = term(Stat::Bennies), .boxes = QStringList(derived.bennies.total), .isRound = true});
    }
    tracks.push_back({.label = Tr::tr("Shaken"), .boxes = {QString()}});
    return tracks;
}

} // namespace heldenhaus
