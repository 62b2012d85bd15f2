#pragma once

#include "ui/kit/charts/chart_axes.h"

#include <QWidget>

namespace heldenhaus {

struct ChartPoint {
    QString label;
    QPointF value;
    bool isMarked = false;
    bool isHollow = false;
};

/// Labelled points over two axes that start at zero. A label that has no room shows on hover.
class ScatterChart : public QWidget {
public:
    ScatterChart(QString horizontal, QString vertical);
    void setPoints(std::vector<ChartPoint> points);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    [[nodiscard]] ChartAxes axes() const {
        return {.area = QRectF(rect()).adjusted(44, 24, -16, -36), .reach = m_reach};
    }
    [[nodiscard]] QPointF placeOf(QPointF value) const { return axes().placeOf(value); }

    QString m_horizontal;
    QString m_vertical;
    std::vector<ChartPoint> m_points;
    QPointF m_reach{1, 1};
};

} // namespace heldenhaus
