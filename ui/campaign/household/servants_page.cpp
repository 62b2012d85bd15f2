#include "ui/campaign/household/servants_page.h"

#include "ui/campaign/household/roles_page.h"
#include "ui/kit/charts/range_gauge.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/stat_tile.h"
#include "ui/wording/campaign/town_words.h"
#include "ui/wording/character/explanation.h"

#include <QGridLayout>

namespace heldenhaus {

namespace {

/// A score that drifts, with the aim that it is heading for.
void showDrift(StatTile& tile, Measure measure, int value, const Score& aim, const QString& aimName, const House& house,
               const HouseholdRules& household) {
    tile.setValue(
        number(value) + (aim.value != value ? " → " + number(aim.value) : QString()),
        explainScore(
            aimName, aim,
            joined({sayingText(measure, value, house, household), Tr::tr("It moves toward its aim day by day.")}, " ")),
        aim.value < value ? Tone::Warning : Tone::Normal);
}

} // namespace

ServantsPage::ServantsPage(CampaignController& controller)
    : HousePage(controller), m_count(headingLabel()), m_gauge(new RangeGauge(term(Factor::Count))),
      m_warning(errorLabel()), m_quality(new StatTile(term(Factor::Quality))),
      m_loyalty(new StatTile(term(Measure::Loyalty))), m_pay(new StatTile(term(Factor::Pay))),
      m_order(new StatTile(term(Measure::Order))), m_cost(new StatTile(Tr::tr("Monthly cost"))),
      m_roles(new RolesPage(controller)) {

    auto* content = new QWidget;
    content->setLayout(vbox({makeStaffCard(), m_roles}, 12));
    setPaddedLayout(this, vbox({scrolling(content)}));
}

QWidget* ServantsPage::makeStaffCard() {
    auto* offers = new QGridLayout;
    offers->setColumnStretch(1, 1);
    offers->setSpacing(10);
    for (const auto& [decision, text] : {std::pair(Decision::Hire, Tr::tr("Hire one")),
                                         {Decision::Dismiss, Tr::tr("Dismiss one")},
                                         {Decision::RaisePay, Tr::tr("Raise the pay")},
                                         {Decision::LowerPay, Tr::tr("Lower the pay")}}) {
        const Offer offer{.decision = decision,
                          .button = button(text,
                                           [this, which = decision] {
                                               if (const auto step = stepFor(which)) {
                                                   perform(*step);
                                               }
                                           }),
                          .effect = mutedLabel()};
        // Two lines each, so that the buttons stay under the pointer.
        offer.effect->setMinimumHeight(2 * fontMetrics().lineSpacing());
        offers->addWidget(offer.button, static_cast<int>(decision), 0);
        offers->addWidget(offer.effect, static_cast<int>(decision), 1);
        m_offers.push_back(offer);
    }
    return card(vbox(
        {m_count, m_gauge, hbox({m_quality, m_loyalty, m_pay, m_order, m_cost}, 6), offers, m_warning, Stretch()}, 12));
}

std::optional<CampaignStep> ServantsPage::stepFor(Decision decision) const {
    if (decision == Decision::Dismiss && house().servants == 0) {
        return std::nullopt;
    }
    if (decision == Decision::Hire || decision == Decision::Dismiss) {
        return decision == Decision::Hire ? CampaignStep(HireServants{house().id})
                                          : CampaignStep(DismissServants{house().id});
    }
    const bool raises = decision == Decision::RaisePay;
    if (house().pay == (raises ? Pay::High : Pay::Low)) {
        return std::nullopt;
    }
    return PutHouse{.house = house().id, .pay = static_cast<Pay>(static_cast<int>(house().pay) + (raises ? 1 : -1))};
}

void ServantsPage::present(const House& house) {
    const HouseholdRules& household = rules().household;
    const ExpectedStaff staff = expectedStaff(house, household);
    m_count->setText(staffText(house, household));
    m_gauge->setValue(house.servants, staff.least, staff.most(),
                      house.servants < staff.least || house.servants > staff.room ? Tone::Error : Tone::Good);
    m_warning->setText(staffWarning(house, household));
    Explanation monthly(Tr::tr("Quality a month"));
    for (const Pay pay : allOf<Pay>()) {
        monthly.line(withDetail(term(Factor::Pay), term(pay)), signedNumber(household.qualityByPay[pay]));
    }
    monthly.line(term(Booking::WagesUnpaid), signedNumber(household.qualityIfUnpaid));
    m_quality->setValue(number(house.quality), monthly.html());
    m_pay->setValue(term(house.pay), explainCost(house, campaign()),
                    house.unpaidMonths > 0 ? Tone::Error : Tone::Normal);
    m_cost->setValue(decimalText(inWholes(monthlyCost(house, household))), explainCost(house, campaign()));
    showDrift(*m_loyalty, Measure::Loyalty, house.loyalty, HouseScores(house, household).of[Measure::Loyalty],
              Tr::tr("Loyalty aim"), house, household);
    showDrift(*m_order, Measure::Order, house.order, HouseScores(house, household).of[Measure::Order],
              Tr::tr("Order aim"), house, household);
    showOffers(house);

    m_roles->setHidden(household.rooms.empty());
    m_roles->choose(house.id);
}

void ServantsPage::showOffers(const House& house) {
    for (const Offer& offer : m_offers) {
        const std::optional<CampaignStep> step = stepFor(offer.decision);
        const CampaignOutcome after = step ? apply({.houses = {house}, .rules = campaign().rules}, *step, library())
                                           : std::unexpected(CampaignObjection());
        offer.button->setEnabled(after.has_value());
        if (after) {
            offer.effect->setText(changeText(house, after->houses.front(), campaign()));
        } else {
            const QString limit =
                offer.decision == Decision::Dismiss ? Tr::tr("Nobody is left.") : Tr::tr("The pay is at its limit.");
            offer.effect->setText(step ? objectionText(after.error(), campaign()) : limit);
        }
        offer.button->setAccessibleDescription(offer.effect->text());
    }
}

} // namespace heldenhaus
