#include "ui/output/print/character/sheet_boxes.h"

#include "ui/wording/character/sheet_words.h"
#include "ui/wording/numbers.h"

#include <QPainter>

namespace heldenhaus {

namespace {

constexpr qreal tallySide = 9;
constexpr int tallyGroup = 5;

/// Fills a column from left to right with things of one height.
class BoxRun {
public:
    BoxRun(Column& column, qreal height) : m_column(&column), m_height(height) {}

    /// `needed` is what must fit behind it too.
    void place(qreal width, qreal needed, std::function<void(QPainter&, const QRectF&)> draw,
               std::vector<SheetField> fields = {}) {
        if (m_left > 0 && m_left + needed > m_column->width()) {
            endRow();
        }
        fields.resize(m_column->style().filling == Filling::OnScreen ? fields.size() : 0);
        for (SheetField& field : fields) {
            field.box.translate(m_left, (m_height - field.box.height()) / 2);
        }
        m_column->add({.draw = [box = QRectF(m_left, 0, width, m_height),
                                draw = std::move(draw)](QPainter& painter) { draw(painter, box); },
                       .roomBelow = m_height,
                       .fields = std::move(fields)});
        m_left += width + gap;
    }

    void skip(qreal width) { m_left += width; }

    void endRow() {
        m_column->space(m_height + gap);
        m_left = 0;
    }

