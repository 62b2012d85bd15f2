#pragma once

#include "core/fight/lineup.h"
#include "ui/documents/workspace.h"

namespace heldenhaus {

/// From the bestiary, the library, the open characters or the clipboard. Empty if cancelled.
Lineup askForMembers(Workspace& workspace, Side side, QWidget* parent);
/// Its count, side, templates and notes. False if cancelled.
bool editMember(Contingent& member, const SettingLibrary& settings, QWidget* parent);

} // namespace heldenhaus
