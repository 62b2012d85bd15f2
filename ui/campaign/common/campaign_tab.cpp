#include "ui/campaign/common/campaign_tab.h"

#include "core/campaign/rule_adoption.h"
#include "core/campaign/state/waiting.h"
#include "ui/kit/forms/form.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/news_bar.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/kit/widgets/row_table.h"
#include "ui/storage/bundled.h"
#include "ui/wording/campaign/stake_words.h"
#include "ui/wording/campaign/town_words.h"

#include <QPushButton>
#include <QTabWidget>

namespace heldenhaus {

CampaignTab::CampaignTab(CampaignDocument& document)
    : m_controller(new CampaignController(document, this)), m_name(headingLabel({}, 1.6)), m_date(mutedLabel()),
      m_goOn(button({}, [this] { passDays(daysLeftOfSpan()); })), m_news(new NewsBar), m_rulesNews(new NewsBar(this)) {
    m_goOn->setParent(this);

    connect(m_controller, &CampaignController::news, m_news, [this](const QString& text) { m_news->tell(text); });
    connect(&m_controller->document(), &Document::changed, m_news, &QWidget::hide);
    connect(&m_controller->document(), &Document::changed, this, &CampaignTab::showHead);
    connect(&m_controller->document(), &Document::stateChanged, this, &CampaignTab::showHead);
    showHead();
    offerToCatchUp();
}

int CampaignTab::daysLeftOfSpan() const {
    return std::max(0, m_controller->document().endOfSpan() - m_controller->campaign().day);
}

void CampaignTab::showHead() {
    const CampaignDocument& document = m_controller->document();
    const QString missing =
        Tr::tr("The setting “%1” is not installed").arg(toQString(document.campaign().setting.str()));
    m_name->setText(document.title());
    m_date->setText(
        dotted({dayText(document.campaign().day, m_controller->rules()),
                document.campaign().hasEconomy
                    ? Tr::tr("Town treasury: %1").arg(goldText(document.campaign().treasury, document.campaign()))
                    : QString(),
                document.setting() == nullptr ? missing : QString()}));
    m_goOn->setText(Tr::tr("The rest: %1").arg(daysText(daysLeftOfSpan())));
    m_goOn->setVisible(daysLeftOfSpan() > 0);
    offerToAdoptRules();
}

void CampaignTab::offerToAdoptRules() {
    const Campaign& campaign = m_controller->campaign();
    const bool differ = differsFrom(campaign, *m_controller->library().rulesOf(campaign.setting).town);
    // An offer that was dismissed stays away.
    if (std::exchange(m_rulesDiffer, differ) != differ) {
        const QString text = Tr::tr("The program's rules for towns and houses differ from this campaign's. It keeps "
                                    "its own until you adopt them.");
        m_rulesNews->tell(differ ? text : QString(), Tr::tr("Adopt…"), [this] {
            m_controller->perform(AdoptTownRules{
                m_controller->document().settings().library().rulesOf(m_controller->campaign().setting).town});
        });
    }
}

void CampaignTab::setContent(QWidget* content, Head kind) {
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QLabel* prompt = mutedLabel(Tr::tr("Let pass:"));
    prompt->setWordWrap(false);
    QBoxLayout* head =
        hbox({growing(vbox({m_name, m_date}, 0)), prompt, button(Tr::tr("A day"), [this] { passDays(1); }),
              primaryButton(Tr::tr("A week"), [this] { passDays(daysPerWeek); }),
              button(Tr::tr("A month"), [this] { passMonth(); }), button(Tr::tr("Any span…"), [this] { askForSpan(); }),
              button(Tr::tr("Name and options…"), [this] { askForOptions(*m_controller, this); })},
             6);
    for (int index = 1; kind == Head::Plain && index + 1 < head->count(); ++index) {
        head->itemAt(index)->widget()->hide();
    }
    auto* rest = new QWidget;
    setPaddedLayout(rest, hbox({m_goOn}), 0);
    head->insertWidget(head->count() - 1, rest);
    if (kind == Head::Plain) {
        rest->hide();
    }
    head->insertSpacing(head->count() - 1, 12);
    head->setContentsMargins(12, 2, 12, 0);
    QBoxLayout* foot = vbox({m_rulesNews, m_news});
    foot->setContentsMargins(12, 0, 12, 4);
    auto* bar = new QWidget(this);
    bar->setLayout(head);
    bar->setHidden(kind == Head::None);
    setLayout(vbox({bar, growing(content), foot}, 2));
}

void CampaignTab::offerToCatchUp() {
    if (const int years = yearsBehind(m_controller->campaign(), realToday()); years > 0) {
        m_news->tell(Tr::tr("The live clock is behind. Game years to catch up: %1.").arg(years), Tr::tr("Catch up"),
                     [this] {
                         if (const int before = m_controller->campaign().day; m_controller->catchUp(realToday())) {
                             reportDaysAfter(before);
                         }
                     });
    }
}

void CampaignTab::reveal(const QString& id) {
    findChild<QTabWidget*>()->setCurrentIndex(0);
    selectRowIn(*this, id);
    for (RowTable* table : findChildren<RowTable*>()) {
        if (table->isVisible()) {
            table->selectId(id);
        }
    }
}

void CampaignTab::passDays(int days) {
    if (const int before = m_controller->campaign().day; m_controller->passDays(days)) {
        reportDaysAfter(before);
    }
}

void CampaignTab::passMonth() {
    passDays(m_controller->rules().calendar.daysIn(
        m_controller->rules().calendar.dateOf(m_controller->campaign().day).month));
}

void CampaignTab::reportDaysAfter(int day) {
    const Campaign& campaign = m_controller->campaign();
    const QString span = daysText(campaign.day - day);
    const auto turn = [this] { emit m_controller->wanted(Area::Chronicle, {}); };
    if (const std::size_t waiting = waitingIn(campaign).size(); waiting > 0) {
        m_news->tell(Tr::tr("%1 passed. Waiting for you: %2.").arg(span).arg(waiting), Tr::tr("Decide"), turn);
    } else if (!campaign.chronicle.empty() && campaign.chronicle.back().day > day) {
        m_news->tell(Tr::tr("%1 passed.").arg(span), Tr::tr("Read what happened"), turn);
    } else {
        m_news->tell(Tr::tr("%1 passed quietly.").arg(span));
    }
}

void CampaignTab::askForSpan() {
    const TownRules& rules = m_controller->rules();
    const int today = m_controller->campaign().day;
    int years = daysLeftOfSpan() / rules.calendar.daysPerYear();
    int months = 0;
    int days = daysLeftOfSpan() % rules.calendar.daysPerYear();
    const auto total = [&] {
        const int first = rules.calendar.dateOf(today).month - 1;
        int sum = (years * rules.calendar.daysPerYear()) + days;
        for (int month = first; month < first + months; ++month) {
            sum += rules.calendar.daysIn(1 + (month % rules.calendar.monthCount()));
        }
        return sum;
    };
    const int most = mostDaysToPass(m_controller->campaign());
    const auto build = [&](Form& form) {
        form.number(Tr::tr("Days"), days, 0, most);
        form.number(Tr::tr("Months"), months, 0, most / rules.calendar.daysPerYear() * rules.calendar.monthCount());
        form.number(Tr::tr("Years"), years, 0, most / rules.calendar.daysPerYear());
        if (m_controller->campaign().stopsAtEvents && !m_controller->campaign().houses.empty()) {
            form.remark(Tr::tr("Time stops when something waits for you, and the rest is then offered here. "
                               "The campaign's options can switch that off."));
        }
    };
    if (editInDialog(this, Tr::tr("Let time pass"), build,
                     [&] { return total() > most ? m_controller->problemWith(PassDays{total()}) : QString(); }) &&
        total() > 0) {
        m_controller->document().setEndOfSpan(today + total());
        passDays(total());
    }
}

QWidget* emptyCampaignState(CampaignController& controller, const QString& title, const QString& text,
                            QWidget* firstAction) {
    QLabel* purpose = mutedLabel(text);
    purpose->setFixedWidth(440);
    QPushButton* sample = button(Tr::tr("Open the sample campaign"), [&controller] { emit controller.sampleWanted(); });
    auto* empty = new QWidget;
    empty->setLayout(hbox(
        {Stretch(),
         vbox({Stretch(), headingLabel(title, 1.5), purpose, hbox({firstAction, sample, Stretch()}), Stretch()}, 12),
         Stretch()}));
    return empty;
}

} // namespace heldenhaus
