#include "ui/kit/charts/month_chart.h"

#include "ui/wording/campaign/town_words.h"
#include "ui/wording/character/explanation.h"

#include <QHelpEvent>
#include <QToolTip>

namespace heldenhaus {

MonthChart::MonthChart(const QString& name) {
    setAccessibleName(name);
    setMinimumSize(300, 100);
}

void MonthChart::setLines(MonthLines lines) {
    m_data = std::move(lines);
    setAccessibleDescription(valuesIn(static_cast<int>(m_data.months.size()) - 1));
    update();
}

ChartAxes MonthChart::axes() const {
    double highest = 0;
    for (const ChartLine& line : m_data.lines) {
        highest = std::max(highest, std::ranges::max(line.values));
    }
    const double top = m_data.top.value_or(roundReach(highest));
    // Whole months between the grid lines.
    const double months =
        std::ceil(std::max<double>(1, static_cast<double>(m_data.months.size() - 1)) / ChartAxes::gridLines) *
        ChartAxes::gridLines;
    const int left = std::max(48, QFontMetrics(uiFont(0.85)).horizontalAdvance(decimalText(top)) + 10);
    return {.area = QRectF(rect()).adjusted(left, 26, -22, -20), .reach = {months, top}};
}

void MonthChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setFont(uiFont(0.85));
    const ChartAxes grid = axes();
    QRectF future = grid.area;
    future.setLeft(grid.placeOf({std::max(0.0, m_data.firstForecast - 1.0), 0}).x());
    QColor shade = colours().border;
    shade.setAlpha(70);
    painter.fillRect(future, shade);
    grid.paint(painter, [&](double month) { return m_data.months.value(qRound(month)); });
    painter.drawText(QRectF(0, 2, future.right(), 18), Qt::AlignRight, Tr::tr("Dashed: forecast"));
    painter.setRenderHint(QPainter::Antialiasing);
    qreal legend = grid.area.left();
    for (const ChartLine& line : m_data.lines) {
        QPolygonF points;
        for (const double value : line.values) {
            points << grid.placeOf({static_cast<double>(points.size()), value});
        }
        const QColor colour = colours().of(line.tone);
        painter.setPen(QPen(colour, 2));
        painter.drawPolyline(QPolygonF(points.mid(0, m_data.firstForecast)));
        painter.drawLine(QLineF(legend, 10, legend + 12, 10));
        painter.setPen(QPen(colour, 2, Qt::DashLine));
        painter.drawPolyline(QPolygonF(points.mid(std::max(0, m_data.firstForecast - 1))));
        painter.setPen(colours().text);
        painter.drawText(QRectF(legend + 16, 0, width(), 20), Qt::AlignVCenter, line.label);
        legend += painter.fontMetrics().horizontalAdvance(line.label) + 28;
    }
}

QString MonthChart::valuesIn(int month) const {
    if (month < 0 || month >= m_data.months.size()) {
        return {};
    }
    QStringList lines{m_data.months[month]};
    for (const ChartLine& line : m_data.lines) {
        lines << line.label + ": " + decimalText(line.values.at(static_cast<std::size_t>(month)));
    }
    return lines.join(u'\n');
}

bool MonthChart::event(QEvent* event) {
    const auto* help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent*>(event) : nullptr;
    if (help == nullptr) {
        return QWidget::event(event);
    }
    const ChartAxes grid = axes();
    const int month = qRound((help->x() - grid.area.left()) / grid.area.width() * grid.reach.x());
    QToolTip::showText(help->globalPos(), plainToolTip(valuesIn(month)), this);
    return true;
}

} // namespace heldenhaus