    static constexpr qreal gap = 3;

private:
    Column* m_column;
    qreal m_height;
    qreal m_left = 0;
};

void placeTally(BoxRun& run, const Track& track) {
    for (auto count = static_cast<int>(track.boxes.size()); count > 0; count -= tallyGroup) {
        const int boxes = std::min(count, tallyGroup);
        std::vector<SheetField> fields;
        fields.reserve(static_cast<std::size_t>(boxes));
        for (int index = 0; index < boxes; ++index) {
            fields.push_back({{index * tallySide, 0, tallySide, tallySide}, track.label});
        }
        run.place(
            boxes * tallySide, boxes * tallySide,
            [boxes](QPainter& painter, const QRectF& box) {
                painter.setPen(QPen(inkColour, 0.6));
                painter.setBrush(Qt::NoBrush);
                for (int index = 0; index < boxes; ++index) {
                    painter.drawRect(QRectF(box.left() + (index * tallySide), box.center().y() - (tallySide / 2),
                                            tallySide, tallySide));
                }
            },
            fields);
    }
}

void placeBoxes(BoxRun& run, const Track& track, qreal side) {
    for (const QString& text : track.boxes) {
        const qreal width = std::max(side, widthOf(text, Face::Caption) + 4);
        run.place(
            width, width,
            [text, radius = track.kind == TrackKind::Bennies ? side / 2 : 3](QPainter& painter, const QRectF& box) {
                painter.setPen(QPen(inkColour, 0.8));
                painter.setBrush(Qt::NoBrush);
                painter.drawRoundedRect(box, radius, radius);
                drawFitted(painter, box, text, Face::Caption, Qt::AlignHCenter);
            },
            {{{0, 0, width, side}, track.label}});
    }
}

} // namespace

std::vector<Span> inRunningText(const NamedTexts& entries, Face face) {
    std::vector<Span> spans;
    for (const NamedText& entry : entries) {
        spans.push_back({entry.title() + QChar::Nbsp, Face::Strong});
        spans.push_back({entry.text + "   ", face});
    }
    return spans;
}

void addAttributes(Column& column, const std::vector<TraitWords>& attributes, qreal side) {
    if (column.style().isCompact()) {
        std::vector<Span> spans;
        for (const TraitWords& trait : attributes) {
            spans.push_back({trait.name + QChar::Nbsp});
            spans.push_back({(trait.roll.isEmpty() ? "______" : trait.roll) + "   ", Face::Strong});
        }
        column.paragraph(spans);
        return;
    }
    constexpr int perRow = 6;
    const auto count = static_cast<int>(attributes.size());
    const qreal width = column.width() / std::clamp(count, 1, perRow);
    const bool isLarge = side > 40;
    for (int index = 0; index < count; ++index) {
        const bool endsRow = index + 1 == count || (index + 1) % perRow == 0;
        const qreal left = width * (index % perRow);
        column.add({.height = endsRow ? side + (isLarge ? 25 : 19) : 0,
                    .draw = [=, style = column.style(),
                             trait = attributes[static_cast<std::size_t>(index)]](QPainter& painter) {
                        const QRectF square(left + ((width - side) / 2), 0, side, side);
                        drawFitted(painter, {left + 1, side + 1, width - 2, isLarge ? 20.0 : 13.0}, trait.name,
                                   isLarge ? Face::Strong : Face::Caption, Qt::AlignHCenter);
                        if (trait.roll.isEmpty()) {
                            style.drawPlate(painter, square);
                            return;
                        }
                        style.drawDie(painter, square, trait.die);
                        drawFitted(painter, {square.right() + 1, 0, (width - side) * 0.85, side}, trait.modifier,
                                   isLarge ? Face::Heading : Face::Strong, Qt::AlignLeft);
                    }});
    }
}

void addValues(Column& column, const Description& description) {
    std::vector<ValueWords> values = description.valuesOf(
        {Stat::Parry, Stat::Toughness, Stat::Pace, Stat::RunningDie, Stat::Size, Stat::PowerPoints});
    if (column.style().isCompact()) {
        std::vector<Span> spans;
        for (const ValueWords& value : values) {
            spans.push_back({value.label + QChar::Nbsp});
            spans.push_back({(description.isBlank ? "____" : QString(value.text).replace(u' ', QChar::Nbsp)) + "   ",
                             Face::Heading});
        }
        column.paragraph(spans);
        return;
    }
    constexpr qreal height = 44;
    column.add(
        {.height = height + boxGap,
         .draw = [values = std::move(values), width = column.width(), style = column.style()](QPainter& painter) {
             // Long words get wider boxes, so that none is set smaller.
             const auto need = [](const ValueWords& value) {
                 return std::max(widthOf(value.label, Face::Caption), widthOf(value.text, Face::Value)) + 8;
             };
             constexpr qreal gap = 5;
             qreal needed = 0;
             for (const ValueWords& value : values) {
                 needed += need(value) + gap;
             }
             const auto count = static_cast<qreal>(values.size());
             const bool isRoomy = std::ranges::all_of(
                 values, [&](const ValueWords& value) { return need(value) + gap <= width / count; });
             qreal left = 0;
             for (const ValueWords& value : values) {
                 const qreal step = (width + gap) * (isRoomy ? 1 / count : (need(value) + gap) / needed);
                 const QRectF box(left, 0, step - gap, height);
                 style.drawPlate(painter, box);
                 drawFitted(painter, box.adjusted(2, 26, -2, -3), value.label, Face::Caption, Qt::AlignHCenter);
                 style.drawText(painter, box.adjusted(2, 2, -2, -17), value.text, Face::Value, Qt::AlignHCenter);
                 left += step;
             }
         }});
}

void addTracks(Column& column, const std::vector<Track>& tracks, qreal side) {
    if (tracks.empty()) {
        return;
    }
    BoxRun run(column, side);
    for (const Track& track : tracks) {
        const qreal labelWidth = std::min(widthOf(track.label, Face::Strong) + 3, column.width());
        const qreal step = track.isTally() ? tallySide + 1 : side + BoxRun::gap + 1;
        run.place(labelWidth, labelWidth + (step * static_cast<qreal>(track.boxes.size())),
                  [label = track.label](QPainter& painter, const QRectF& box) {
                      drawFitted(painter, box, label, Face::Strong, Qt::AlignLeft);
                  });
        if (track.isTally()) {
            placeTally(run, track);
        } else {
            placeBoxes(run, track, side);
        }
        run.skip(side * 0.7);
    }
    run.endRow();
}

void addTracksOfGroup(Column& column, const Description& description, int count, qreal side) {
    if (description.wildCard) {
        for (int member = 1; member <= count; ++member) {
            std::vector<Track> tracks = description.tracks;
            tracks.front().label.prepend(count > 1 ? number(member) + ". " : QString());
            addTracks(column, tracks, side);
        }
        return;
    }
    std::vector<Track> rows;
    for (int member = 1; member <= count; ++member) {
        rows.push_back({.label = number(member).rightJustified(2, QChar(0x2007)),
                        .boxes = QStringList{term(Status::Shaken).left(1)} + description.tracks.front().boxes});
    }
    std::ranges::copy_if(description.tracks, std::back_inserter(rows),
                         [](const Track& track) { return track.kind == TrackKind::PowerPoints; });
    addTracks(column, rows, side);
}

} // namespace heldenhaus
