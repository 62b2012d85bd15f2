#include "ui/kit/widgets/row_delegate.h"

#include "ui/kit/widgets/row_model.h"

#include <QAbstractItemView>
#include <QPainter>

namespace heldenhaus {
namespace {

constexpr QMargins rowPadding(9, 4, 9, 5);
constexpr int rowIconSide = 16;

QFont titleFont(const Row& row) { return row.isHeading ? headingFont(1) : uiFont(1, QFont::DemiBold); }
QFont detailFont() { return uiFont(0.93); }

struct RowParts {
    QRect title;
    QRect tag;
    QRect detail;
};

RowParts partsOf(const Row& row, const QRect& bounds, RowShape shape) {
    const QRect inner =
        bounds.marginsRemoved(rowPadding).adjusted(row.icon ? rowIconSide + 7 : 0, row.isHeading ? 5 : 0, 0, 0);
    const auto heightOf = [&](const QFont& font, const QString& text, int width) {
        if (shape == RowShape::TwoLines) {
            return QFontMetrics(font).height();
        }
        return text.isEmpty() ? 0 : QFontMetrics(font).boundingRect(0, 0, width, 0, Qt::TextWordWrap, text).height();
    };
    const int tagWidth =
        row.tag.isEmpty() ? 0 : std::min(QFontMetrics(detailFont()).horizontalAdvance(row.tag) + 8, inner.width() / 2);
    const QRect title(inner.topLeft(),
                      QSize(inner.width() - tagWidth, heightOf(titleFont(row), row.title, inner.width() - tagWidth)));
    return {
        .title = title,
        .tag = {title.right() + 1, inner.top(), tagWidth, QFontMetrics(titleFont(row)).height()},
        .detail = {inner.left(), title.bottom() + 1, inner.width(), heightOf(detailFont(), row.detail, inner.width())}};
}

} // namespace

void paintRowBackground(QPainter& painter, const QStyleOptionViewItem& option) {
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
    if (isSelected || hasFocus || option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled)) {
        QColor fill = colours().selection;
        fill.setAlphaF(isSelected ? 1 : 0.45F);
        painter.setPen(hasFocus ? QPen(colours().accent) : QPen(Qt::NoPen));
        painter.setBrush(fill);
        painter.drawRoundedRect(QRectF(option.rect).adjusted(2.5, 1.5, -2.5, -0.5), 5, 5);
    }
}

void drawElided(QPainter& painter, const QRect& box, const QString& text, const QFont& font, const QColor& colour,
                Qt::Alignment alignment) {
    if (text.isEmpty()) {
        return;
    }
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(box, static_cast<int>((alignment | Qt::AlignVCenter).toInt()) | Qt::TextDontClip,
                     QFontMetrics(font).elidedText(QString(text).replace(u'\n', u' '), Qt::ElideRight, box.width()));
}

RowDelegate::RowDelegate(RowShape shape, QAbstractItemView* view)
    : QStyledItemDelegate(view), m_shape(shape), m_view(view) {}

void RowDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Row& row = rowAt(index);
    const RowParts parts = partsOf(row, option.rect, m_shape);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    paintRowBackground(*painter, option);
    if (row.icon) {
        icon(*row.icon, row.iconTone)
            .paint(painter, {option.rect.left() + rowPadding.left(), parts.tag.top() + 1, rowIconSide, rowIconSide});
    }
    const auto draw = [&](const QRect& box, const QString& text, const QFont& font, Tone tone) {
        if (m_shape == RowShape::TwoLines) {
            drawElided(*painter, box, text, font, colours().of(tone));
        } else {
            painter->setFont(font);
            painter->setPen(colours().of(tone));
            painter->drawText(box, Qt::TextWordWrap, text);
        }
    };
    draw(parts.title, row.title, titleFont(row), row.isHeading ? Tone::Accent : row.titleTone);
    QRect detail = parts.detail;
    if (!row.note.isEmpty()) {
        const int room = row.detail.isEmpty() ? detail.width() : detail.width() * 3 / 5;
        const int width = std::min(QFontMetrics(detailFont()).horizontalAdvance(row.note) + 10, room);
        draw({detail.topLeft(), QSize(width, detail.height())}, row.note, detailFont(), row.noteTone);
        detail.setLeft(detail.left() + width);
    }
    draw(detail, row.detail, detailFont(), row.detailTone);
    drawElided(*painter, parts.tag, row.tag, detailFont(), colours().muted, Qt::AlignRight);
    painter->restore();
}

QSize RowDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const {
    const int width = m_view->viewport()->width();
    const QRect detail = partsOf(rowAt(index), {0, 0, width, 100}, m_shape).detail;
    // A list stretches its rows to its width by itself.
    return {1, detail.top() + detail.height() + rowPadding.bottom()};
}

} // namespace heldenhaus
