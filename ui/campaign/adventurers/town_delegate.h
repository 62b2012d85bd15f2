#pragma once

#include <QStyledItemDelegate>

namespace heldenhaus {

/// Draws the rows of a list as the places of a town, side by side along a street.
/// A row's first cell holds the building's condition and kind, or no value for an open place. The others are its
/// people.
class TownDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace heldenhaus
