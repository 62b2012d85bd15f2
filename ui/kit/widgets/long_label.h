#pragma once

#include <QLabel>
#include <QResizeEvent>

namespace heldenhaus {

/// For many lines of plain text in a scroll area. It is wrapped only for the width that it has.
class LongLabel : public QLabel {
public:
    LongLabel() {
        setTextFormat(Qt::PlainText);
        setWordWrap(true);
    }

    [[nodiscard]] QSize sizeHint() const override { return {1, heightForWidth(width())}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }
    [[nodiscard]] bool hasHeightForWidth() const override { return false; }

protected:
    void resizeEvent(QResizeEvent* event) override {
        QLabel::resizeEvent(event);
        if (event->size().width() != event->oldSize().width()) {
            updateGeometry();
        }
    }
};

} // namespace heldenhaus
