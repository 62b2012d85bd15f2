#pragma once

#include "ui/kit/charts/chart_axes.h"
#include "ui/kit/style/theme.h"

#include <QWidget>

namespace heldenhaus {

struct ChartLine {
    QString label;
    Tone tone = Tone::Accent;
    /// One for each month.
    std::vector<double> values;
};

struct MonthLines {
    QStringList months;
    /// From this month on, the lines are a forecast.
    int firstForecast = 0;
    std::vector<ChartLine> lines;
    /// Without it, the axis fits the values.
    std::optional<double> top;
};

/// Lines over months: solid for the past, dashed for the forecast. Hovering shows a month's values.
class MonthChart : public QWidget {
public:
    explicit MonthChart(const QString& name);

    void setLines(MonthLines lines);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    [[nodiscard]] ChartAxes axes() const;
    [[nodiscard]] QString valuesIn(int month) const;

    MonthLines m_data;
};

} // namespace heldenhaus
