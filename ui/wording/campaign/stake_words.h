#pragma once

#include "core/campaign/state/campaign.h"

#include <QString>
#include <QStringList>

namespace heldenhaus {

QString term(Trouble value);
QString term(FightIssue value);
QString term(KeepsakeKind value);

/// What it does, and the way back.
QString troubleText(Trouble trouble, const House& house, const Campaign& campaign);
/// One line for each thing that the house does for those who live in it. `setting` may be null.
QStringList homeLines(const House& house, const Campaign& campaign, const Setting* setting);
/// "Contact: Knuckle Meg".
QString keepsakeTitle(const Keepsake& keepsake, const Campaign& campaign);
/// What each way of ending it does, one on a line.
QString outcomesText(const HouseFight& fight, const House& house, const Campaign& campaign);
/// What comes of leaving it undone. Empty if nothing does.
QString deadlineText(const Bounty& bounty, const Campaign& campaign);
/// Reward, patron and deadline, as a notice gives them.
QString noticeFacts(const Bounty& bounty, const Campaign& campaign);
/// Today's date with its weekday and feast.
QString dayText(int day, const TownRules& rules);
QString personalityText(const Personality& personality);
/// What draws most, and what puts off most.
QString attractionText(const Attraction& attraction);

} // namespace heldenhaus
