#include "ui/kit/charts/share_charts.h"

#include "ui/wording/numbers.h"

#include <QPainter>
#include <QPainterPath>

namespace heldenhaus {

ShareBar::ShareBar(const QString& name) {
    setAccessibleName(name);
    setFixedHeight(fontMetrics().height() + 20);
}

void ShareBar::setParts(std::vector<Part> parts) {
    m_parts = std::move(parts);
    setAccessibleDescription(joinedWords(m_parts, &Part::label));
    update();
}

void ShareBar::paintEvent(QPaintEvent* /*event*/) {
    constexpr qreal barHeight = 16;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(uiFont(0.93, QFont::DemiBold));
    for (const Part& part : m_parts) {
        const Qt::Alignment atAnEnd = &part == &m_parts.front() ? Qt::AlignLeft : Qt::AlignRight;
        painter.setPen(colours().of(part.tone));
        painter.drawText(
            rect(),
            static_cast<int>(Qt::AlignBottom |
                             (&part == &m_parts.front() || &part == &m_parts.back() ? atAnEnd : Qt::AlignHCenter)),
            part.label);
    }
    QPainterPath outline;
    outline.addRoundedRect(QRectF(0, 0, width(), barHeight), 4, 4);
    painter.setClipPath(outline);
    for (qreal left = 0; const Part& part : m_parts) {
        painter.fillRect(QRectF(left, 0, width() - left, barHeight), colours().of(part.tone));
        left += width() * part.share;
    }
}

Histogram::Histogram(const QString& name) {
    setAccessibleName(name);
    setMinimumWidth(120);
    setFixedHeight(fontMetrics().height() * 5);
}

void Histogram::setCounts(std::vector<int> counts) {
    constexpr std::size_t leastShown = 10;
    constexpr int tooSmallToSee = 100;
    m_counts = std::move(counts);
    const int highest = m_counts.empty() ? 0 : std::ranges::max(m_counts);
    while (m_counts.size() > leastShown && m_counts.back() <= highest / tooSmallToSee) {
        m_counts.pop_back();
    }
    update();
}

void Histogram::paintEvent(QPaintEvent* /*event*/) {
    if (m_counts.empty()) {
        return;
    }
    QPainter painter(this);
    painter.setFont(uiFont(0.82));
    painter.setPen(colours().muted);
    const qreal floor = height() - painter.fontMetrics().height();
    const qreal step = width() / static_cast<qreal>(m_counts.size());
    const int highest = std::max(1, std::ranges::max(m_counts));
    const int labelEvery = step < 18 ? 5 : 1;
    for (int place = 0; const int count : m_counts) {
        const qreal left = step * place++;
        const qreal top = (floor - 1) * (1 - (static_cast<qreal>(count) / highest));
        painter.fillRect(QRectF(left, top, step - 2, floor - top), colours().accent);
        if (place % labelEvery == 0) {
            painter.drawText(QRectF(left - 10, floor, step + 18, height() - floor).intersected(rect()), Qt::AlignCenter,
                             number(place));
        }
    }
}

} // namespace heldenhaus
