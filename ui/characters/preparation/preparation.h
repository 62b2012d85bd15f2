#pragma once

#include "ui/documents/character_controller.h"
#include "ui/documents/workspace.h"

namespace heldenhaus {

/// Opens the characters that the user settles on, unsaved.
void askToGenerate(Workspace& workspace, QWidget* parent);
void askToPlan(Workspace& workspace, QWidget* parent);

// Each is one undo step.
void askToComplete(CharacterController& controller, QWidget* parent);
void askToPlanAnew(CharacterController& controller, QWidget* parent);

} // namespace heldenhaus
