#include "ui/output/print/character/card_grid.h"

#include <QPainter>

namespace heldenhaus {

namespace {

constexpr qreal cardMargin = 26;
constexpr qreal cardGap = 10;
constexpr qreal cardPadding = 12;

} // namespace

QSizeF cardSizeOn(const QPageSize& paper, CardsAcross across) {
    const auto count = static_cast<qreal>(across);
    return ((paper.size(QPageSize::Inch) * 96) - (QSizeF(1, 1) * ((2 * cardMargin) + (cardGap * (count - 1))))) / count;
}

Block cardBlock(const CardFiller& fill, QSizeF size, const SheetStyle& style) {
    const QSizeF inner = size.shrunkBy({cardPadding, cardPadding, cardPadding, cardPadding - 3});
    // Explanations stay if a slightly smaller type makes room for them.
    constexpr qreal smallestWithExplanations = 0.85;
    qreal scale = 1;
    bool explains = true;
    CardContent content = fill(inner.width(), explains);
    while ((content.text.height() + content.foot.height()) * scale > inner.height() && scale > 0.05) {
        scale *= 0.95;
        if (explains && scale < smallestWithExplanations) {
            explains = false;
            scale = 1;
        }
        content = fill(inner.width() / scale, explains);
    }
    return {.height = size.height(), .draw = [=](QPainter& painter) {
                style.drawFrame(painter, QRectF({}, size));
                painter.translate(cardPadding, cardPadding);
                painter.scale(scale, scale);
                content.text.draw(painter);
                content.foot.draw(painter, {0, (inner.height() / scale) - content.foot.height()});
            }};
}

PaperPages layOutGrid(const std::vector<CardFiller>& cards, const QPageSize& paper, CardsAcross across,
                      const SheetStyle& style) {
    const QSizeF size = cardSizeOn(paper, across);
    const auto count = static_cast<int>(across);
    PaperPages pages;
    int place = 0;
    for (const CardFiller& card : cards) {
        if (place == 0) {
            pages.push_back({.size = paper.size(QPageSize::Inch) * 96});
        }
        const auto [row, column] = std::div(place, count);
        pages.back().blocks.emplace_back(
            QPointF(cardMargin + (column * (size.width() + cardGap)), cardMargin + (row * (size.height() + cardGap))),
            cardBlock(card, size, style));
        place = (place + 1) % (count * count);
    }
    return pages;
}

} // namespace heldenhaus
