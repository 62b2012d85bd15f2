#pragma once

#include "core/campaign/apply.h"
#include "core/household/housekeeping.h"

#include <QString>

namespace heldenhaus {

QString term(Pay pay);
QString term(Measure measure);
QString term(Factor factor);
QString term(Booking kind);
QString term(Stage stage);
QString term(AgeLimit limit);
QString term(MatchAction action);

/// Type, standing and owner.
QString houseLine(const House& house, const HouseholdRules& rules);
/// The count against the expected range.
QString staffText(const House& house, const HouseholdRules& rules);
/// Empty if the staff fits.
QString staffWarning(const House& house, const HouseholdRules& rules);
QString sayingText(Measure measure, int score, const House& house, const HouseholdRules& rules);
/// The quirk and the secret.
QString notableText(const Notable& notable);
QString secretModifierText(const House& house, const HouseholdRules& rules);
QString feastModifierText(const House& house, const HouseholdRules& rules);
QString signedGold(Money amount, const Campaign& campaign);
QString ledgerText(const LedgerEntry& entry);
QString outlookText(const Outlook& outlook, const Campaign& campaign);
/// The numbers that differ, with their old and new values.
QString changeText(const House& before, const House& after, const Campaign& campaign);
using NamedAmounts = std::vector<std::pair<QString, Money>>;
/// What goes out beside the wages.
NamedAmounts billsOf(const MonthlyMoney& money);
QString explainMonth(const House& house, const Campaign& campaign);
QString explainCondition(const Campaign& campaign);

/// A formula's parts in one line.
QString sumText(const Score& score);
QString explainScore(const QString& title, const Score& score, const QString& remark = {});
QString explainCost(const House& house, const Campaign& campaign);

QString ageText(const Person& person, const Campaign& campaign);
/// With whom, and how far along. Empty for the unattached.
QString statusText(const Person& person, const Kinship& kinship);
/// Their trait and their dowry. Empty without either.
QString suitorText(const Person& person, const Campaign& campaign);
QString matchText(const Match& match, const TownRules& rules);

} // namespace heldenhaus
