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
            .interest = forDays({house.debt.count * rules.estate.interestPerMille / thousand}, days)};
}

int nextQualityChange(const House& house, const HouseholdRules& rules) {
    const MonthlyMoney money = monthlyMoneyOf(house, rules);
    const int change =
        money.wages <= house.treasury + money.income ? rules.qualityByPay[house.pay] : rules.qualityIfUnpaid;
    return house.servants > 0 ? inScoreRange(house.quality + change) - house.quality : 0;
}

bool finishWork(Room& room, int day) {
    if (!room.readyOn || *room.readyOn > day) {
        return false;
    }
    room.readyOn.reset();
    room.isDamaged = false;
    return true;
}

void book(House& house, LedgerEntry entry) {
    const int reputation = inScoreRange(house.reputation + entry.reputation);
    entry.reputation = reputation - house.reputation;
    house.reputation = reputation;
    house.treasury += entry.amount;
    house.ledger.push_back(std::move(entry));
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
    house.history.push_back({.day = day, .treasury = house.treasury, .scores = measuresOf(house, rules)});
    for (int* left : {&house.aftermath.order, &house.aftermath.loyalty}) {
        *left = movedToward(*left, 0, rules.estate.aftermathFades);
    }
}

void trimRecords(House& house, const HouseholdRules& rules) {
    if (std::ssize(house.ledger) > rules.ledgerLength) {
        const auto recent = house.ledger.end() - rules.ledgerLength + 1;
        // Each run between two typed entries becomes one, so that the balance after those stays true.
        auto last = house.ledger.begin();
        for (auto next = last + 1; next < recent; ++next) {
            if (last->reason.empty() && next->reason.empty()) {
                *last = {.day = next->day, .kind = Booking::CarriedOver, .amount = last->amount + next->amount};
            } else if (++last != next) {
                *last = std::move(*next);
            }
        }
        house.ledger.erase(last + 1, recent);
    }
    if (std::ssize(house.history) > rules.historyLength) {
        house.history.erase(house.history.begin(), house.history.end() - rules.historyLength);
    }
}

Forecast forecastFor(House house, int today, const std::function<int(int)>& daysOfEndedMonth,
                     const HouseholdRules& rules) {
    Forecast forecast;
    house.history.clear();
    for (int day = today + 1; std::ssize(house.history) < rules.forecastMonths; ++day) {
        drift(house, aimsOf(house, rules), rules);
        for (Room& room : house.rooms) {
            finishWork(room, day);
        }
        if (const int days = daysOfEndedMonth(day); days > 0) {
            closeMonth(house, day, days, rules);
            if (house.unpaidMonths > 0 && !forecast.moneyRunsOut) {
                forecast.moneyRunsOut = day;
            }
        }
    }
    forecast.months = std::move(house.history);
    return forecast;
}

} // namespace heldenhaus
