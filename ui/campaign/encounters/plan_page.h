#pragma once

#include "ui/campaign/common/campaign_page.h"
#include "ui/documents/workspace.h"
#include "ui/printing/page_dialogs.h"

class QCheckBox;
class QSpinBox;
class QStackedWidget;

namespace heldenhaus {

class ForecastPanel;
class RowList;

/// The list of encounters, who is in the chosen one, and its forecast.
class PlanPage : public CampaignPage {
public:
    PlanPage(CampaignController& controller, Workspace& workspace, std::function<void()> onFightStarted);

    [[nodiscard]] std::optional<Printable> printable(const QString& format) const;

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeEncounterView();
    QLayout* makeMemberControls();
    [[nodiscard]] const Encounter* selected() const;
    /// Its place among the encounter's own members. The party's have none.
    [[nodiscard]] std::optional<std::size_t> selectedMember() const;

    void showEncounter();
    void showMember();
    /// One undo step, unless `edit` returns false.
    bool change(const std::function<bool(Encounter&)>& edit);
    /// Without a party: those of the last encounter, or for the first one the open Wild Cards.
    [[nodiscard]] Lineup likelyHeroes(const Lineup& foes) const;
    void addEncounter();
    void editEncounter();
    void addMembers(Side side);
    void setCount(int count);
    void start();

    Workspace* m_workspace;
    std::function<void()> m_onFightStarted;
    QStackedWidget* m_stack;
    RowList* m_encounters;
    RowList* m_members;
    QLabel* m_notes;
    QLabel* m_place = nullptr;
    QWidget* m_battleMap = nullptr;
    QSpinBox* m_count;
    ForecastPanel* m_forecast;
    QCheckBox* m_asItIs;
    std::vector<QWidget*> m_needMember;
    Lineup m_party;
    /// Why some of the party are not in it.
    QStringList m_missing;
};

} // namespace heldenhaus
