#pragma once

#include "ui/documents/workspace.h"

namespace heldenhaus {

/// Packs the campaign and its characters as they are in the window. Gives the news, which is empty if nothing was
/// packed.
QString askToPack(const Workspace& workspace, QWidget* parent);

/// Offers to install the settings that the open campaign needs and that lie beside it.
void offerSettingsBeside(Workspace& workspace, QWidget* parent);

} // namespace heldenhaus
