#pragma once

#include "ui/kit/widgets/row_delegate.h"

namespace heldenhaus {

/// Draws a trait with its die between two buttons, and turns clicks on them into `RowModel::stepRole`.
class StepperDelegate : public QStyledItemDelegate {
public:
    StepperDelegate(RowShape shape, QAbstractItemView* view);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

    struct Parts {
        QRect title;
        QRect detail;
        QRect lower;
        QRect die;
        QRect raise;
    };
    [[nodiscard]] Parts partsIn(const QRect& cell) const;

protected:
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override;

private:
    bool m_isCard;
    QAbstractItemView* m_view;
};

} // namespace heldenhaus
