#pragma once

#include "ui/campaign/household/house_page.h"

namespace heldenhaus {

class RangeGauge;
class RolesPage;
class StatTile;

/// The staff as a whole: their number, their pay and their roles.
class ServantsPage : public HousePage {
public:
    explicit ServantsPage(CampaignController& controller);

protected:
    void present(const House& house) override;

private:
    enum class Decision : std::uint8_t { Hire, Dismiss, RaisePay, LowerPay };
    struct Offer {
        Decision decision = Decision::Hire;
        QPushButton* button = nullptr;
        QLabel* effect = nullptr;
    };
    QWidget* makeStaffCard();

    /// Nothing at either end of the pay scale.
    [[nodiscard]] std::optional<CampaignStep> stepFor(Decision decision) const;
    void showOffers(const House& house);

    QLabel* m_count;
    RangeGauge* m_gauge;
    QLabel* m_warning;
    StatTile* m_quality;
    StatTile* m_loyalty;
    StatTile* m_pay;
    StatTile* m_order;
    StatTile* m_cost;

    RolesPage* m_roles;
    std::vector<Offer> m_offers;
};

} // namespace heldenhaus
