#include "tests/ui/support/clipping.h"

#include <QAbstractButton>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>

namespace heldenhaus::tests {

namespace {

/// Empty if all of it shows.
QString whatIsClipped(const QWidget& widget) {
    if (const auto* button = qobject_cast<const QAbstractButton*>(&widget)) {
        return button->width() < button->sizeHint().width() || button->height() < button->sizeHint().height()
                   ? button->text()
                   : QString();
    }
    if (const auto* label = qobject_cast<const QLabel*>(&widget)) {
        const bool fits = label->wordWrap() ? label->heightForWidth(label->width()) <= label->height()
                                            : label->fontMetrics().size(0, label->text()).width() <= label->width();
        return fits ? QString() : label->text();
    }
    if (const auto* bar = qobject_cast<const QTabBar*>(&widget)) {
        return bar->width() < bar->sizeHint().width() ? "the tabs from " + bar->tabText(bar->currentIndex())
                                                      : QString();
    }
    // A drawing, such as the family tree, may be wider than its place.
    const auto* area = qobject_cast<const QScrollArea*>(&widget);
    return area != nullptr && area->widget()->layout() != nullptr && area->horizontalScrollBar()->maximum() > 0
               ? QString("what scrolls sideways")
               : QString();
}

} // namespace

QStringList clippedIn(const QWidget& window) {
    QStringList clipped;
    for (const QWidget* each : window.findChildren<QWidget*>()) {
        if (each->isVisible() && each->window() == &window) {
            clipped << whatIsClipped(*each);
        }
    }
    clipped.removeAll(QString());
    return clipped;
}

} // namespace heldenhaus::tests
