#pragma once

#include "ui/documents/campaign_controller.h"

namespace heldenhaus {

class Workspace;

// Each takes its subject by value, since the step replaces the campaign that holds it.

void askForFeast(CampaignController& controller, const Workspace& workspace, QWidget* parent, House house);
void askForWedding(CampaignController& controller, const Workspace& workspace, QWidget* parent, Person a, Person b,
                   House home);
/// One visit of a courtship, for which `a` rolls.
void askToWoo(CampaignController& controller, const Workspace& workspace, QWidget* parent, Person a, Person b);
/// Opens one of the events that suit the house, and turns to it.
void askForEvent(CampaignController& controller, QWidget* parent, House house);

} // namespace heldenhaus
