#pragma once

#include "ui/kit/style/theme.h"

#include <QWidget>

namespace heldenhaus {

/// A number over its label. It explains itself on hover, and on Space or Enter.
class StatTile : public QWidget {
public:
    explicit StatTile(const QString& label, QWidget* parent = nullptr);

    void setValue(const QString& value, const QString& explanation, Tone tone = Tone::Normal);
    [[nodiscard]] const QString& value() const { return m_value; }
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString m_value;
    Tone m_tone = Tone::Normal;
};

} // namespace heldenhaus
