#pragma once

#include <QLabel>

namespace heldenhaus {

/// Muted plain text of many lines. It is wrapped once for the width that it gets, where a label tries several.
class LongLabel : public QLabel {
public:
    LongLabel() {
        setTextFormat(Qt::PlainText);
        setWordWrap(true);
        setProperty("muted", true);
    }

    [[nodiscard]] QSize sizeHint() const override { return {1, fontMetrics().height()}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

    [[nodiscard]] int heightForWidth(int width) const override {
        if (Wrapping asked{text(), font(), width}; asked != m_wrapped) {
            m_wrapped = std::move(asked);
            m_height = QLabel::heightForWidth(width);
        }
        return m_height;
    }

private:
    using Wrapping = std::tuple<QString, QFont, int>;

    mutable Wrapping m_wrapped;
    mutable int m_height = 0;
};

} // namespace heldenhaus
