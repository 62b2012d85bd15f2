#pragma once

#include "ui/documents/campaign_controller.h"
#include "ui/documents/workspace.h"

namespace heldenhaus {

/// Asks where to save the adventurer as an archetype, links the file and opens it.
void makeArchetype(CampaignController& controller, Workspace& workspace, QWidget* parent, const Adventurer& adventurer);

/// Opens the linked archetype, and offers to look for it if it has moved. Null if it is not open afterwards.
CharacterDocument* openArchetype(CampaignController& controller, Workspace& workspace, QWidget* parent,
                                 const Adventurer& adventurer);

/// Adds to the linked archetype what the adventurer has gained since, as one undo step.
void updateArchetype(CampaignController& controller, Workspace& workspace, QWidget* parent,
                     const Adventurer& adventurer);

void hireAsGuard(CampaignController& controller, Workspace& workspace, QWidget* parent, const Adventurer& adventurer);
void hireAsCompanion(CampaignController& controller, Workspace& workspace, QWidget* parent,
                     const Adventurer& adventurer);

} // namespace heldenhaus
