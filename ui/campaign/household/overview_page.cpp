#include "ui/campaign/household/overview_page.h"

#include "core/campaign/state/heroes.h"
#include "core/campaign/state/waiting.h"
#include "core/household/scores.h"
#include "ui/campaign/household/occasion_forms.h"
#include "ui/campaign/household/secrets_panel.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/stat_tile.h"
#include "ui/wording/campaign/household_words.h"
#include "ui/wording/campaign/stake_words.h"
#include "ui/wording/campaign/town_words.h"
#include "ui/wording/character/explanation.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"

#include <QLabel>
#include <QPushButton>

namespace heldenhaus {

OverviewPage::OverviewPage(CampaignController& controller, Workspace& workspace)
    : HousePage(controller), m_treasury(new StatTile(Tr::tr("Treasury"))),
      m_balance(new StatTile(Tr::tr("Each month"))), m_condition(new StatTile(term(Factor::Condition))),
      m_servants(new StatTile(Tr::tr("Servants"))), m_troubles(errorLabel()), m_gives(plainLabel()),
      m_waiting(primaryButton({}, [this] { emit this->controller().wanted(Area::Chronicle, {}); })),
      m_renovate(button({}, [this] { perform(Renovate{house().id}); })), m_secrets(new SecretsPanel(controller)) {
    QBoxLayout* column = vbox({hbox({m_treasury, m_balance, m_condition, m_servants}, 6), m_troubles}, 8);
    for (const Measure measure : {Measure::Reputation, Measure::Comfort, Measure::Discretion}) {
        const Talk talk{.measure = measure, .tile = new StatTile(term(measure)), .saying = plainLabel()};
        talk.tile->setFixedWidth(104);
        column->addLayout(hbox({talk.tile, growing(talk.saying)}, 12));
        m_talk.push_back(talk);
    }
    column->addWidget(headingLabel(Tr::tr("At the table")));
    column->addWidget(m_gives);
    column->addStretch();
    QLayout* actions =
        hbox({button(Tr::tr("Hold a feast…"),
                     [this, &workspace] { askForFeast(this->controller(), workspace, this, house()); }),
              m_renovate,
              button(Tr::tr("Bring an event about…"), [this] { askForEvent(this->controller(), this, house()); }),
              Stretch(), m_waiting},
             6);
    setPaddedLayout(this,
                    vbox({growing(hbox({growing(scrolling(card(column)), 3), growing(m_secrets, 2)}, 12)), actions}));
}

void OverviewPage::present(const House& house) {
    const HouseholdRules& household = rules().household;
    const StakeRules* stakes = stakesOf(campaign());
    const Money balance = monthlyMoneyOf(house, household, stakes).balance();
    m_treasury->setValue(decimalText(inWholes(house.treasury)),
                         plainToolTip(outlookText(outlookOf(house, campaign()), campaign())));
    m_balance->setValue(textIf(balance > Money{}, "+") + decimalText(inWholes(balance)),
                        explainMonth(house, campaign()), balance < Money{} ? Tone::Warning : Tone::Normal);
    m_condition->setValue(number(house.condition), explainCondition(campaign()));
    const QString shortage = staffWarning(house, household);
    m_servants->setValue(number(house.servants), plainToolTip(staffText(house, household)),
                         shortage.isEmpty() ? Tone::Normal : Tone::Error);
    QStringList troubles{shortage};
    for (const Trouble trouble : allOf<Trouble>()) {
        troubles << (house.troubles[trouble] ? troubleText(trouble, house, campaign()) : QString());
    }
    setTextOrHide(*m_troubles, joined(troubles, "\n"));
    showTalk(house);

    QStringList heroes;
    for (const PartyMember& member : campaign().party) {
        heroes << textIf(homeOfHero(campaign(), member.archetype) == &house, toQString(member.name));
    }
    const QString gives = homeLines(house, campaign(), controller().document().setting()).join("\n•  ");
    const QString to =
        joined(heroes).isEmpty() ? Tr::tr("A hero who lived here would get:") : Tr::tr("For %1:").arg(joined(heroes));
    m_gives->setText(joined({textIf(!gives.isEmpty(), to + "\n•  " + gives + u'\n'),
                             secretModifierText(house, household), feastModifierText(house, household)},
                            "\n"));

    const int waiting = waitingAt(house, campaign());
    m_waiting->setText(Tr::tr("To decide: %1").arg(waiting));
    m_waiting->setVisible(waiting > 0);
    m_renovate->setVisible(stakes != nullptr && house.condition < topScore);
    if (stakes != nullptr) {
        m_renovate->setText(
            withDetail(Tr::tr("Renovate"), goldText(scaled(stakes->renovationPrice, house, household), campaign())));
        m_renovate->setToolTip(term(Factor::Condition) + u' ' + signedNumber(stakes->renovationPoints));
    }
    m_secrets->choose(house.id);
}

void OverviewPage::showTalk(const House& house) {
    const HouseholdRules& household = rules().household;
    const HouseScores scores(house, household);
    for (const Talk& talk : m_talk) {
        const int value = measuresOf(house, household)[talk.measure];
        talk.tile->setValue(number(value), talk.measure == Measure::Reputation
                                               ? explainScore(Tr::tr("Reputation a month"), scores.of[talk.measure],
                                                              Tr::tr("A higher standing gains and loses faster."))
                                               : explainScore(term(talk.measure), scores.of[talk.measure]));
        const bool falls = talk.measure == Measure::Reputation && scores.of[talk.measure].value < 0;
        talk.saying->setText(joined({sayingText(talk.measure, value, house, household),
                                     textIf(falls, Tr::tr("It falls every month; point at the number to see why."))},
                                    " "));
    }
}

} // namespace heldenhaus
