#include "ui/campaign/encounters/forecast_panel.h"

#include "ui/kit/charts/meter.h"
#include "ui/kit/charts/share_charts.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/page_stack.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/wording/campaign/town_words.h"
#include "ui/wording/fight/forecast_words.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"

#include <QLabel>
#include <QLineEdit>
#include <QPromise>
#include <QPushButton>
#include <QtConcurrentRun>

namespace heldenhaus {

namespace {

void forecastInStages(QPromise<FightForecast>& promise, const Lineup& lineup, const ForecastOrder& order,
                      const FightRules& rules, const StopSign& stop) {
    for (const ForecastOrder& stage : stagesOf(order, headCount(lineup))) {
        promise.addResult(forecastFight(lineup, stage, rules, stop));
    }
}

} // namespace

ForecastPanel::ForecastPanel(const std::function<void(int)>& onCount)
    : m_verdict(headingLabel({}, 1.25)), m_summary(plainLabel()), m_warnings(plainLabel()), m_countTitle(mutedLabel()),
      m_gaps(mutedLabel()), m_outcomes(new ShareBar(Tr::tr("Outcomes"))),
      m_rounds(new Histogram(Tr::tr("Length in rounds"))), m_risks(vbox({}, 4)),
      m_odds(new RowList(Tr::tr("Odds of each attack"), RowShape::TwoLines)) {
    m_verdict->setWordWrap(true);
    m_warnings->setStyleSheet("color: " + colours().warning.name());
    m_results = makeResults(onCount);
    m_results->hide();
    auto* forecast = new QWidget;
    setPaddedLayout(forecast, vbox({m_verdict, m_results, Stretch()}), 8);
    auto* odds = new QWidget;
    setPaddedLayout(
        odds,
        vbox({mutedLabel(Tr::tr(
                  "Exact, for one attack on an unhurt target before any Soak. Each chance includes what is worse.")),
              m_odds->makeSearchField(), growing(m_odds)}),
        8);
    auto* tabs = new PageTabs;
    tabs->addTab(scrolling(forecast), Tr::tr("Forecast"));
    tabs->addTab(odds, m_odds->accessibleName());
    setPaddedLayout(this, vbox({tabs}), 0);
    connect(tabs, &QTabWidget::currentChanged, this, &ForecastPanel::showOdds);
    connect(&m_forecast, &QFutureWatcherBase::resultReadyAt, this, [this](int stage) {
        const FightForecast estimate = m_forecast.resultAt(stage);
        showForecast(estimate);
        m_isSharp = estimate.fights == order().fights;
        if (m_isSharp) {
            seekCounts();
        }
    });
    connect(&m_counts, &QFutureWatcherBase::resultReadyAt, this, &ForecastPanel::showCounts);
}

QWidget* ForecastPanel::makeResults(const std::function<void(int)>& onCount) {
    QBoxLayout* counts = hbox({}, 6);
    for (const Difficulty difficulty : soughtFor) {
        m_countButtons.push_back(button(term(difficulty), [this, onCount, place = m_countButtons.size()] {
            onCount(countAt(place).value_or(SoughtCount()).count);
        }));
        m_countButtons.back()->setAccessibleName(term(difficulty));
        counts->addWidget(m_countButtons.back());
    }
    counts->addStretch();
    auto* results = new QWidget;
    setPaddedLayout(results,
                    vbox({m_summary, m_outcomes, m_warnings,
                          hbox({growing(vbox({mutedLabel(Tr::tr("Risk of going down")), m_risks, Stretch()}, 4)),
                                growing(vbox({mutedLabel(m_rounds->accessibleName()), m_rounds, Stretch()}, 4))},
                               20),
                          m_countTitle, counts, m_gaps},
                         10),
                    0);
    return results;
}

ForecastOrder ForecastPanel::order() const {
    const Question question = m_question.value_or(Question());
    // One core stays free for the window.
    return {.plan = {.tactics = {{question.tactics, question.tactics}}, .distance = question.distance},
            .threads = std::max(1, QThread::idealThreadCount() - 1)};
}

void ForecastPanel::dropWork() {
    m_stop.raise();
    m_stop = StopSign();
    m_forecast.setFuture({});
    m_counts.setFuture({});
}

void ForecastPanel::hideEvent(QHideEvent* event) {
    if ((m_question && !m_isSharp) || m_counts.isRunning()) {
        dropWork();
        m_isInterrupted = true;
    }
    QWidget::hideEvent(event);
}

void ForecastPanel::showEvent(QShowEvent* event) {
    if (m_isInterrupted) {
        startWork();
    }
    QWidget::showEvent(event);
}

void ForecastPanel::ask(Question question) {
    if (m_question == question) {
        return;
    }
    const bool isSameFight = m_question && m_question->lineup == question.lineup &&
                             m_question->tactics == question.tactics && m_question->distance == question.distance;
    m_question = std::move(question);
    if (!isSameFight) {
        m_isSharp = false;
        m_results->hide();
        showOdds();
    }
    startWork();
}

void ForecastPanel::startWork() {
    m_isInterrupted = false;
    dropWork();
    showCounts();
    Lineup lineup = m_question.value_or(Question()).lineup;
    if (m_isSharp) {
        seekCounts();
    } else if (const auto problem = problemWith(lineup)) {
        m_verdict->setText(problemText(*problem));
    } else {
        m_verdict->setText(Tr::tr("Playing it through…"));
        m_forecast.setFuture(QtConcurrent::run(forecastInStages, std::move(lineup), order(),
                                               m_question.value_or(Question()).rules, m_stop));
    }
}

void ForecastPanel::showForecast(const FightForecast& forecast) {
    const Question asked = m_question.value_or(Question());
    const Lineup& lineup = asked.lineup;
    const double lost = forecast.share(forecast.wins[Side::Foes]);
    m_verdict->setText(verdictText(lineup, forecast, asked.rules));
    m_summary->setText(joined({forecastText(forecast), ploysText(lineup, forecast)}, "\n"));
    m_outcomes->setParts(
        {{term(Side::Heroes) + u' ' + chanceText(forecast.heroesWin()), forecast.heroesWin(), Tone::Good},
         {forecast.undecided() < 0.01 ? QString() : Tr::tr("Undecided") + u' ' + chanceText(forecast.undecided()),
          forecast.undecided(), Tone::Muted},
         {term(Side::Foes) + u' ' + chanceText(lost), lost, Tone::Error}});
    setTextOrHide(*m_warnings, warningTexts(lineup, forecast, asked.rules).join(u'\n'));
    m_rounds->setCounts(forecast.endedInRound);
    showRisks(forecast);
    m_gaps->setText(estimateText(forecast) + "\n• " + notModelledIn(lineup, asked.rules).join("\n• "));
    m_results->show();
}

void ForecastPanel::showRisks(const FightForecast& forecast) {
    const Lineup lineup = m_question.value_or(Question()).lineup;
    while (m_risks->count() > 0) {
        delete m_risks->itemAt(0)->widget();
    }
    for (std::size_t index = 0; index < lineup.size(); ++index) {
        if (lineup[index].side == Side::Heroes) {
            auto* meter = new Meter(fontMetrics().elidedText(nameOf(lineup[index]), Qt::ElideRight, 140));
            meter->setValue(forecast.riskOf(lineup, index), chanceText(forecast.riskOf(lineup, index)), Tone::Error);
            m_risks->addWidget(meter);
        }
    }
}

void ForecastPanel::seekCounts() {
    if (!m_question || !m_question->counted) {
        return;
    }
    m_counts.setFuture(
        QtConcurrent::run([lineup = m_question->lineup, rules = m_question->rules, counted = *m_question->counted,
                           order = order(), stop = m_stop](QPromise<SoughtCount>& promise) {
            seekCountsFor(soughtFor, lineup, counted, order, rules, stop,
                          [&](SoughtCount found) { promise.addResult(found); });
        }));
}

std::optional<SoughtCount> ForecastPanel::countAt(std::size_t place) const {
    std::optional<SoughtCount> latest;
    for (int index = 0; index < m_counts.future().resultCount(); ++index) {
        latest = m_counts.resultAt(index).difficulty == soughtFor.at(place) ? m_counts.resultAt(index) : latest;
    }
    return latest;
}

void ForecastPanel::showCounts() {
    const Question question = m_question.value_or(Question());

    m_countTitle->setText(
        question.counted
            ? Tr::tr("%1: how many, at most, for such a fight?").arg(nameOf(question.lineup.at(*question.counted)))
            : Tr::tr("Choose a foe to see how many make a fight fair, hard or deadly."));
    for (std::size_t place = 0; place < m_countButtons.size(); ++place) {
        const std::optional<SoughtCount> found = countAt(place);
        m_countButtons[place]->setText(term(soughtFor.at(place)) + ": " +
                                       (found ? textIf(found->isRough, "≈") + number(found->count) : "…"));
        m_countButtons[place]->setEnabled(found && found->count > 0);
    }
}

void ForecastPanel::showOdds() {
    if (!m_odds->isVisible()) {
        return;
    }
    const Lineup lineup = m_question.value_or(Question()).lineup;
    const auto chance = [](const QString& name, double value) {
        return name + u' ' + Tr::tr("%1 %").arg(currentLocale().toString(value * 100, 'f', 1));
    };
    Rows rows;
    for (const AttackOnTarget& each : oddsIn(lineup, m_question.value_or(Question()).rules)) {
        const Contingent& attacker = lineup[each.attacker];
        const QString title =
            withDetail(nameOf(attacker), strikeName(attacker.who, each.strike)) + " → " + nameOf(lineup[each.target]);
        rows.push_back(
            {.id = indexId(rows.size()),
             .title = title,
             .detail = dotted(
                 {chance(Tr::tr("Hit"), each.odds.hit), chance(Tr::tr("Raise", "of a roll"), each.odds.raise),
                  chance(Tr::tr("Shaken"), each.odds.shakenOrWorse), chance(Tr::tr("Wound"), each.odds.woundOrWorse)}),
             .search = SearchText(title.toStdString())});
    }
    m_odds->setRows(std::move(rows));
}

} // namespace heldenhaus
