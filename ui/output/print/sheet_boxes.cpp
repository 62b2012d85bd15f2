#include "ui/output/print/sheet_boxes.h"

#include "ui/output/print/shaping.h"

#include <QPainter>

namespace heldenhaus {

Block valueBoxes(const Description& description, qreal width) {
    std::vector<ValueWords> values = description.valuesOf(
        {Stat::Parry, Stat::Toughness, Stat::Pace, Stat::RunningDie, Stat::Size, Stat::PowerPoints});
    constexpr qreal height = 45;
    return {.height = height + boxGap, .draw = [values = std::move(values), width](QPainter& painter) {
                const qreal step = (width + boxGap) / static_cast<qreal>(values.size());
                QRectF box(0, 0, step - boxGap, height);
                for (const ValueWords& value : values) {
                    painter.setPen(QPen(ruleColour, 0.8));
                    painter.setBrush(tintColour);
                    painter.drawRoundedRect(box, 5, 5);
                    drawFitted(painter, box.adjusted(4, 27, -4, -3), value.label, Face::Caption, Qt::AlignHCenter);
                    drawFitted(painter, box.adjusted(4, 3, -4, -17), value.text, Face::Value, Qt::AlignHCenter);
                    box.translate(step, 0);
                }
            }};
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
        const qreal labelWidth =
            QFontMetricsF(shapedFor(sheetFont(Face::Strong), track.label)).horizontalAdvance(track.label) + 3;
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

} // namespace heldenhaus
