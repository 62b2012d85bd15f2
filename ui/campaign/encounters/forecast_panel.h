#pragma once

#include "core/fight/forecast/advice.h"
#include "core/fight/forecast/count_search.h"

#include <QFutureWatcher>
#include <QWidget>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace heldenhaus {

class Histogram;
class RowList;
class ShareBar;

/// Shows how a fight will go. It works that out on another thread, and drops the work when it is asked anew or hidden.
class ForecastPanel : public QWidget {
public:
    struct Question {
        Lineup lineup;
        FightRules rules;
        Tactics tactics = Tactics::Canny;
        int distance = 0;
        /// The contingent whose count is sought for each difficulty.
        std::optional<std::size_t> counted;

        bool operator==(const Question&) const = default;
    };

    explicit ForecastPanel(const std::function<void(int)>& onCount);
    Q_DISABLE_COPY_MOVE(ForecastPanel)
    ~ForecastPanel() override { m_stop.raise(); }

    void ask(Question question);

protected:
    void hideEvent(QHideEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    static constexpr std::array soughtFor{Difficulty::Fair, Difficulty::Hard, Difficulty::Deadly};

    QWidget* makeResults(const std::function<void(int)>& onCount);
    [[nodiscard]] ForecastOrder order() const;
    void startWork();
    void dropWork();
    void showForecast(const FightForecast& forecast);
    void showRisks(const FightForecast& forecast);
    void seekCounts();
    [[nodiscard]] std::optional<SoughtCount> countAt(std::size_t place) const;
    void showCounts();
    void showOdds();

    std::optional<Question> m_question;
    StopSign m_stop;
    bool m_isInterrupted = false;
    /// The results that are shown come from all fights, so only the counts are left to find.
    bool m_isSharp = false;
    QFutureWatcher<FightForecast> m_forecast;
    QFutureWatcher<SoughtCount> m_counts;
    QLabel* m_verdict;
    QLabel* m_summary;
    QLabel* m_warnings;
    QLabel* m_countTitle;
    QLabel* m_gaps;
    ShareBar* m_outcomes;
    Histogram* m_rounds;
    QBoxLayout* m_risks;
    RowList* m_odds;
    std::vector<QPushButton*> m_countButtons;
    QWidget* m_results = nullptr;
};

} // namespace heldenhaus
