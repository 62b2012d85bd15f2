#pragma once

#include <QStringList>
#include <QWidget>

namespace heldenhaus::tests {

/// Names each visible button, label, tab bar and scroll area in the window that has less room than its content needs.
QStringList clippedIn(const QWidget& window);

} // namespace heldenhaus::tests
