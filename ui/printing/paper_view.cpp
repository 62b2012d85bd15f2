#include "ui/printing/paper_view.h"

#include "ui/kit/widgets/controls.h"

#include <QPaintEvent>
#include <QPainter>
#include <QWheelEvent>

#include <cmath>

namespace heldenhaus {

namespace {

constexpr qreal pageGap = 8;

}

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
    return m_pages.empty() ? 0 : qRound(placeOf(m_pages.size() - 1, width).bottom() + pageGap);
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
    const QSizeF first = m_pages.front().size;
    constexpr qreal largestScale = 1.4;
    const QSizeF size =
        first * (m_pageWidth.value_or(std::min(first.width() * largestScale, width - pageGap)) / first.width());
    // Only pages that were made small on purpose stand side by side.
    const auto across =
        m_pageWidth
            ? std::clamp<std::size_t>(static_cast<std::size_t>(width / (size.width() + pageGap)), 1, m_pages.size())
            : 1;
    const std::size_t row = index / across;
    const qreal left = (width + pageGap - (static_cast<qreal>(across) * (size.width() + pageGap))) / 2;
    return {QPointF(left + (static_cast<qreal>(index % across) * (size.width() + pageGap)),
                    1 + (static_cast<qreal>(row) * (size.height() + pageGap))),
            size};
}

void PaperView::zoom(int steps) {
    if (steps == 0 || m_pages.empty()) {
        m_pageWidth.reset();
    } else {
        m_pageWidth = std::clamp(placeOf(0, width()).width() * std::pow(1.25, steps), 200.0, 2400.0);
    }
    setMinimumWidth(m_pageWidth ? qRound(*m_pageWidth + pageGap) : 0);
    updateGeometry();
    update();
}

void PaperView::wheelEvent(QWheelEvent* event) {
    event->setAccepted(event->modifiers().testFlag(Qt::ControlModifier) && event->angleDelta().y() != 0);
    if (event->isAccepted()) {
        zoom(event->angleDelta().y() > 0 ? 1 : -1);
    }
}

} // namespace heldenhaus
