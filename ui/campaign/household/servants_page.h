#pragma once

#include "ui/campaign/household/house_page.h"

namespace heldenhaus {

class RangeGauge;
class RolesPage;
class StatTile;

/// The servants card, beside what people say of the house.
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
    struct Talk {
        Measure measure = Measure::Reputation;
        StatTile* tile = nullptr;
        QLabel* saying = nullptr;
        QLabel* sum = nullptr;
    };

    QWidget* makeStaffCard();
    QWidget* makeTalkCard();
    /// Nothing at either end of the pay scale.
    [[nodiscard]] std::optional<CampaignStep> stepFor(Decision decision) const;
    void showOffers(const House& house);
    void showTalk(const House& house);

    QLabel* m_count;
    RangeGauge* m_gauge;
    QLabel* m_warning;
    StatTile* m_quality;
    StatTile* m_loyalty;
    StatTile* m_pay;
    StatTile* m_order;
    StatTile* m_cost;
    QLabel* m_modifiers;
    RolesPage* m_roles;
    std::vector<Offer> m_offers;
    std::vector<Talk> m_talk;
};

} // namespace heldenhaus
