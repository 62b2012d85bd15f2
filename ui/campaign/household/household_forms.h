#pragma once

#include "ui/documents/campaign_controller.h"
#include "ui/documents/workspace.h"

namespace heldenhaus {

constexpr int usualAge = 30;
/// If the file gives one as a number.
std::optional<int> ageIn(const Character& character);

// Each takes its subject by value, since the step replaces the campaign that holds it. An empty id makes a new one.
bool askForHouse(CampaignController& controller, const Workspace& workspace, QWidget* parent, House house);
void askForLedgerEntry(CampaignController& controller, QWidget* parent, HouseId house);
bool askForPerson(CampaignController& controller, const Workspace& workspace, QWidget* parent, Person person);
void askForAgeLimits(CampaignController& controller, QWidget* parent);
void askForBirth(CampaignController& controller, QWidget* parent, MatchStep step);
bool askForNotable(CampaignController& controller, const Workspace& workspace, QWidget* parent, HouseId house,
                   Notable notable);
/// An index past the last makes a new one.
bool askForSecret(CampaignController& controller, QWidget* parent, House house, std::size_t index);

} // namespace heldenhaus
