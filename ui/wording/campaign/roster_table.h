#pragma once

#include "core/campaign/state/campaign.h"
#include "ui/wording/table_cell.h"

#include <QStringList>

namespace heldenhaus {

/// The window and the print show the first columns; the CSV has them all.
constexpr int shownRosterColumns = 9;
QStringList rosterHeaders();
TableCells rosterCells(const Adventurer& adventurer, const TownRules& rules);

/// With semicolons and decimal commas in German, as spreadsheets there expect.
std::string rosterCsv(const Campaign& campaign);

} // namespace heldenhaus
