#include "ui/campaign/household/money_page.h"

#include "ui/campaign/household/household_forms.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/month_chart.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/kit/widgets/stat_tile.h"
#include "ui/wording/explanation.h"

namespace heldenhaus {

MoneyPage::MoneyPage(CampaignController& controller)
    : HousePage(controller), m_treasury(new StatTile(Tr::tr("Treasury"))),
      m_income(new StatTile(term(Booking::Income))), m_balance(new StatTile(Tr::tr("After wages"))),
      m_condition(new StatTile(term(Factor::Condition))), m_ledger(new RowList(Tr::tr("Ledger"), RowShape::TwoLines)),
      m_forecast(plainLabel()), m_moneyChart(new MonthChart(Tr::tr("Chart of the treasury"))),
      m_scoreChart(new MonthChart(Tr::tr("Chart of the scores"))) {
    m_ledger->setPlaceholder(Tr::tr("Income and wages are booked at the end of each month."));
    m_forecast->setFont(uiFont(1, QFont::DemiBold));
    QPushButton* enter =
        button(Tr::tr("Own entry…"), [this] { askForLedgerEntry(this->controller(), this, house().id); });
    setPaddedLayout(
        this, hbox({growing(vbox({hbox({m_treasury, m_income, m_balance, m_condition}, 6),
                                  hbox({growing(headingLabel(m_ledger->accessibleName())), enter}), growing(m_ledger)}),
                            2),
                    growing(card(vbox({m_forecast, growing(m_moneyChart), growing(m_scoreChart)})), 3)},
                   12));
}

void MoneyPage::present(const House& house) {
    const HouseholdRules& household = rules().household;
    EnumArray<Booking, Money> sums;
    for (const LedgerEntry& entry : house.ledger) {
        sums[entry.kind] += entry.amount;
    }
    Explanation treasury(Tr::tr("Treasury"));
    for (const Booking kind : allOf<Booking>()) {
        if (sums[kind] != Money{}) {
            treasury.line(term(kind), signedGold(sums[kind]));
        }
    }
    m_treasury->setValue(decimalText(inWholes(house.treasury)),
                         treasury.total(Tr::tr("Total"), goldText(house.treasury)).html());
    const Money cost = monthlyCost(house, household);
    const QString month = Explanation(Tr::tr("Each month"))
                              .line(term(Booking::Income), signedGold(house.income))
                              .line(term(Booking::Wages), signedGold(-cost))
                              .total(Tr::tr("Total"), signedGold(house.income - cost))
                              .html();
    m_income->setValue(decimalText(inWholes(house.income)), month);
    m_balance->setValue((house.income > cost ? "+" : "") + decimalText(inWholes(house.income - cost)), month,
                        house.income < cost ? Tone::Warning : Tone::Normal);
    m_condition->setValue(
        number(house.condition),
        plainToolTip(Tr::tr("It rises each month with an order of %1 or more, and falls with %2 or less.")
                         .arg(household.conditionRisesFrom)
                         .arg(household.conditionFallsUpTo)));
    const Forecast forecast = forecastFor(house, campaign().day, rules().daysPerMonth, household);
    m_forecast->setText(forecastText(forecast, rules()));
    showLedger(house);
    showCharts(house, forecast);
}

void MoneyPage::showLedger(const House& house) {
    Rows rows;
    Money balance;
    for (const LedgerEntry& entry : house.ledger) {
        balance += entry.amount;
        rows.push_back({.id = indexId(rows.size()),
                        .title = ledgerText(entry),
                        .tag = signedGold(entry.amount),
                        .detail = dotted({dateText(entry.day, rules()), Tr::tr("leaves %1").arg(goldText(balance))}),
                        .titleTone = entry.kind == Booking::WagesUnpaid ? Tone::Error : Tone::Normal,
                        .toolTip = plainToolTip(ledgerText(entry))});
    }
    std::ranges::reverse(rows);
    m_ledger->setRows(std::move(rows));
}

void MoneyPage::showCharts(const House& house, const Forecast& forecast) {
    std::vector<MonthRecord> months = house.history;
    months.insert(months.end(), forecast.months.begin(), forecast.months.end());
    MonthLines money{.firstForecast = static_cast<int>(house.history.size())};
    for (const MonthRecord& month : months) {
        const Date date = dateOf(month.day, rules());
        money.months << Tr::tr("M%1 Y%2").arg(date.month).arg(date.year);
    }
    MonthLines scores = money;
    scores.top = topScore;
    const auto lineOf = [&](const QString& label, Tone tone, const auto& valueOf) {
        ChartLine line{.label = label, .tone = tone};
        std::ranges::transform(months, std::back_inserter(line.values), valueOf);
        return line;
    };
    money.lines = {
        lineOf(Tr::tr("Treasury"), Tone::Accent, [](const MonthRecord& month) { return inWholes(month.treasury); })};
    for (const auto& [measure, tone] : {std::pair(Measure::Reputation, Tone::Warning),
                                        {Measure::Comfort, Tone::Good},
                                        {Measure::Discretion, Tone::Error},
                                        {Measure::Order, Tone::Normal}}) {
        scores.lines.push_back(
            lineOf(term(measure), tone, [which = measure](const MonthRecord& month) { return month.scores[which]; }));
    }
    m_moneyChart->setLines(std::move(money));
    m_scoreChart->setLines(std::move(scores));
}

} // namespace heldenhaus
