#include "ui/kit/widgets/row_table.h"

#include <QHeaderView>

namespace heldenhaus {

RowTable::RowTable(const QString& accessibleName, const QStringList& headers)
    : m_model(new RowModel(this)), m_filter(new RowFilter(this)) {
    setAccessibleName(accessibleName);
    m_model->setHeaders(headers);
    m_filter->setSourceModel(m_model);
    QTreeView::setModel(m_filter);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    header()->setSortIndicator(-1, Qt::AscendingOrder);
    header()->setSectionsMovable(false);
    header()->setResizeContentsPrecision(60);
    setSortingEnabled(true);
}

void RowTable::setRows(Rows rows) {
    m_model->setRows(std::move(rows));
    constexpr int widest = 260;
    for (int column = 0; column + 1 < m_model->columnCount(); ++column) {
        const QString title = m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        setColumnWidth(column, std::min(widest, std::max(sizeHintForColumn(column),
                                                         header()->fontMetrics().horizontalAdvance(title) + 22)));
    }
}

QString RowTable::currentId() const {
    const QModelIndexList selected = selectedIndexes();
    return selected.isEmpty() ? QString() : rowAt(selected.front()).id;
}

void RowTable::selectId(const QString& id) {
    const auto found = std::ranges::find(m_model->rows(), id, &Row::id);
    const QModelIndex index =
        m_filter->mapFromSource(m_model->index(static_cast<int>(found - m_model->rows().begin())));
    if (index.isValid()) {
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }
}

void RowTable::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTreeView::selectionChanged(selected, deselected);
    QMetaObject::invokeMethod(this, &RowTable::currentIdChanged, Qt::QueuedConnection);
}

} // namespace heldenhaus
