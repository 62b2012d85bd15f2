#pragma once

#include "ui/campaign/household/house_page.h"
#include "ui/documents/workspace.h"

namespace heldenhaus {

class MonthChart;
class RowList;
class StatTile;

/// The ledger, beside charts of the past and the forecast.
class MoneyPage : public HousePage {
public:
    MoneyPage(CampaignController& controller, Workspace& workspace);

protected:
    void present(const House& house) override;

private:
    void showLedger(const House& house);
    void showCharts(const House& house, const Outlook& forecast);

    StatTile* m_treasury;
    StatTile* m_income;
    StatTile* m_balance;
    StatTile* m_condition;
    RowList* m_ledger;
    QLabel* m_forecast;
    MonthChart* m_moneyChart;
    MonthChart* m_scoreChart;
    QPushButton* m_transfer;
};

} // namespace heldenhaus
