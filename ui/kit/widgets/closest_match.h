#pragma once

#include <QModelIndex>

#include <string>

namespace heldenhaus {

/// The row that someone who types the query most likely means. `rows` holds `Row`s, and at least one.
QModelIndex closestMatch(const QAbstractItemModel& rows, const std::string& query);

} // namespace heldenhaus
