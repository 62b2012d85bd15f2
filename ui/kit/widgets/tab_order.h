#pragma once

#include <QWidget>

namespace heldenhaus {

/// Whether the Tab key stops at the widget itself.
inline bool isTabStop(const QWidget& widget) {
    return (widget.focusPolicy() & Qt::TabFocus) != 0 && widget.focusProxy() == nullptr;
}

/// Gives the focus to the first control of `page` that can take it, going through the Tab order from `start`.
inline void focusFirstIn(const QWidget& page, const QWidget& start) {
    for (QWidget* each = start.nextInFocusChain(); each != &start; each = each->nextInFocusChain()) {
        if (page.isAncestorOf(each) && isTabStop(*each) && each->isEnabled() && each->isVisibleTo(&page)) {
            each->setFocus();
            return;
        }
    }
}

} // namespace heldenhaus
