#pragma once

class QWidget;

namespace heldenhaus {

/// Opens the manual that is built into the program, at the page for what that window shows.
void showManual(QWidget* parent);
/// A dialog blocks the menu, and with it F1.
void offerManualInDialogs(QWidget& mainWindow);

} // namespace heldenhaus
