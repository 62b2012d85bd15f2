#include "ui/campaign/adventurers/town_delegate.h"

#include "core/campaign/state/campaign.h"
#include "ui/kit/widgets/row_delegate.h"
#include "ui/kit/widgets/row_model.h"
#include "ui/wording/language.h"

#include <QPainter>

namespace heldenhaus {

namespace {

constexpr int street = 76;
constexpr int linesOfPeople = 3;

/// Its kind picks one of a few outlines, so that buildings of a kind look alike.
void paintBuilding(QPainter& painter, const QString& kind, double condition) {
    const std::array<QPolygonF, 4> outlines{
        QPolygonF({{-36, 0}, {-36, -32}, {-42, -32}, {0, -60}, {42, -32}, {36, -32}, {36, 0}}),
        QPolygonF({{-20, 0}, {-18, -44}, {-24, -44}, {0, -70}, {24, -44}, {18, -44}, {20, 0}}),
        QPolygonF({{-44, 0},
                   {-44, -52},
                   {-32, -52},
                   {-32, -42},
                   {-18, -42},
                   {-18, -52},
                   {-6, -52},
                   {-6, -42},
                   {6, -42},
                   {6, -52},
                   {18, -52},
                   {18, -42},
                   {32, -42},
                   {32, -52},
                   {44, -52},
                   {44, 0}}),
        QPolygonF({{-48, 0},
                   {-48, -28},
                   {-34, -48},
                   {18, -48},
                   {18, -60},
                   {28, -60},
                   {28, -48},
                   {34, -48},
                   {48, -28},
                   {48, 0}})};
    const bool stands = condition > 0;
    const QColor ink =
        condition >= Building::whole ? colours().text : colours().of(stands ? Tone::Warning : Tone::Error);
    painter.setPen(QPen(ink, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colours().window);
    if (!stands) {
        painter.drawPolygon(QPolygonF(
            {{-38, 0}, {-38, -30}, {-26, -18}, {-18, -24}, {-6, -8}, {10, -14}, {22, -6}, {36, -20}, {36, 0}}));
        return;
    }
    painter.drawPolygon(outlines.at(kind.toUInt() % outlines.size()));
    painter.setBrush(colours().accent);
    painter.drawRoundedRect(QRectF(-6, -18, 12, 18), 2, 2);
    painter.setBrush(colours().surface);
    for (const qreal left : {-13.0, 6.0}) {
        painter.drawRect(QRectF(left, -35, 7, 8));
    }
    if (condition < Building::whole * 0.75) {
        painter.drawPolyline(QPolygonF({{-17, -26}, {-11, -19}, {-15, -12}, {-10, -4}}));
    }
}

void paintOpenPlace(QPainter& painter, bool isRoad) {
    painter.setPen(QPen(colours().muted, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colours().window);
    if (isRoad) {
        painter.drawLine(QLineF(0, 0, 0, -52));
        painter.drawPolygon(QPolygonF({{-8, -48}, {28, -48}, {37, -41}, {28, -34}, {-8, -34}}));
        return;
    }
    painter.drawRect(QRectF(-18, -16, 36, 16));
    for (const qreal post : {-15.0, 15.0}) {
        painter.drawLine(QLineF(post, -16, post, -36));
    }
    painter.drawPolygon(QPolygonF({{-23, -36}, {0, -50}, {23, -36}}));
}

} // namespace

QSize TownDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const {
    return {148, street + 12 + (option.fontMetrics.height() * (2 + linesOfPeople))};
}

void TownDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Row& row = rowAt(index);
    paintRowBackground(*painter, option);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->translate(option.rect.center().x(), option.rect.top() + street);
    painter->fillRect(QRectF(-option.rect.width() / 2.0, 0, option.rect.width() + 1, 4), colours().border);
    if (const TableCell& own = row.cells.front(); own.value) {
        paintBuilding(*painter, own.text, *own.value);
    } else {
        paintOpenPlace(*painter, !own.text.isEmpty());
    }
    painter->restore();
    QRect line(option.rect.left() + 5, option.rect.top() + street + 7, option.rect.width() - 10,
               option.fontMetrics.height());
    const auto write = [&](const QString& text, const QFont& font, Tone tone) {
        drawElided(*painter, line, text, font, colours().of(tone), Qt::AlignHCenter);
        line.translate(0, line.height());
    };
    write(row.title, uiFont(1, QFont::DemiBold), row.titleTone);
    write(row.tag, uiFont(0.87), Tone::Muted);
    const int people = static_cast<int>(row.cells.size()) - 1;
    const int named = people > linesOfPeople ? linesOfPeople - 1 : people;
    for (int place = 1; place <= named; ++place) {
        write(row.cells[static_cast<std::size_t>(place)].text, uiFont(0.87), Tone::Accent);
    }
    if (named < people) {
        write(Tr::tr("and %1 more").arg(people - named), uiFont(0.87), Tone::Accent);
    }
}

} // namespace heldenhaus
