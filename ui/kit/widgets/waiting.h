#pragma once

#include <QFuture>
#include <QWidget>

namespace heldenhaus {

/// Keeps the window alive until the work is done, with a dialog to cancel in if that takes a while. False if it was
/// cancelled; the work then runs out unseen.
bool awaitInWindow(QWidget* parent, const QString& text, const QFuture<void>& work);

} // namespace heldenhaus
