#include "ui/kit/widgets/row_model.h"

#include <QSet>

namespace heldenhaus {

SearchText searchTextOf(const Described& entry, const QString& more) {
    std::string words =
        entry.name.en + ' ' + entry.name.de + ' ' + entry.summary.in(currentLanguage()) + ' ' + more.toStdString();
    for (const std::string& alias : entry.aliases) {
        words += ' ' + alias;
    }
    return SearchText(words);
}

void sortByTitle(Rows& rows) { std::ranges::stable_sort(rows, sortsBefore, &Row::title); }

void RowModel::removeAllBut(const QSet<QString>& ids) {
    for (int last = rowCount() - 1; last >= 0; --last) {
        int first = last + 1;
        while (first > 0 && !ids.contains(m_rows[static_cast<std::size_t>(first) - 1].id)) {
            --first;
        }
        if (first <= last) {
            beginRemoveRows({}, first, last);
            m_rows.erase(m_rows.begin() + first, m_rows.begin() + last + 1);
            endRemoveRows();
            last = first;
        }
    }
}

void RowModel::setRows(Rows rows) {
    QSet<QString> newIds;
    for (Row& row : rows) {
        // A file edited by hand can name one thing twice.
        while (newIds.contains(row.id)) {
            row.id += u'#' + QString::number(newIds.size());
        }
        newIds.insert(row.id);
    }
    removeAllBut(newIds);
    QSet<QString> oldIds;
    for (const Row& row : m_rows) {
        oldIds.insert(row.id);
    }
    for (auto wanted = rows.begin(); wanted != rows.end();) {
        const auto place = static_cast<int>(wanted - rows.begin());
        if (const auto known =
                std::find_if(wanted, rows.end(), [&](const Row& row) { return oldIds.contains(row.id); });
            known != wanted) {
            beginInsertRows({}, place, place + static_cast<int>(known - wanted) - 1);
            m_rows.insert(m_rows.begin() + place, std::make_move_iterator(wanted), std::make_move_iterator(known));
            endInsertRows();
            wanted = known;
            continue;
        }
        const auto here = m_rows.begin() + place;
        if (const auto old = std::ranges::find(here, m_rows.end(), wanted->id, &Row::id); old != here) {
            const auto from = static_cast<int>(old - m_rows.begin());
            beginMoveRows({}, from, from, {}, place);
            std::rotate(here, old, old + 1);
            endMoveRows();
        }
        if (*here != *wanted) {
            *here = std::move(*wanted);
            emit dataChanged(index(place), index(place, columnCount() - 1));
        }
        ++wanted;
    }
}

int RowModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int RowModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : std::max(1, static_cast<int>(m_headers.size()));
}

QVariant RowModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::TextAlignmentRole && orientation == Qt::Horizontal) {
        return data(index(0, section), role);
    }
    return role == Qt::DisplayRole && orientation == Qt::Horizontal ? m_headers.value(section) : QVariant();
}

QVariant RowModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Row& row = m_rows.at(static_cast<std::size_t>(index.row()));
    const TableCell* cell = row.cells.empty() ? nullptr : &row.cells.at(static_cast<std::size_t>(index.column()));
    if (cell != nullptr && (role == Qt::DisplayRole || role == Qt::AccessibleTextRole)) {
        return cell->text;
    }
    switch (role) {
    case Qt::DisplayRole: return row.title;
    case Qt::ForegroundRole: return colours().of(row.titleTone);
    case Qt::TextAlignmentRole:
        return (Qt::AlignVCenter | (cell != nullptr && cell->value ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    case Qt::AccessibleTextRole:
        return joined({row.title, row.stepper ? dieText(row.stepper->die) : row.tag, row.note, row.detail});
    case Qt::ToolTipRole: return row.toolTip;
    case rowRole: return QVariant::fromValue(&row);
    default: return {};
    }
}

Qt::ItemFlags RowModel::flags(const QModelIndex& index) const {
    return index.isValid() && !rowAt(index).isHeading ? QAbstractTableModel::flags(index) : Qt::NoItemFlags;
}

bool RowModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid() || role != stepRole || !rowAt(index).stepper) {
        return false;
    }
    emit stepped(rowAt(index).id, value.toInt());
    return true;
}

const Row& rowAt(const QModelIndex& index) { return *index.data(RowModel::rowRole).value<const Row*>(); }

void RowFilter::setQuery(const QString& typed) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 10, 0)
    beginFilterChange();
    m_query = searchQuery(typed.toStdString());
    endFilterChange(Direction::Rows);
#else
    m_query = searchQuery(typed.toStdString());
    invalidateRowsFilter();
#endif
}

void RowFilter::setShowsOtherEras(bool shows) {
    m_showsOtherEras = shows;
    invalidate();
}

bool RowFilter::lessThan(const QModelIndex& left, const QModelIndex& right) const {
    const auto column = static_cast<std::size_t>(left.column());
    const TableCell& first = rowAt(left).cells.at(column);
    const TableCell& second = rowAt(right).cells.at(column);
    return first.value || second.value ? first.value < second.value : sortsBefore(first.text, second.text);
}

bool RowFilter::filterAcceptsRow(int row, const QModelIndex& parent) const {
    const Row& shown = rowAt(sourceModel()->index(row, 0, parent));
    return (m_showsOtherEras || !shown.isOfOtherEra) && matches(shown);
}

} // namespace heldenhaus
