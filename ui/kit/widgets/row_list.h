#pragma once

#include "ui/kit/widgets/row_delegate.h"
#include "ui/kit/widgets/row_model.h"

#include <QListView>

class QCheckBox;
class QLineEdit;
class QPushButton;

namespace heldenhaus {

/// A view with its model and search. Its signals are queued, so a slot may ask questions or change the rows.
class RowList : public QListView {
    Q_OBJECT

public:
    RowList(const QString& accessibleName, RowShape shape, QWidget* parent = nullptr);

    void setRows(Rows rows);
    /// Shown while there are no rows.
    void setPlaceholder(const QString& text);
    /// A field that filters this list. Down moves into the list, and Enter chooses the current row.
    [[nodiscard]] QLineEdit* makeSearchField();

    /// A tick that brings in the rows of other eras. It shows only while there are any.
    [[nodiscard]] QCheckBox* makeEraSwitch();
    /// The buttons that `chosen` and `removalAsked` press.
    void linkButtons(const QPushButton* choose, const QPushButton* remove) const;

    /// For a list in which several can be selected.
    [[nodiscard]] QStringList selectedIds() const;
    /// Empty if no row is selected.
    [[nodiscard]] QString currentId() const;
    /// Clears a search that hides the row, and brings in its era. False if there is no such row.
    bool selectId(const QString& id);
    void selectFirstIfNone();
    [[nodiscard]] QModelIndex indexOf(const QString& id) const;

signals:
    void currentIdChanged();
    /// By double click or Enter.
    void chosen(const QString& id);
    void removalAsked(const QString& id);
    void stepped(const QString& id, int direction);

protected:
    [[nodiscard]] QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& index,
                                                                       const QEvent* event) const override;
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    void search(const QString& typed);
    void showEraSwitch();
    [[nodiscard]] QString textWhileEmpty() const;
    void emitLater(void (RowList::*signal)(const QString&));

    RowModel* m_model;
    RowFilter* m_filter;
    QLineEdit* m_searchField = nullptr;
    QCheckBox* m_eraSwitch = nullptr;
    QString m_placeholder;
    bool m_isChangingRows = false;
};

/// Selects and focuses the row in the first visible list below `page` that has it.
void selectRowIn(const QWidget& page, const QString& id);

} // namespace heldenhaus
