#pragma once

#include "ui/output/print/paper_pages.h"
#include "ui/wording/description.h"

namespace heldenhaus {

struct CardSubject {
    Description description;
    /// An Extra's card has a row of boxes for each.
    int count = 1;
};

/// Four to a page. What does not fit a card is set smaller, never left out.
PaperPages layOutCards(const std::vector<CardSubject>& subjects, const QPageSize& paper);
/// A page as large as the one card, for previews.
PaperPages layOutOneCard(const CardSubject& subject);

/// What a card holds, as part of a page.
void addInBrief(Column& column, const Description& description);

} // namespace heldenhaus
