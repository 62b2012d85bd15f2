#pragma once

#include "ui/kit/widgets/row_model.h"

#include <QTreeView>

namespace heldenhaus {

/// Shows the `cells` of rows as a table that sorts by any column.
class RowTable : public QTreeView {
    Q_OBJECT

public:
    RowTable(const QString& accessibleName, const QStringList& headers);

    void setRows(Rows rows);
    void setQuery(const QString& typed) { m_filter->setQuery(typed); }
    /// Empty if no row is selected.
    [[nodiscard]] QString currentId() const;
    void selectId(const QString& id);

signals:
    void currentIdChanged();

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    RowModel* m_model;
    RowFilter* m_filter;
};

} // namespace heldenhaus
