#pragma once

#include "core/campaign/state/campaign.h"

namespace heldenhaus {

/// Makes that day today, and passes no time: all that is dated moves along.
void moveToDay(Campaign& campaign, int day);

/// Recounts the days of a campaign that has just left the calendar `old` for that of its rules. Dates and ages
/// stay, as does the time that is left of a wait. A date that the new calendar lacks becomes the last one before it.
void keepDatesFrom(const Calendar& old, Campaign& campaign);

} // namespace heldenhaus
