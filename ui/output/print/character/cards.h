#pragma once

#include "ui/output/print/character/card_grid.h"
#include "ui/wording/character/description.h"

namespace heldenhaus {

struct CardSubject {
    Description description;
    /// The card has a row of boxes for each.
    int count = 1;
};

PaperPages layOutCards(const std::vector<CardSubject>& subjects, const QPageSize& paper, CardsAcross across,
                       const SheetStyle& style);
/// A page as large as the one card, for previews.
PaperPages layOutOneCard(const CardSubject& subject);
/// What a card holds, as part of a page.
void addInBrief(Column& column, const Description& description);
/// The name of what a player needs at the table, else nothing.
QString titleIfNeeded(const NamedText& entry);

} // namespace heldenhaus
