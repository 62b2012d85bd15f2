#pragma once

#include <QWidget>

namespace heldenhaus {

/// Whether the Tab key stops at the widget itself.
inline bool isTabStop(const QWidget& widget) {
    return (widget.focusPolicy() & Qt::TabFocus) != 0 && widget.focusProxy() == nullptr;
}

} // namespace heldenhaus
