#pragma once

#include "ui/output/print/character/cards.h"

namespace heldenhaus {

/// A few lines for each, with ten or more to a page unless they are very long.
PaperPages layOutOverview(const std::vector<CardSubject>& subjects, const QString& title, const QString& notes,
                          const QPageSize& paper, const SheetStyle& style);

} // namespace heldenhaus
