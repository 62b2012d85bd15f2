#pragma once

#include <QStyledItemDelegate>

namespace heldenhaus {

/// Two lines of equal height suit long lists; wrapped rows show all their text.
enum class RowShape : std::uint8_t { TwoLines, Wrapped, Stepper, StepperCard };

class RowDelegate : public QStyledItemDelegate {
public:
    RowDelegate(RowShape shape, QAbstractItemView* view);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    RowShape m_shape;
    QAbstractItemView* m_view;
};

/// The highlight behind a row that is selected or under the pointer.
void paintRowBackground(QPainter& painter, const QStyleOptionViewItem& option);
/// One line of plain text, shortened to fit.
void drawElided(QPainter& painter, const QRect& box, const QString& text, const QFont& font, const QColor& colour,
                Qt::Alignment alignment = Qt::AlignLeft);

} // namespace heldenhaus
