#include "ui/campaign/encounters/encounters_tab.h"

#include "ui/campaign/encounters/encounter_job.h"
#include "ui/campaign/encounters/party_page.h"
#include "ui/campaign/encounters/plan_page.h"
#include "ui/campaign/fight/tracker_page.h"
#include "ui/kit/widgets/guide_page.h"
#include "ui/kit/widgets/page_stack.h"
#include "ui/output/print/campaign/session_prints.h"
#include "ui/wording/language.h"

namespace heldenhaus {

EncountersTab::EncountersTab(Workspace& workspace)
    : CampaignTab(workspace.campaign()), m_pages(new PageTabs),
      m_tracker(new TrackerPage(controller(), workspace, [this] { showParty(); })),
      m_plan(new PlanPage(controller(), workspace, [this] { showNewFight(); })),
      m_party(new PartyPage(controller(), workspace)) {
    explainIn(GuidePage::Encounters, *this);
    explainIn(GuidePage::Table, *m_tracker);
    m_pages->addTab(m_plan, Tr::tr("Preparation"));
    m_pages->addTab(m_tracker, Tr::tr("Fight"));
    m_pages->addTab(m_party, Tr::tr("Party"));
    m_pages->setCurrentIndex(controller().campaign().fight ? 1 : 0);
    setContent(m_pages, Head::Plain);
}

void EncountersTab::showNewFight() {
    m_tracker->forgetFight();
    m_pages->setCurrentWidget(m_tracker);
}

void EncountersTab::showParty() { m_pages->setCurrentWidget(m_party); }

std::optional<Printable> EncountersTab::printable() const {
    const Campaign& campaign = controller().campaign();
    if (m_pages->currentWidget() == m_tracker && campaign.fight) {
        const Encounter* begun = findBy(campaign.encounters, &Encounter::id, campaign.fight->encounter);
        Encounter fought = begun != nullptr ? *begun : Encounter{.name = campaign.fight->name};
        fought.members = campaign.fight->lineup;
        Printable both = printableAs(exportFormat("overview"), jobOf(fought, campaign, controller().library()),
                                     toQString(fought.name));
        both.layOut = [overview = both.layOut, campaign, fight = *campaign.fight](const QPageSize& paper) {
            PaperPages pages = overview(paper);
            append(pages, layOutFightRecord(fight, campaign, paper));
            return pages;
        };
        return both;
    }
    return m_pages->currentWidget() == m_party ? m_party->printable() : m_plan->printable("overview");
}

} // namespace heldenhaus
