#include "ui/kit/widgets/paper_view.h"

#include "ui/kit/widgets/controls.h"

#include <QPaintEvent>
#include <QPainter>

namespace heldenhaus {

PaperView::PaperView() {
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setAccessibleName(Tr::tr("Preview"));
}

void PaperView::setPages(PaperPages pages) {
    m_pages = std::move(pages);
    updateGeometry();
    update();
}

int PaperView::heightForWidth(int width) const {
    return m_pages.empty() ? 0 : qRound(placeOf(m_pages.size(), width).top());
}

QWidget* PaperView::scrollable() {
    QWidget* area = scrolling(this);
    area->setFocusPolicy(Qt::StrongFocus);
    area->setAccessibleName(accessibleName());
    return area;
}

void PaperView::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    for (std::size_t index = 0; index < m_pages.size(); ++index) {
        if (const QRectF place = placeOf(index, width()); place.intersects(event->rect())) {
            painter.resetTransform();
            painter.setPen(colours().border);
            painter.setBrush(Qt::white);
            painter.drawRect(place);
            painter.translate(place.topLeft());
            const qreal scale = place.width() / m_pages[index].size.width();
            painter.scale(scale, scale);
            m_pages[index].paint(painter);
        }
    }
}

QRectF PaperView::placeOf(std::size_t index, int width) const {
    constexpr qreal gap = 8;
    constexpr qreal largestScale = 1.4;
    const QSizeF size = m_pages.front().size * std::min(largestScale, (width - gap) / m_pages.front().size.width());
    return {QPointF((width - size.width()) / 2, 1 + (static_cast<qreal>(index) * (size.height() + gap))), size};
}

} // namespace heldenhaus
