#include "ui/kit/widgets/wrapping_label.h"

#include "ui/kit/style/cached_painting.h"

#include <QResizeEvent>

namespace heldenhaus {

namespace {

/// They stand for a width in the cache, where no width is negative.
constexpr int bestWidth = -1;
constexpr int leastWidth = -2;

} // namespace

WrappingLabel::WrappingLabel(const QString& text) : QLabel(text) {
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
}

bool WrappingLabel::dependsOnTextAlone() const {
    ensurePolished();
    return wordWrap() && !text().isEmpty() && textFormat() == Qt::PlainText && buddy() == nullptr &&
           textInteractionFlags() == Qt::LinksAccessibleByMouse && contentsMargins().isNull() && margin() == 0 &&
           indent() < 0 && minimumSize().isNull() && maximumWidth() == QWIDGETSIZE_MAX;
}

QSize WrappingLabel::sizeHint() const {
    const auto measure = [this] { return QLabel::sizeHint(); };
    return dependsOnTextAlone() ? rememberedSize(text(), font(), bestWidth, measure) : measure();
}

QSize WrappingLabel::minimumSizeHint() const {
    const auto measure = [this] { return QLabel::minimumSizeHint(); };
    return dependsOnTextAlone() ? rememberedSize(text(), font(), leastWidth, measure) : measure();
}

int WrappingLabel::heightForWidth(int width) const {
    const auto measure = [this, width] { return QSize(width, QLabel::heightForWidth(width)); };
    return (width >= 0 && dependsOnTextAlone() ? rememberedSize(text(), font(), width, measure) : measure()).height();
}

void LongLabel::resizeEvent(QResizeEvent* event) {
    WrappingLabel::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) {
        updateGeometry();
    }
}

} // namespace heldenhaus
