#pragma once

#include "ui/output/print/pages.h"
#include "ui/wording/description.h"

namespace heldenhaus {

struct CardSubject {
    Description description;
    /// An Extra's card has a row of boxes for each.
    int count = 1;
};

/// Four to a page. What does not fit a card is set smaller, never left out.
Pages layOutCards(const std::vector<CardSubject>& subjects, const QPageSize& paper);
/// A page as large as the one card, for previews.
Pages layOutOneCard(const CardSubject& subject);

} // namespace heldenhaus
