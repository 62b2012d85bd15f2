#pragma once

#include "core/campaign/apply.h"
#include "ui/wording/numbers.h"
#include "ui/wording/terms.h"

namespace heldenhaus {

QString term(Aptitude aptitude);
QString term(Drive drive);
QString term(Rating rating);
QString term(Activity activity);
QString term(BountyKind kind);
QString term(AttractionTerm part);
QString term(Topic topic);
QString term(Bonus bonus);

/// Without needless zeros.
QString decimalText(double value, int decimals = 2);
QString percentText(double fraction);
/// In the campaign's currency.
QString goldText(Money gold, const Campaign& campaign);
QString monthText(int day, const TownRules& rules);
/// Short enough for a chart's axis.
QString briefMonthText(int day, const TownRules& rules);
QString daysText(int days);
QString dateText(int day, const TownRules& rules);
QString dateInSentence(int day, const TownRules& rules);
QString campaignName(const Campaign& campaign);
QString className(const Adventurer& adventurer, const TownRules& rules);
QString ratingText(Rating rating, double value);
QString bonusText(Bonus bonus, double amount);
QString describe(const ClassAbility& ability);
/// Marks what the combat profile does not model.
QString describeNumbers(const NamedNumbers& numbers, EntryKind kind, const CombatRules& rules);

/// What the adventurer is doing, and why.
QString errandText(const Adventurer& adventurer, const Campaign& campaign);
QString chronicleText(const ChronicleEntry& entry, const Campaign& campaign);
QString objectionText(const CampaignObjection& objection, const Campaign& campaign);

} // namespace heldenhaus
