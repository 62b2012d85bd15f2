#pragma once

#include "ui/window/command_palette.h"

class QAction;

namespace heldenhaus {

PaletteItem paletteItem(const QString& title, const QString& tag, const QString& detail, std::function<void()> run);

void addActionsOf(const QList<QAction*>& actions, const QString& place, PaletteItems& items);

// Both add buttons and pages, but none whose title is listed already.

void addControlsInView(const QWidget& root, PaletteItems& items);
/// `show` brings `root` into view. A button that would act at once, on a selection that nobody has seen, only gets the
/// focus.
void addControlsOutOfView(const QWidget& root, const QString& name, const std::function<void()>& show,
                          PaletteItems& items);

} // namespace heldenhaus
