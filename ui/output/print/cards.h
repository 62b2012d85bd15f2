#pragma once

#include "core/character/character.h"
#include "ui/output/print/pages.h"

namespace heldenhaus {

struct CardSubject {
    Character character;
    /// An Extra's card has a row of boxes for each.
    int count = 1;
};

/// Four to a page. What does not fit a card is set smaller, never left out.
Pages layOutCards(const std::vector<CardSubject>& subjects, const QPageSize& paper);
/// A page as large as the one card, for previews.
Pages layOutOneCard(const CardSubject& subject);

} // namespace heldenhaus
