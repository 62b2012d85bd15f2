#pragma once

#include "core/generator/generator.h"
#include "ui/documents/character_controller.h"
#include "ui/documents/workspace.h"

#include <cstdint>

namespace heldenhaus {

/// The dialog's pages.
enum class Way : std::uint8_t { Role, Party, Plan, Open };

/// Generates, plans or finishes characters. New ones open unsaved, and a change to the open one is one undo step.
void askToPrepare(Workspace& workspace, QWidget* parent, Way way = Way::Role);

} // namespace heldenhaus
