#pragma once

#include "ui/kit/style/theme.h"

#include <QWidget>

namespace heldenhaus {

/// A label and a value over a bar.
class Meter : public QWidget {
public:
    explicit Meter(const QString& label);

    void setValue(double share, const QString& text, Tone tone = Tone::Accent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double m_share = 0;
    Tone m_tone = Tone::Accent;
};

} // namespace heldenhaus
