#pragma once

#include "ui/kit/widgets/row_model.h"

#include <functional>

namespace heldenhaus {

class Workspace;

struct PaletteItem {
    QString title;
    /// What kind of thing it is, or its keys.
    QString tag;
    QString detail;
    SearchText search;
    std::function<void()> run;
};
using PaletteItems = std::vector<PaletteItem>;

/// Lets the user find one of the items or of the library's archetypes by typing, and runs or opens it.
void askInPalette(const PaletteItems& items, Workspace& workspace, QWidget* parent);

} // namespace heldenhaus
