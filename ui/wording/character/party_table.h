#pragma once

#include "core/character/character.h"
#include "ui/wording/table_cell.h"

#include <expected>

namespace heldenhaus {

struct PartyRow {
    QString label;
    /// One for each member.
    TableCells cells;

    /// Whether it has the row's highest value, and not all have.
    [[nodiscard]] bool isBest(const TableCell& cell) const;
};

/// A member that cannot be read shows the reason in the first row.
std::vector<PartyRow> partyRows(const std::vector<std::expected<Character, QString>>& members);

} // namespace heldenhaus
