#pragma once

#include "ui/window/command_palette.h"

namespace heldenhaus {

/// Opens the manual that is built into the program, at the page for what that window shows.
void showManual(QWidget* parent);
/// Each section, to be found by its words.
void addGuideTo(PaletteItems& items, QWidget* parent);
/// A dialog blocks the menu, and with it F1.
void offerManualInDialogs(QWidget& mainWindow);

} // namespace heldenhaus
