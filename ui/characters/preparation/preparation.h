#pragma once

#include "core/generator/generator.h"
#include "ui/documents/character_controller.h"
#include "ui/documents/workspace.h"

#include <cstdint>

namespace heldenhaus {

enum class Batch : std::uint8_t { OneRole, Party };

/// Opens the characters that the user settles on, unsaved.
void askToGenerate(Workspace& workspace, QWidget* parent, Batch batch = Batch::OneRole);
void askToPlan(Workspace& workspace, QWidget* parent);

// Each is one undo step.
void askToComplete(CharacterController& controller, QWidget* parent);
void drawAgain(CharacterController& controller, Aspect aspect);
void askToPlanAnew(CharacterController& controller, QWidget* parent);

} // namespace heldenhaus
