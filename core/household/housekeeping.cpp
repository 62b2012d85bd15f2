#include "core/household/housekeeping.h"

#include "core/household/troubles.h"

#include <numeric>

namespace heldenhaus {

namespace {

constexpr std::int64_t thousand = 1000;

int qualityChange(const House& house, bool isPaid, const HouseholdRules& rules, const StakeRules* stakes) {
    if (!isPaid) {
        return rules.qualityIfUnpaid;
    }
    const bool recovers = stakes != nullptr && house.pay != Pay::Low;
    return rules.qualityByPay[house.pay] +
           (recovers ? std::clamp(middleScore - house.quality, 0, stakes->qualityRecovers) : 0);
}

/// All but the wages. True if one was left unpaid.
bool payBills(House& house, const MonthlyMoney& money, int day, const HouseholdRules& rules, const StakeRules* stakes) {
    const Money mostDebt = stakes != nullptr ? std::max(house.debt, mostDebtOf(house, rules, *stakes)) : largest<Money>;
    bool isUnpaid = false;
    for (const auto& [kind, amount] : {std::pair(Booking::Upkeep, money.upkeep),
                                       {Booking::Patching, money.patching},
                                       {Booking::Appearances, money.appearances},
                                       {Booking::Interest, money.interest}}) {
        if (amount > house.treasury) {
            isUnpaid = true;
            house.condition = inScoreRange(house.condition - (kind == Booking::Upkeep ? rules.conditionStep : 0));
            if (stakes != nullptr || kind == Booking::Interest) {
                house.debt = std::min(mostDebt, house.debt + amount);
            }
        } else if (amount > Money{}) {
            book(house, {.day = day, .kind = kind, .amount = -amount});
        }
    }
    if (const Money seized = std::min(money.seized, house.treasury); seized > Money{}) {
        house.debt += -seized;
        book(house, {.day = day, .kind = Booking::Creditors, .amount = -seized});
    }
    return isUnpaid;
}

} // namespace

Aims aimsOf(const House& house, const HouseholdRules& rules) {
    const HouseScores scores(house, rules);
    return {.order = scores.of[Measure::Order].value, .loyalty = scores.of[Measure::Loyalty].value};
}

MonthlyMoney monthlyMoneyOf(const House& house, const HouseholdRules& rules, const StakeRules* stakes, int days) {
    const Benefits benefits = benefitsOf(house, rules);
    MonthlyMoney money{.income = forDays(house.income + benefits.roomIncome + benefits.roleIncome, days),
                       .wages = forDays(monthlyCost(house, rules), days),
                       .upkeep = forDays(benefits.upkeep, days),
                       .interest = forDays({house.debt.count * rules.interestPerMille / thousand}, days)};
    if (stakes == nullptr) {
        return money;
    }
    const auto perMille = [](Money amount, int share) {
        return whole<Money>(amount.count * share / thousand / partsPerWhole<Money>);
    };
    money.fortune = perMille(money.income, incomeShareOf(house, *stakes) - static_cast<int>(thousand));
    money.income += money.fortune;
    money.patching = forDays(
        scaled(stakes->patchingPerPoint * std::max(0, stakes->patchingBelow - house.condition), house, rules), days);
    const Money modest = std::max(house.income * stakes->hoardMonths, rules.houseTypes.find(house.type)->credit);
    const Money leastWages = monthlyCost({.type = house.type, .servants = expectedStaff(house, rules).least}, rules);
    money.appearances = forDays(perMille(std::max(Money{}, house.income - leastWages), 10 * stakes->livingPercent) +
                                    perMille(std::max(Money{}, house.treasury - modest), stakes->appearancesPerMille),
                                days);
    if (house.troubles[Trouble::Creditors]) {
        money.seized =
            std::min(house.debt, perMille(money.income, 10 * stakes->troubles[Trouble::Creditors].costsPercent));
    }
    return money;
}

int nextQualityChange(const House& house, const HouseholdRules& rules, const StakeRules* stakes) {
    const MonthlyMoney money = monthlyMoneyOf(house, rules, stakes);
    const int change = qualityChange(house, money.wages <= house.treasury + money.income, rules, stakes);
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
    house.ledger.addRecord(std::move(entry));
}

Money ledgerSum(const House& house) {
    return std::accumulate(house.ledger.begin(), house.ledger.end(), Money{},
                           [](Money sum, const LedgerEntry& entry) { return sum + entry.amount; });
}

void closeMonth(House& house, int day, int days, const HouseholdRules& rules, const StakeRules* stakes) {
    const MonthlyMoney money = monthlyMoneyOf(house, rules, stakes, days);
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
        house.quality = inScoreRange(house.quality + qualityChange(house, pays, rules, stakes));
    }
    const bool leftBillsUnpaid = payBills(house, money, day, rules, stakes);
    for (const Trouble trouble : allOf<Trouble>()) {
        if (stakes != nullptr && house.troubles[trouble]) {
            house.reputation = inScoreRange(house.reputation + stakes->troubles[trouble].reputation);
            house.condition = inScoreRange(house.condition + stakes->troubles[trouble].condition);
        }
    }
    if (house.order >= rules.conditionRisesFrom) {
        house.condition = inScoreRange(house.condition + rules.conditionStep);
    } else if (house.order <= rules.conditionFallsUpTo) {
        house.condition = inScoreRange(house.condition - rules.conditionStep);
    }
    const HouseScores scores(house, rules);
    house.reputation = inScoreRange(house.reputation + scores.of[Measure::Reputation].value);
    house.reputationSaved = scores.reputationSaved;
    house.history.addRecord({.day = day, .treasury = house.treasury, .scores = measuresOf(house, rules)});
    reviewTroubles(house, leftBillsUnpaid, rules, stakes);
    const bool countsWealth = stakes != nullptr && stakes->treasuryPerScale > Money{};
    house.wealth = {
        countsWealth ? std::min(100 * thousand, house.treasury.count * thousand / stakes->treasuryPerScale.count) : 0};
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

House usualHouse(const HouseTypeId& type, const OwnerStandingId& standing, const HouseholdRules& rules) {
    const HouseType& kind = *rules.houseTypes.find(type);
    const auto suits =
        std::ranges::find_if(rules.standings, [&](const auto& each) { return !contains(kind.tooGrandFor, each->id); });
    House house{.type = type, .standing = standing};
    if (standing.empty()) {
        house.standing = (*(suits != rules.standings.end() ? suits : rules.standings.begin()))->id;
    }
    house.servants = expectedStaff(house, rules).least;
    house.income = std::max(monthlyCost(house, rules) * 2, scaled(percentOf(rules.incomePerScale, 50), house, rules));
    house.treasury = house.income * 3;
    return house;
}

Outlook outlookOf(House house, int today, const Calendar& calendar, const HouseholdRules& rules,
                  const StakeRules* stakes) {
    Outlook outlook;
    for (int day = today + 1; std::ssize(outlook.months) < rules.forecastMonths; ++day) {
        drift(house, aimsOf(house, rules), rules);
        for (std::size_t room = 0; room < house.rooms->size(); ++room) {
            finishWork(house, room, day);
        }
        if (const int days = calendar.daysOfEndedMonth(day); days > 0) {
            closeMonth(house, day, days, rules, stakes);
            outlook.months.push_back(house.history.back());
            if (house.unpaidMonths > 0 && !outlook.moneyRunsOut) {
                outlook.moneyRunsOut = day;
            }
        }
    }
    outlook.debt = house.debt;
    return outlook;
}

} // namespace heldenhaus
