#pragma once

#include "core/base/calendar.h"
#include "core/household/scores.h"

#include <functional>

namespace heldenhaus {

/// Where order and loyalty are heading. Only a month's end or an edit moves them.
struct Aims {
    int order = 0;
    int loyalty = 0;
};
Aims aimsOf(const House& house, const HouseholdRules& rules);

inline void drift(House& house, Aims aims, const HouseholdRules& rules) {
    house.order = movedToward(house.order, aims.order, rules.dailyDrift);
    house.loyalty = movedToward(house.loyalty, aims.loyalty, rules.dailyDrift);
}

constexpr Money forDays(Money monthly, int days) {
    return {((monthly.count * days) + (Calendar::usualDays / 2)) / Calendar::usualDays};
}

struct MonthlyMoney {
    Money income;
    /// The part of the income that condition, reputation and troubles add or take.
    Money fortune;
    Money wages;
    Money upkeep;
    Money patching;
    Money appearances;
    Money interest;
    /// What creditors take toward the debt.
    Money seized;

    [[nodiscard]] Money balance() const { return income - wages - upkeep - patching - appearances - interest - seized; }
};

// `stakes` is null wherever they do not count.

MonthlyMoney monthlyMoneyOf(const House& house, const HouseholdRules& rules, const StakeRules* stakes,
                            int days = Calendar::usualDays);
/// At the next month's end, which depends on whether the wages can be paid then.
int nextQualityChange(const House& house, const HouseholdRules& rules, const StakeRules* stakes);
/// True if its building or repair ends now.
bool finishWork(House& house, std::size_t room, int day);

/// The monthly rules up to the reputation, for a month of so many days. Ends with a new record in the history.
void closeMonth(House& house, int day, int days, const HouseholdRules& rules, const StakeRules* stakes);

/// Changes treasury and reputation, and notes it in the ledger.
void book(House& house, LedgerEntry entry);
Money ledgerSum(const House& house);
/// Folds the oldest entries of a long ledger, but none with a reason that someone typed, and forgets the oldest months.
void trimRecords(House& house, const HouseholdRules& rules);
bool hasLongRecords(const House& house, const HouseholdRules& rules);

/// A new house of that kind, which just about pays its way. Without a standing, it gets the lowest that suits it.
House usualHouse(const HouseTypeId& type, const OwnerStandingId& standing, const HouseholdRules& rules);

struct Outlook {
    std::vector<MonthRecord> months;
    /// The first day on which the wages cannot be paid.
    std::optional<int> moneyRunsOut;
    /// After the last month.
    Money debt;
};
/// The coming months if nothing is changed. It leaves out events.
Outlook outlookOf(House house, int today, const Calendar& calendar, const HouseholdRules& rules,
                  const StakeRules* stakes);

} // namespace heldenhaus
