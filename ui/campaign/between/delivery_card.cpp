#include "core/campaign/state/heroes.h"
#include "ui/campaign/between/waiting_cards.h"
#include "ui/campaign/common/party_members.h"
#include "ui/documents/workspace.h"
#include "ui/kit/widgets/combo_box.h"
#include "ui/kit/widgets/controls.h"
#include "ui/wording/campaign/stake_words.h"
#include "ui/wording/language.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace heldenhaus {
namespace {

/// The party, and before them whoever else it is meant for.
std::vector<PartyMember> takersOf(const Delivery& delivery, const Campaign& campaign) {
    std::vector<PartyMember> takers;
    std::ranges::copy_if(campaign.party, std::back_inserter(takers), [&](const PartyMember& each) {
        return each.archetype == delivery.hero || (!delivery.age && each.count == 1 && !each.state.isDead);
    });
    if (!delivery.hero.empty() && findBy(takers, &PartyMember::archetype, delivery.hero) == nullptr) {
        const House* home = findBy(campaign.houses, &House::archetype, delivery.hero);
        takers.insert(takers.begin(), {.name = home != nullptr ? home->owner : delivery.from.in(currentLanguage()),
                                       .archetype = delivery.hero});
    }
    return takers;
}

void write(CampaignController& controller, Workspace& workspace, std::size_t index,
           const std::vector<PartyMember>& takers, QWidget* parent) {
    const Delivery whole = controller.campaign().deliveries.at(index);
    std::vector<std::vector<Step>> steps;
    for (const PartyMember& taker : takers) {
        const FileResult<Character> hero = characterOf(taker, workspace);
        if (!hero) {
            showFailure(parent, hero.error());
            return;
        }
        Delivery share = whole;
        share.keepsake.cash.count = shareOf(whole.keepsake.cash.count, steps.size(), takers.size());
        const Setting* rules = controller.library().find(hero->rules.id).get();
        steps.push_back({stepFor(share, rules != nullptr ? *rules : hero->rules, currentLanguage())});
    }
    const auto changed = changeHeroes(workspace, takers, steps, false, parent);
    workspace.setArea(Area::Chronicle);
    if (changed && contains(*changed, true) && controller.perform(DropDelivery{static_cast<int>(index)})) {
        // The heroes' files have it now, so a card that undo brought back would pay twice.
        controller.document().undoStack().clear();
        controller.document().undoStack().resetClean();
        emit controller.news(
            Tr::tr("It is now on the sheet of %1.").arg(joinedWords(takers, [](const PartyMember& each) {
                return toQString(each.name);
            })));
    }
}

} // namespace

QWidget* deliveryCard(CampaignController& controller, Workspace& workspace, std::size_t index) {
    const Campaign& campaign = controller.campaign();
    const Delivery& delivery = campaign.deliveries.at(index);
    const std::vector<PartyMember> takers = takersOf(delivery, campaign);
    QComboBox* who = comboBox(Tr::tr("For whom"));
    for (const PartyMember& taker : takers) {
        who->addItem(toQString(taker.name));
    }
    if (delivery.keepsake.kind == KeepsakeKind::Cash && takers.size() > 1) {
        who->addItem(Tr::tr("Share it out"));
        who->setCurrentIndex(who->count() - 1);
    }
    if (const PartyMember* meant = findBy(takers, &PartyMember::archetype, delivery.hero)) {
        who->setCurrentIndex(static_cast<int>(meant - takers.data()));
    }
    QPushButton* take = button(Tr::tr("Write it on the sheet"), [=, &controller, &workspace] {
        const auto chosen = static_cast<std::size_t>(who->currentIndex());
        write(controller, workspace, index, chosen < takers.size() ? std::vector{takers[chosen]} : takers,
              who->window());
    });
    take->setEnabled(!takers.empty());
    QLabel* heading = headingLabel(delivery.age ? Tr::tr("Now %1 years old").arg(*delivery.age)
                                                : keepsakeTitle(delivery.keepsake, campaign));
    heading->setWordWrap(true);
    QBoxLayout* column = vbox({vbox({mutedLabel(localised(delivery.from)), heading}, 0)}, 6);
    if (!delivery.keepsake.text.empty()) {
        column->addWidget(plainLabel(localised(delivery.keepsake.text)));
    }
    column->addLayout(
        hbox({growing(who), take,
              button(Tr::tr("Drop it"),
                     [&controller, index] { controller.perform(DropDelivery{static_cast<int>(index)}); })},
             6));
    return card(column);
}

} // namespace heldenhaus
