#include "ui/campaign/between/waiting_page.h"

#include "core/campaign/state/waiting.h"
#include "ui/campaign/between/waiting_cards.h"
#include "ui/kit/widgets/controls.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"

#include <QLabel>

#include <ranges>

namespace heldenhaus {

WaitingPage::WaitingPage(CampaignController& controller, Workspace& workspace)
    : CampaignPage(controller), m_workspace(&workspace), m_head(headingLabel()), m_rest(mutedLabel()),
      m_cards(vbox({}, 10)) {
    auto* cards = new QWidget;
    setPaddedLayout(cards, vbox({m_cards, m_rest, Stretch()}), 0);
    setPaddedLayout(this, vbox({m_head, growing(scrolling(cards))}), 0);
}

void WaitingPage::refresh() {
    // One of their buttons may be what brought this about.
    for (QWidget* old : std::exchange(m_shown, {})) {
        old->hide();
        old->deleteLater();
    }
    const std::vector<Waiting> all = waitingIn(campaign());
    constexpr std::size_t mostShown = 8;
    for (const Waiting& each : all | std::views::take(mostShown)) {
        m_shown.push_back(std::visit(
            Overloaded{[&](const WaitingMatter& open) {
                           return matterCard(controller(), *m_workspace, *open.house, *open.matter, open.place);
                       },
                       [&](const WaitingFight& open) { return houseFightCard(controller(), *open.fight, *open.house); },
                       [&](const Bounty* bounty) { return bountyCard(controller(), *bounty); },
                       [&](const Delivery* delivery) {
                           return deliveryCard(controller(), *m_workspace,
                                               static_cast<std::size_t>(delivery - campaign().deliveries.data()));
                       }},
            each));
        m_cards->addWidget(m_shown.back());
    }
    m_head->setText(withDetail(Tr::tr("What waits"), textIf(!all.empty(), number(static_cast<int>(all.size())))));
    setTextOrHide(*m_rest, all.empty()
                               ? Tr::tr("Nothing waits. Let time pass.")
                               : textIf(all.size() > mostShown, Tr::tr("The rest follows as you settle these.")));
}

} // namespace heldenhaus
