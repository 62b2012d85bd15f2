#include "core/household/housekeeping.h"

#include <numeric>

namespace heldenhaus {

Aims aimsOf(const House& house, const HouseholdRules& rules) {
    const HouseScores scores(house, rules);
    return {.order = scores.of[Measure::Order].value, .loyalty = scores.of[Measure::Loyalty].value};
}

MonthlyMoney monthlyMoneyOf(const House& house, const HouseholdRules& rules, int days) {
    const Benefits benefits = benefitsOf(house, rules);
    constexpr std::int64_t thousand = 1000;
    return {.income = forDays(house.income + benefits.roomIncome + benefits.roleIncome, days),
            .wages = forDays(monthlyCost(house, rules), days),
            .upkeep = forDays(benefits.upkeep, days),
            .interest = forDays({house.debt.count * rules.interestPerMille / thousand}, days)};
}

int nextQualityChange(const House& house, const HouseholdRules& rules) {
    const MonthlyMoney money = monthlyMoneyOf(house, rules);
    const int change =
        money.wages <= house.treasury + money.income ? rules.qualityByPay[house.pay] : rules.qualityIfUnpaid;
    return house.servants > 0 ? inScoreRange(house.quality + change) - house.quality : 0;
}

bool finishWork(House& house, std::size_t room, int day) {
    if ((*house.rooms)[room].readyOn.value_or(day + 1) > day) {
        return false;
    }
    house.rooms.edit()[room].readyOn.reset();
    house.rooms.edit()[room].isDamaged = false;
    return true;
}

void book(House& house, LedgerEntry entry) {
    const int reputation = inScoreRange(house.reputation + entry.reputation);
    entry.reputation = reputation - house.reputation;
    house.reputation = reputation;
    house.treasury += entry.amount;
    house.ledger.add(std::move(entry));
}

Money ledgerSum(const House& house) {
    return std::accumulate(house.ledger.begin(), house.ledger.end(), Money{},
                           [](Money sum, const LedgerEntry& entry) { return sum + entry.amount; });
}

void closeMonth(House& house, int day, int days, const HouseholdRules& rules) {
    const MonthlyMoney money = monthlyMoneyOf(house, rules, days);
    // A treasury holds no more than a file can.
    if (const Money income = std::min(money.income, largest<Money> - house.treasury); income > Money{}) {
        book(house, {.day = day, .kind = Booking::Income, .amount = income});
    }
    const Money cost = money.wages;
    const bool pays = cost <= house.treasury;
    house.unpaidMonths = pays ? 0 : house.unpaidMonths + 1;
    if (house.servants > 0) {
        book(house,
             {.day = day, .kind = pays ? Booking::Wages : Booking::WagesUnpaid, .amount = pays ? -cost : Money{}});
        house.quality = inScoreRange(house.quality + (pays ? rules.qualityByPay[house.pay] : rules.qualityIfUnpaid));
    }
    // Upkeep that cannot be paid costs condition, and interest joins the debt.
    if (money.upkeep > house.treasury) {
        house.condition = inScoreRange(house.condition - rules.conditionStep);
    } else if (money.upkeep > Money{}) {
        book(house, {.day = day, .kind = Booking::Upkeep, .amount = -money.upkeep});
    }
    if (money.interest > house.treasury) {
        house.debt = std::min(largest<Money>, house.debt + money.interest);
    } else if (money.interest > Money{}) {
        book(house, {.day = day, .kind = Booking::Interest, .amount = -money.interest});
    }
    if (house.order >= rules.conditionRisesFrom) {
        house.condition = inScoreRange(house.condition + rules.conditionStep);
    } else if (house.order <= rules.conditionFallsUpTo) {
        house.condition = inScoreRange(house.condition - rules.conditionStep);
    }
    const HouseScores scores(house, rules);
    house.reputation = inScoreRange(house.reputation + scores.of[Measure::Reputation].value);
    house.reputationSaved = scores.reputationSaved;
    house.history.add({.day = day, .treasury = house.treasury, .scores = measuresOf(house, rules)});
    for (int* left : {&house.aftermath.order, &house.aftermath.loyalty}) {
        *left = movedToward(*left, 0, rules.aftermathFades);
    }
}

bool hasLongRecords(const House& house, const HouseholdRules& rules) {
    return std::ssize(house.ledger) > rules.ledgerLength || std::ssize(house.history) > rules.historyLength;
}

void trimRecords(House& house, const HouseholdRules& rules) {
    SharedList<LedgerEntry>& ledger = house.ledger;
    const auto isOld = [&](std::size_t index) {
        return index + static_cast<std::size_t>(rules.ledgerLength) <= ledger.size();
    };
    // Each run between two typed entries becomes one, so that the balance after those stays true.
    for (std::size_t first = 0; isOld(first); ++first) {
        LedgerEntry folded{.kind = Booking::CarriedOver};
        std::size_t count = 0;
        for (; isOld(first + count) && ledger[first + count].reason.empty(); ++count) {
            folded.day = ledger[first + count].day;
            folded.amount += ledger[first + count].amount;
        }
        if (count > 1) {
            ledger.erase(first, count - 1);
            ledger.edit(first) = std::move(folded);
        }
    }
    house.history.erase(0, house.history.size() -
                               std::min(house.history.size(), static_cast<std::size_t>(rules.historyLength)));
}

Outlook outlookOf(House house, int today, const Calendar& calendar, const HouseholdRules& rules) {
    Outlook outlook;
    for (int day = today + 1; std::ssize(outlook.months) < rules.forecastMonths; ++day) {
        drift(house, aimsOf(house, rules), rules);
        for (std::size_t room = 0; room < house.rooms->size(); ++room) {
            finishWork(house, room, day);
        }
        if (const int days = calendar.daysOfEndedMonth(day); days > 0) {
            closeMonth(house, day, days, rules);
            outlook.months.push_back(house.history.back());
            if (house.unpaidMonths > 0 && !outlook.moneyRunsOut) {
                outlook.moneyRunsOut = day;
            }
        }
    }
    return outlook;
}

} // namespace heldenhaus
