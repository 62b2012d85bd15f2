#include "ui/campaign/household/money_page.h"

#include "ui/campaign/household/house_money.h"
#include "ui/campaign/household/household_forms.h"
#include "ui/kit/charts/month_chart.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/kit/widgets/stat_tile.h"
#include "ui/wording/character/explanation.h"

namespace heldenhaus {

MoneyPage::MoneyPage(CampaignController& controller, Workspace& workspace)
    : HousePage(controller), m_treasury(new StatTile(Tr::tr("Treasury"))),
      m_income(new StatTile(term(Booking::Income))), m_balance(new StatTile(Tr::tr("Each month"))),
      m_condition(new StatTile(term(Factor::Condition))), m_ledger(new RowList(Tr::tr("Ledger"), RowShape::TwoLines)),
      m_forecast(plainLabel()), m_moneyChart(new MonthChart(Tr::tr("Chart of the treasury"))),
      m_scoreChart(new MonthChart(Tr::tr("Chart of the scores"))),
      m_transfer(button(Tr::tr("Purse…"),
                        [this, &workspace] { askForTransfer(this->controller(), workspace, this, house().id); })) {
    m_ledger->setPlaceholder(Tr::tr("Income and wages are booked at the end of each month."));
    m_forecast->setFont(uiFont(1, QFont::DemiBold));
    QPushButton* enter =
        button(Tr::tr("Own entry…"), [this] { askForLedgerEntry(this->controller(), this, house().id); });
    setPaddedLayout(
        this,
        hbox({growing(vbox({hbox({m_treasury, m_income, m_balance, m_condition}, 6),
                            hbox({enter,
                                  button(Tr::tr("Loan…"), [this] { askForLoan(this->controller(), this, house().id); }),
                                  m_transfer, Stretch()},
                                 6),
                            growing(m_ledger)}),
                      2),
              growing(card(vbox({m_forecast, growing(m_moneyChart), growing(m_scoreChart)})), 3)},
             12));
}

void MoneyPage::present(const House& house) {

    EnumArray<Booking, Money> sums;
    for (const LedgerEntry& entry : house.ledger) {
        sums[entry.kind] += entry.amount;
    }
    Explanation treasury(Tr::tr("Treasury"));
    for (const Booking kind : allOf<Booking>()) {
        if (sums[kind] != Money{}) {
            treasury.line(term(kind), signedGold(sums[kind], campaign()));
        }
    }
    m_treasury->setValue(decimalText(inWholes(house.treasury)),
                         treasury.total(Tr::tr("Total"), goldText(house.treasury, campaign())).html());
    const MonthlyMoney money = monthlyMoneyOf(house, rules().household, stakesOf(campaign()));
    const QString month = explainMonth(house, campaign());
    m_income->setValue(decimalText(inWholes(money.income)), month);
    m_balance->setValue((money.balance() > Money{} ? "+" : "") + decimalText(inWholes(money.balance())), month,
                        money.balance() < Money{} ? Tone::Warning : Tone::Normal);
    m_transfer->setHidden(house.archetype.empty());
    m_condition->setValue(number(house.condition), explainCondition(campaign()));

    const Outlook forecast = outlookOf(house, campaign());
    m_forecast->setText(
        joined({outlookText(forecast, campaign()),
                house.debt > Money{} ? Tr::tr("The house owes %1.").arg(goldText(house.debt, campaign())) : QString(),
                campaign().events ? Tr::tr("Events are not counted.") : QString()},
               " "));
    showLedger(house);
    showCharts(house, forecast);
}

void MoneyPage::showLedger(const House& house) {
    Rows rows;
    Money balance;
    for (const LedgerEntry& entry : house.ledger) {
        balance += entry.amount;
        rows.push_back(
            {.id = indexId(rows.size()),
             .title = ledgerText(entry),
             .tag = signedGold(entry.amount, campaign()),
             .detail = dotted({dateText(entry.day, rules()), Tr::tr("leaves %1").arg(goldText(balance, campaign()))}),
             .titleTone = entry.kind == Booking::WagesUnpaid ? Tone::Error : Tone::Normal,
             .toolTip = plainToolTip(ledgerText(entry))});
    }
    std::ranges::reverse(rows);
    m_ledger->setRows(std::move(rows));
}

void MoneyPage::showCharts(const House& house, const Outlook& forecast) {
    std::vector<MonthRecord> months(house.history.begin(), house.history.end());
    months.insert(months.end(), forecast.months.begin(), forecast.months.end());
    MonthLines money{.firstForecast = static_cast<int>(house.history.size())};
    for (const MonthRecord& month : months) {
        money.months << briefMonthText(month.day, rules());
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
