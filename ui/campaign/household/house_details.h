#pragma once

#include "ui/documents/campaign_controller.h"

namespace heldenhaus {

// Each takes its subject by value, since the step replaces the campaign that holds it.
void askForNotesAndArms(CampaignController& controller, QWidget* parent, House house);
/// Somebody asks around about the secret, or bribes a named servant.
void askToPry(CampaignController& controller, QWidget* parent, House house, int secret);
QPixmap armsPicture(const CoatOfArms& arms, int height, const QWidget& shownIn);

} // namespace heldenhaus
