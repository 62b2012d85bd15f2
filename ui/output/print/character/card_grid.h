#pragma once

#include "ui/output/print/paper_pages.h"

namespace heldenhaus {

enum class CardsAcross : std::uint8_t { Two = 2, Three = 3 };

struct CardContent {
    Column text;
    /// It stands at the card's foot.
    Column foot;
};

/// What a card of that width holds, with all explanations or only with what a fight needs.
using CardFiller = std::function<CardContent(qreal width, bool explains)>;

QSizeF cardSizeOn(const QPageSize& paper, CardsAcross across);
/// What does not fit is set smaller, never cut.
Block cardBlock(const CardFiller& fill, QSizeF size, const SheetStyle& style);
PaperPages layOutGrid(const std::vector<CardFiller>& cards, const QPageSize& paper, CardsAcross across,
                      const SheetStyle& style);

} // namespace heldenhaus
