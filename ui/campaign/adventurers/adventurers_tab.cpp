#include "ui/campaign/adventurers/adventurers_tab.h"

#include "ui/campaign/adventurers/bounty_page.h"
#include "ui/campaign/adventurers/combat_page.h"
#include "ui/campaign/adventurers/roster_page.h"
#include "ui/campaign/adventurers/town_page.h"
#include "ui/campaign/common/chronicle_page.h"
#include "ui/kit/widgets/page_stack.h"
#include "ui/wording/campaign/town_words.h"

namespace heldenhaus {

AdventurersTab::AdventurersTab(Workspace& workspace)
    : CampaignTab(workspace.campaign()), m_pages(new PageTabs), m_roster(new RosterPage(controller(), workspace)),
      m_chronicle(new ChroniclePage(controller())) {
    m_pages->addTab(m_roster, term(Topic::Roster));

    m_pages->addTab(new TownPage(controller()), term(Topic::Town));
    m_pages->addTab(new BountyPage(controller()), term(Topic::Bounties));
    m_pages->addTab(m_chronicle, Tr::tr("Chronicle"));
    m_pages->addTab(new CombatPage(controller()), Tr::tr("Combat profile"));
    setContent(m_pages);
}

std::optional<Printable> AdventurersTab::printable() const {
    return isChronicleInView() ? m_chronicle->printable() : m_roster->printable();
}

bool AdventurersTab::isChronicleInView() const { return m_pages->currentWidget() == m_chronicle; }

void AdventurersTab::showChronicleAfter(int day) {
    m_pages->setCurrentWidget(m_chronicle);
    m_chronicle->showAfter(day);
}

} // namespace heldenhaus
