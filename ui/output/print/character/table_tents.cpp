#include "ui/output/print/character/table_tents.h"

#include "ui/output/print/character/sheet_head.h"
#include "ui/storage/portrait_file.h"

#include <QPainter>

namespace heldenhaus {

namespace {

/// A face is laid out like part of a sheet, and drawn this much larger.
constexpr qreal tentScale = 2.1;
constexpr qreal tentMargin = 36;

void drawTentFace(QPainter& painter, QSizeF size, const Description& description, const QImage& picture,
                  const SheetStyle& style) {
    QRectF room = QRectF({}, size).adjusted(tentMargin, tentMargin, -tentMargin, -tentMargin);
    if (!style.isCompact()) {
        style.drawFrame(painter, room.adjusted(-8, -8, 8, 8));
    }
    if (!picture.isNull()) {
        const QRectF frame(room.topLeft() + QPointF(4, 4), QSizeF(0.8, 1) * (room.height() - 8));
        drawPortrait(painter, frame, picture, style);
        room.setLeft(frame.right() + 12);
    }
    painter.translate(room.topLeft());
    painter.scale(tentScale, tentScale);
    const qreal width = room.width() / tentScale;
    const qreal height = room.height() / tentScale;
    QFont title = style.font(Face::Title);
    title.setPixelSize(std::min(title.pixelSize(), 32));
    drawFitted(painter, {2, 0, width - 4, 36}, description.name, title, Qt::AlignHCenter, style.colourOf(Face::Title));
    drawFitted(painter, {2, 36, width - 4, 14},
               description.role.isEmpty() ? description.rankAndFolk : description.role.simplified(), Face::Caption,
               Qt::AlignHCenter);
    QRectF box((width / 2) - 83, height - 43, 80, 40);
    for (const ValueWords& value : description.valuesOf({Stat::Parry, Stat::Toughness})) {
        style.drawPlate(painter, box);
        style.drawText(painter, box.adjusted(3, 1, -3, -14), value.text, Face::Value, Qt::AlignHCenter);
        drawFitted(painter, box.adjusted(3, 25, -3, -2), value.label, Face::Caption, Qt::AlignHCenter);
        box.translate(86, 0);
    }
}

} // namespace

PaperPages layOutTents(const std::vector<Description>& characters, const QPageSize& paper, const SheetStyle& style) {
    const QSizeF page = paper.size(QPageSize::Inch) * 96;
    const QSizeF face(page.width(), page.height() / 4);
    PaperPages pages;
    for (bool isUpper = true; const Description& character : characters) {
        if (isUpper) {
            pages.push_back({.size = page});
        }
        const Block tent{.draw = [=, picture = portraitImage(character.portrait)](QPainter& painter) {
            painter.setPen(QPen(ruleColour, 0.6, Qt::DashLine));
            painter.drawLine(QLineF(tentMargin, 0, face.width() - tentMargin, 0));
            painter.setPen(QPen(ruleColour, 0.6));
            if (isUpper) {
                painter.drawLine(QLineF(tentMargin, face.height(), face.width() - tentMargin, face.height()));
            }
            painter.save();
            drawTentFace(painter, face, character, picture, style);
            painter.restore();
            painter.translate(face.width(), 0);
            painter.rotate(180);
            drawTentFace(painter, face, character, picture, style);
        }};
        pages.back().blocks.emplace_back(QPointF(0, face.height() * (isUpper ? 1 : 3)), tent);
        isUpper = !isUpper;
    }
    return pages;
}

} // namespace heldenhaus
