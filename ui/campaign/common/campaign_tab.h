#pragma once

#include "ui/documents/campaign_controller.h"
#include "ui/printing/page_dialogs.h"

#include <QWidget>

class QLabel;

class QPushButton;

namespace heldenhaus {

class NewsBar;

/// What the campaign's tabs share: its name and calendar above, and the news below.
class CampaignTab : public QWidget {
public:
    [[nodiscard]] CampaignController& controller() const { return *m_controller; }
    /// What is in view, if it can be printed.
    [[nodiscard]] virtual std::optional<Printable> printable() const = 0;

    /// Turns to the first page, and selects the encounter, adventurer or house.
    virtual void reveal(const QString& id);
    void passDays(int days);
    void passMonth();
    void askForSpan();

protected:
    explicit CampaignTab(CampaignDocument& document);

    enum class Head : std::uint8_t { WithClock, Plain, None };
    void setContent(QWidget* content, Head kind = Head::WithClock);
    /// Offers the chronicle.
    virtual void reportDaysAfter(int day);

private:
    [[nodiscard]] int daysLeftOfSpan() const;
    void showHead();
    void offerToCatchUp();
    void offerToAdoptRules();

    CampaignController* m_controller;
    QLabel* m_name;
    QLabel* m_date;
    /// For the rest of a span that something stopped.
    QPushButton* m_goOn;
    NewsBar* m_news;
    NewsBar* m_rulesNews;
    bool m_rulesDiffer = false;
};

/// Says what an empty tab is for, and offers its first action and the sample campaign.
QWidget* emptyCampaignState(CampaignController& controller, const QString& title, const QString& text,
                            QWidget* firstAction);
void askForOptions(CampaignController& controller, QWidget* parent);

constexpr int daysPerWeek = 7;

} // namespace heldenhaus
