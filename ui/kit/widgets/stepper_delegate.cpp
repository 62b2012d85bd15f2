#include "ui/kit/widgets/stepper_delegate.h"

#include "ui/kit/widgets/row_model.h"
#include "ui/output/print/shapes.h"

#include <QAbstractItemView>
#include <QMouseEvent>
#include <QPainter>

namespace heldenhaus {
namespace {

constexpr int stepButtonSide = 22;

int lineHeight() { return QFontMetrics(uiFont()).height(); }

void paintStepButton(QPainter& painter, const QRect& box, Icon sign, bool isEnabled) {
    if (isEnabled) {
        painter.setPen(colours().border);
        painter.setBrush(colours().window);
        painter.drawEllipse(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5));
    }
    icon(sign, Tone::Accent)
        .paint(&painter, box.adjusted(3, 3, -3, -3), Qt::AlignCenter, isEnabled ? QIcon::Normal : QIcon::Disabled);
}

void paintStepperDie(QPainter& painter, const QRect& box, Die die) {
    const Colours& colour = colours();
    paintDie(painter, box, die,
             die.isTrained() ? DieColours{colour.accent, colour.accent, colour.onAccent}
                             : DieColours{colour.border, Qt::transparent, colour.muted},
             uiFont());
}

void paintModifier(QPainter& painter, const QRect& die, const QString& modifier, Tone tone) {
    const QFont font = uiFont(0.8, QFont::Bold);
    const QFontMetrics metrics(font);
    QRect badge(0, 0, metrics.horizontalAdvance(modifier) + 4, metrics.capHeight() + 5);
    badge.moveTopRight(die.topRight() + QPoint(6, -1));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours().surface);
    painter.drawRoundedRect(badge, 4, 4);
    painter.setFont(font);
    painter.setPen(colours().of(tone));
    painter.drawText(badge, Qt::AlignCenter | Qt::TextDontClip, modifier);
}

} // namespace

StepperDelegate::StepperDelegate(RowShape shape, QAbstractItemView* view)
    : QStyledItemDelegate(view), m_isCard(shape == RowShape::StepperCard), m_view(view) {}

StepperDelegate::Parts StepperDelegate::partsIn(const QRect& cell) const {
    const QRect inner = cell.adjusted(9, m_isCard ? 5 : 1, -7, m_isCard ? -5 : -1);
    const int side = m_isCard ? 44 : 30;
    const int reach = ((side + stepButtonSide) / 2) + 6;
    const QPoint middle(m_isCard ? inner.center().x() : inner.right() - reach - (stepButtonSide / 2),
                        inner.center().y());
    const auto around = [&](int offset, int size) {
        return QRect(middle + QPoint(offset - (size / 2), 1 - (size / 2)), QSize(size, size));
    };
    Parts parts{
        .lower = around(-reach, stepButtonSide), .die = around(0, side), .raise = around(reach, stepButtonSide)};
    const int width = m_isCard ? inner.width() : parts.lower.left() - inner.left();
    parts.title = {inner.left(), inner.top(), width, lineHeight()};
    parts.detail = {inner.left(), inner.bottom() + 1 - lineHeight(), width, lineHeight()};
    return parts;
}

void StepperDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Row& row = rowAt(index);
    const Stepper stepper = row.stepper.value_or(Stepper());
    const Parts parts = partsIn(option.rect);
    const Colours& colour = colours();
    const bool isTrained = stepper.die.isTrained();
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (m_isCard) {
        painter->setPen(colour.border);
        painter->setBrush(colour.surface);
        painter->drawRoundedRect(QRectF(option.rect).adjusted(2.5, 1.5, -2.5, -0.5), 5, 5);
    }
    paintRowBackground(*painter, option);
    const Qt::Alignment alignment = m_isCard ? Qt::AlignHCenter : Qt::AlignLeft;
    drawElided(*painter, parts.title, row.title, uiFont(1, isTrained ? QFont::DemiBold : QFont::Normal), colour.text,
               alignment);
    drawElided(*painter, parts.detail, row.detail, uiFont(0.85), colour.of(row.detailTone), alignment);
    if (!row.tag.isEmpty()) {
        // A card has room for the mark in its corner; a line after its title.
        const int after = m_isCard ? 0 : QFontMetrics(uiFont(1, QFont::DemiBold)).horizontalAdvance(row.title) + 5;
        drawElided(*painter, parts.title.adjusted(std::min(after, parts.title.width() - 12), 0, 0, 0), row.tag,
                   uiFont(0.85, QFont::Bold), colour.accent, m_isCard ? Qt::AlignRight : Qt::AlignLeft);
    }
    paintStepButton(*painter, parts.lower, Icon::Minus, stepper.canLower);
    paintStepButton(*painter, parts.raise, Icon::Plus, stepper.canRaise);
    paintStepperDie(*painter, parts.die, stepper.die);
    if (!stepper.modifier.isEmpty()) {
        paintModifier(*painter, parts.die, stepper.modifier, isTrained ? Tone::Normal : Tone::Muted);
    }
    painter->restore();
}

QSize StepperDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const {
    // Room for a scroll bar is always left, or its coming would change the number of columns.
    const int width = m_view->maximumViewportSize().width() -
                      (m_isCard ? 2 : m_view->style()->pixelMetric(QStyle::PM_ScrollBarExtent) + 8);
    const int columns =
        m_isCard ? m_view->model()->rowCount() : width / ((QFontMetrics(uiFont()).averageCharWidth() * 22) + 108);
    return {width / std::max(1, columns), m_isCard ? (2 * lineHeight()) + 58 : std::max(36, (2 * lineHeight()) + 1)};
}

bool StepperDelegate::editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                                  const QModelIndex& index) {
    // The second press of a double click is one more step.
    const auto* click = dynamic_cast<QMouseEvent*>(event);
    if (click == nullptr || click->button() != Qt::LeftButton ||
        (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick)) {
        return false;
    }
    const Parts parts = partsIn(option.rect);
    const auto hits = [&](const QRect& button) {
        return button.adjusted(-3, -4, 3, 4).contains(click->position().toPoint());
    };
    if (!hits(parts.lower) && !hits(parts.raise)) {
        return false;
    }
    m_view->setCurrentIndex(index);
    return model->setData(index, hits(parts.raise) ? 1 : -1, RowModel::stepRole);
}

} // namespace heldenhaus
