#pragma once

#include "ui/kit/style/theme.h"

#include <QWidget>

namespace heldenhaus {

/// A count on a scale, with the range in which it should lie.
class RangeGauge : public QWidget {
public:
    explicit RangeGauge(const QString& name);

    void setValue(int value, int least, int most, Tone tone);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int m_value = 0;
    int m_least = 0;
    int m_most = 0;
    Tone m_tone = Tone::Good;
};

} // namespace heldenhaus
