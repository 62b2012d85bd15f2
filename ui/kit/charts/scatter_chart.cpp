#include "ui/kit/charts/scatter_chart.h"

#include "ui/kit/style/theme.h"
#include "ui/wording/campaign/town_words.h"
#include "ui/wording/character/explanation.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace heldenhaus {

ScatterChart::ScatterChart(QString horizontal, QString vertical)
    : m_horizontal(std::move(horizontal)), m_vertical(std::move(vertical)) {
    setAccessibleName(m_vertical + " / " + m_horizontal);
    setMinimumSize(240, 190);
}

void ScatterChart::setPoints(std::vector<ChartPoint> points) {
    m_points = std::move(points);
    std::ranges::stable_partition(m_points, &ChartPoint::isMarked);
    QPointF highest;
    for (const ChartPoint& point : m_points) {
        highest = {std::max(highest.x(), point.value.x()), std::max(highest.y(), point.value.y())};
    }
    m_reach = {roundReach(highest.x()), roundReach(highest.y())};
    update();
}

void ScatterChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setFont(uiFont(0.85));
    axes().paint(painter, [](double value) { return decimalText(value); });
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignTop, m_vertical);
    painter.drawText(rect(), Qt::AlignRight | Qt::AlignBottom, m_horizontal);
    painter.setRenderHint(QPainter::Antialiasing);
    QRegion used;
    for (const ChartPoint& point : m_points) {
        const QColor colour = point.isMarked ? colours().warning : colours().accent;
        painter.setPen(QPen(colour, 1.5));
        painter.setBrush(point.isHollow ? colours().surface : colour);
        painter.drawEllipse(placeOf(point.value), 4, 4);
        used += QRect(placeOf(point.value).toPoint() - QPoint(4, 4), QSize(8, 8));
    }
    painter.setPen(colours().text);
    for (const ChartPoint& point : m_points) {
        const QSize size = painter.fontMetrics().size(Qt::TextSingleLine, point.label);
        for (const QPoint shift : {QPoint(8, -size.height() / 2), QPoint(-8 - size.width(), -size.height() / 2),
                                   QPoint(0, -5 - size.height()), QPoint(0, 5)}) {
            if (const QRect box(placeOf(point.value).toPoint() + shift, size);
                rect().contains(box) && box.left() > axes().area.left() && !used.intersects(box)) {
                painter.drawText(box, Qt::TextSingleLine, point.label);
                used += box;
                break;
            }
        }
    }
}

bool ScatterChart::event(QEvent* event) {
    const auto* help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent*>(event) : nullptr;
    if (help == nullptr) {
        return QWidget::event(event);
    }
    QStringList near;
    for (const ChartPoint& point : m_points) {
        if ((placeOf(point.value) - help->pos()).manhattanLength() < 12) {
            near << point.label + ": " +
                        joined({m_vertical + u' ' + decimalText(point.value.y(), 0),
                                m_horizontal + u' ' + decimalText(point.value.x(), 1)});
        }
    }
    QToolTip::showText(help->globalPos(), plainToolTip(near.mid(0, 10).join(u'\n')), this);
    return true;
}

} // namespace heldenhaus
