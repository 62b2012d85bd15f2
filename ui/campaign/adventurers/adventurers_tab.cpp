#include "ui/campaign/adventurers/adventurers_tab.h"

#include "ui/campaign/adventurers/bounty_page.h"
#include "ui/campaign/adventurers/roster_page.h"
#include "ui/campaign/adventurers/town_page.h"
#include "ui/kit/widgets/guide_page.h"
#include "ui/kit/widgets/page_stack.h"
#include "ui/wording/campaign/town_words.h"

namespace heldenhaus {

AdventurersTab::AdventurersTab(Workspace& workspace)
    : CampaignTab(workspace.campaign()), m_pages(new PageTabs), m_roster(new RosterPage(controller(), workspace)),
      m_bounties(new BountyPage(controller(), workspace)) {
    explainIn(GuidePage::Town, *this);
    m_pages->addTab(m_roster, term(Topic::Roster));
    m_pages->addTab(new TownPage(controller()), term(Topic::Town));
    m_pages->addTab(m_bounties, term(Topic::Bounties));
    setContent(m_pages);
}

std::optional<Printable> AdventurersTab::printable() const {
    return m_pages->currentWidget() == m_bounties ? m_bounties->printable() : m_roster->printable();
}

} // namespace heldenhaus
