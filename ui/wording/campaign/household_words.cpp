#include "ui/wording/campaign/household_words.h"

#include "core/base/algorithms.h"
#include "ui/wording/campaign/estate_words.h"
#include "ui/wording/campaign/town_words.h"
#include "ui/wording/character/explanation.h"
#include "ui/wording/terms.h"

namespace heldenhaus {

namespace {

QString partText(Factor factor, double part) {
    return (part > 0 && factor != Factor::Base ? "+" : "") + decimalText(part);
}

QString timesText(Thousandths factor) { return "× " + decimalText(inWholes(factor)); }

} // namespace

QString term(Pay pay) {
    return termFrom(pay, is<Pay::Low>(Tr::tr("Low")), is<Pay::Normal>(Tr::tr("Normal")), is<Pay::High>(Tr::tr("High")));
}

QString term(Measure measure) {
    using enum Measure;
    return termFrom(measure, is<Reputation>(Tr::tr("Reputation")), is<Comfort>(Tr::tr("Comfort")),
                    is<Discretion>(Tr::tr("Discretion")), is<Order>(Tr::tr("Order", "of a household")),
                    is<Loyalty>(Tr::tr("Loyalty")));
}

QString term(Factor factor) {
    using enum Factor;
    return termFrom(factor, is<Base>(Tr::tr("Base")), is<Quality>(Tr::tr("Quality")),
                    is<Loyalty>(term(Measure::Loyalty)), is<Order>(term(Measure::Order)),
                    is<Condition>(Tr::tr("Condition")), is<Pay>(Tr::tr("Pay")), is<Count>(Tr::tr("Number of servants")),
                    is<Short>(Tr::tr("Too few servants")), is<Excess>(Tr::tr("Too many servants")),
                    is<Unpaid>(Tr::tr("Unpaid months")), is<Rooms>(Tr::tr("Rooms")), is<Roles>(Tr::tr("Roles")),
                    is<Damage>(Tr::tr("Damaged rooms")), is<AboveStanding>(Tr::tr("Living above one's standing")),
                    is<Marriage>(Tr::tr("Marriage")), is<Envy>(Tr::tr("Envy")), is<Events>(Tr::tr("Recent events")));
}

QString term(Booking kind) {
    using enum Booking;
    return termFrom(kind, is<Opening>(Tr::tr("Opening balance")), is<CarriedOver>(Tr::tr("Carried over")),
                    is<Income>(Tr::tr("Income")), is<Wages>(Tr::tr("Wages")), is<WagesUnpaid>(Tr::tr("Wages not paid")),
                    is<ByHand>(Tr::tr("Own entry")), is<Correction>(Tr::tr("Correction")), is<Upkeep>(Tr::tr("Upkeep")),
                    is<Interest>(Tr::tr("Interest")), is<Building>(Tr::tr("Building work")), is<Event>(Tr::tr("Event")),
                    is<Feast>(Tr::tr("Feast")), is<Loan>(Tr::tr("Loan")), is<Transfer>(Tr::tr("Purse and treasury")),
                    is<Dowry>(Tr::tr("Dowry")), is<Patching>(Tr::tr("Patching up")),
                    is<Appearances>(Tr::tr("Keeping up appearances")), is<Creditors>(Tr::tr("Creditors")),
                    is<Renovation>(Tr::tr("Renovation")), is<Theft>(Tr::tr("Theft")), is<Mishap>(Tr::tr("Mishap")));
}

QString houseLine(const House& house, const HouseholdRules& rules) {
    return dotted({localised(rules.houseTypes.find(house.type)->name),
                   localised(rules.standings.find(house.standing)->name),
                   house.owner.empty() ? QString() : Tr::tr("Owner: %1").arg(toQString(house.owner))});
}

QString staffText(const House& house, const HouseholdRules& rules) {
    const ExpectedStaff staff = expectedStaff(house, rules);
    const QString range = number(staff.least) + (staff.most() > staff.least ? u'–' + number(staff.most()) : QString());
    return Tr::tr("Servants: %1 (expected: %2)").arg(number(house.servants), range);
}

QString staffWarning(const House& house, const HouseholdRules& rules) {
    const ExpectedStaff staff = expectedStaff(house, rules);
    return joined(
        {textIf(staff.isHouseTooSmall(),
                Tr::tr("The house is too small for its owner: it has room for %1, and the standing asks for %2.")
                    .arg(staff.room)
                    .arg(staff.least)),
         textIf(staff.least > house.servants, Tr::tr("Servants missing: %1.").arg(staff.least - house.servants)),
         textIf(house.servants > staff.room, Tr::tr("Servants without room: %1.").arg(house.servants - staff.room)),
         textIf(contains(rules.houseTypes.find(house.type)->tooGrandFor, house.standing),
                Tr::tr("People find this house too grand for its owner.")),
         textIf(house.unpaidMonths > 0, Tr::tr("Months without wages: %1.").arg(house.unpaidMonths))},
        " ");
}

QString sayingText(Measure measure, int score, const House& house, const HouseholdRules& rules) {
    const bool isAboutStaff = measure == Measure::Discretion || measure == Measure::Loyalty;
    return isAboutStaff && house.servants == 0 ? Tr::tr("There are no servants to talk.")
                                               : localised(sayingFor(measure, score, rules));
}

QString notableText(const Notable& notable) {
    return joined({toQString(notable.quirk),
                   notable.secret.empty() ? QString() : Tr::tr("Secret") + ": " + toQString(notable.secret)},
                  "\n");
}

QString secretModifierText(const House& house, const HouseholdRules& rules) {
    return Tr::tr("Rolls to uncover a secret: %1").arg(rollModifierText(secretModifier(house, rules)));
}

QString feastModifierText(const House& house, const HouseholdRules& rules) {
    return Tr::tr("Rolls to impress guests at a feast: %1").arg(rollModifierText(feastModifier(house, rules)));
}

QString signedGold(Money amount, const Campaign& campaign) {
    return (amount > Money{} ? "+" : "") + goldText(amount, campaign);
}

QString ledgerText(const LedgerEntry& entry) {
    return withDetail(
        entry.reason.empty() ? joined({term(entry.kind), localised(*entry.about)}, ": ") : toQString(entry.reason),
        entry.reputation == 0 ? QString() : term(Measure::Reputation) + u' ' + signedNumber(entry.reputation));
}

QString outlookText(const Outlook& outlook, const Campaign& campaign) {
    if (!outlook.moneyRunsOut && outlook.debt > Money{}) {
        return Tr::tr("In %1 months the house will have %2, and owe %3.")
            .arg(outlook.months.size())
            .arg(goldText(outlook.months.back().treasury, campaign), goldText(outlook.debt, campaign));
    }
    return outlook.moneyRunsOut ? Tr::tr("The money runs out: the wages cannot be paid on %1.")
                                      .arg(dateInSentence(*outlook.moneyRunsOut, *campaign.rules))
                                : Tr::tr("The money lasts the next %1 months, and leaves %2.")
                                      .arg(outlook.months.size())
                                      .arg(goldText(outlook.months.back().treasury, campaign));
}

NamedAmounts billsOf(const MonthlyMoney& money) {
    NamedAmounts bills;
    for (const auto& [kind, amount] : {std::pair(Booking::Upkeep, money.upkeep),
                                       {Booking::Patching, money.patching},
                                       {Booking::Appearances, money.appearances},
                                       {Booking::Interest, money.interest},
                                       {Booking::Creditors, money.seized}}) {
        if (amount > Money{}) {
            bills.emplace_back(term(kind), amount);
        }
    }
    return bills;
}

QString explainMonth(const House& house, const Campaign& campaign) {
    const HouseholdRules& rules = campaign.rules->household;
    const MonthlyMoney money = monthlyMoneyOf(house, rules, stakesOf(campaign));
    const Benefits benefits = benefitsOf(house, rules);
    Explanation month(Tr::tr("Each month"));
    for (const auto& [label, amount] : {std::pair(term(Booking::Income), house.income),
                                        {term(Factor::Rooms), benefits.roomIncome},
                                        {term(Factor::Roles), benefits.roleIncome},
                                        {Tr::tr("Condition, reputation and troubles"), money.fortune},
                                        {term(Booking::Wages), -money.wages}}) {
        if (amount != Money{}) {
            month.line(label, signedGold(amount, campaign));
        }
    }
    for (const auto& [label, amount] : billsOf(money)) {
        month.line(label, signedGold(-amount, campaign));
    }
    return month.total(Tr::tr("Total"), signedGold(money.balance(), campaign)).html();
}

QString explainCondition(const Campaign& campaign) {
    const HouseholdRules& rules = campaign.rules->household;
    const StakeRules* stakes = stakesOf(campaign);
    return plainToolTip(joined(
        {Tr::tr("It rises each month with an order of %1 or more, and falls with %2 or less.")
             .arg(rules.conditionRisesFrom)
             .arg(rules.conditionFallsUpTo),
         stakes != nullptr
             ? Tr::tr("The income follows it, and below %1 the house needs patching up.").arg(stakes->patchingBelow)
             : QString()},
        " "));
}

QString changeText(const House& before, const House& after, const Campaign& campaign) {
    const HouseholdRules& rules = campaign.rules->household;
    const auto figures = [&](const House& house) {
        const EnumArray<Measure, int> scores = measuresOf(house, rules);
        const Aims aims = aimsOf(house, rules);
        return std::to_array<std::pair<QString, QString>>(
            {{Tr::tr("Monthly cost"), decimalText(inWholes(monthlyCost(house, rules)))},
             {term(Booking::Income), decimalText(inWholes(monthlyMoneyOf(house, rules, stakesOf(campaign)).income))},
             {term(Measure::Discretion), number(scores[Measure::Discretion])},
             {term(Measure::Comfort), number(scores[Measure::Comfort])},
             {Tr::tr("Order aim"), number(aims.order)},
             {Tr::tr("Loyalty aim"), number(aims.loyalty)},
             {Tr::tr("Reputation a month"), signedNumber(reputationChange(house, rules).value)},
             {Tr::tr("Quality a month"), signedNumber(nextQualityChange(house, rules, stakesOf(campaign)))}});
    };
    const auto old = figures(before);
    const auto fresh = figures(after);
    QStringList changes;
    for (std::size_t index = 0; index < old.size(); ++index) {
        if (old.at(index) != fresh.at(index)) {
            changes << QString(old.at(index).first + u' ' + old.at(index).second + " → " + fresh.at(index).second)
                           .replace(u' ', QChar::Nbsp);
        }
    }
    return changes.isEmpty() ? Tr::tr("Changes no number.") : dotted(changes);
}

QString sumText(const Score& score) {
    return joinedWords(allOf<Factor>(), [&](Factor factor) {
        const double part = score.parts[factor];
        return part != 0 ? QString(term(factor) + u' ' + partText(factor, part)).replace(u' ', QChar::Nbsp) : QString();
    });
}

QString explainScore(const QString& title, const Score& score, const QString& remark) {
    Explanation explanation(title);
    for (const Factor factor : allOf<Factor>()) {
        if (score.parts[factor] != 0) {
            explanation.line(term(factor), partText(factor, score.parts[factor]));
        }
    }
    if (score.exact != score.value) {
        explanation.line(Tr::tr("Exactly"), decimalText(score.exact));
    }
    return explanation.total(Tr::tr("Total"), number(score.value)).remark(remark).html();
}

QString explainCost(const House& house, const Campaign& campaign) {
    const HouseholdRules& rules = campaign.rules->household;
    const HouseType& type = *rules.houseTypes.find(house.type);
    return Explanation(Tr::tr("Monthly cost"))
        .line(term(Factor::Count), number(house.servants))
        .line(Tr::tr("Base wage"), "× " + number(rules.wage))
        .line(withDetail(term(Factor::Pay), term(house.pay)), timesText(rules.wageByPay[house.pay]))
        .line(withDetail(term(Factor::Quality), number(house.quality)), timesText(wageFactorFor(house.quality, rules)))
        .line(localised(type.name), timesText(type.costFactor))
        .total(Tr::tr("Total"), goldText(monthlyCost(house, rules), campaign))
        .html();
}

} // namespace heldenhaus
