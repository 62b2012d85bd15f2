#include "ui/campaign/between/waiting_cards.h"

#include "core/household/benefits.h"
#include "ui/campaign/common/roller.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/number_field.h"
#include "ui/wording/campaign/estate_words.h"
#include "ui/wording/campaign/stake_words.h"
#include "ui/wording/campaign/town_words.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"

#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

namespace heldenhaus {
namespace {

QBoxLayout* headed(const QString& where, const QString& title, const QString& text) {
    QLabel* heading = headingLabel(title, 1.25);
    heading->setWordWrap(true);
    QBoxLayout* column = vbox({vbox({mutedLabel(where), heading}, 0)}, 6);
    if (!text.isEmpty()) {
        column->addWidget(plainLabel(text));
    }
    return column;
}

void decideAndTell(CampaignController& controller, const CampaignStep& step) {
    if (const std::size_t known = controller.campaign().chronicle.size(); controller.perform(step)) {
        emit controller.news(controller.entriesFrom(known));
    }
}

QLayout* fightButtons(CampaignController& controller, const std::function<void()>& open,
                      const std::function<CampaignStep(FightIssue)>& settling) {
    QPushButton* settle = menuButton(Tr::tr("Settle without the tracker"));
    for (const FightIssue issue : allOf<FightIssue>()) {
        settle->menu()->addAction(term(issue), settle,
                                  [&controller, step = settling(issue)] { decideAndTell(controller, step); });
    }
    return hbox({button(Tr::tr("To the fight"), open), settle, Stretch()}, 6);
}

} // namespace

QWidget* matterCard(CampaignController& controller, const Workspace& workspace, const House& house,
                    const Matter& matter, int place) {
    const Campaign& campaign = controller.campaign();
    const HouseholdRules& rules = campaign.rules->household;
    const HouseEvent& event = *rules.events.find(matter.event);
    const auto say = [&](const Text& text) { return localised(filledIn(text, matter, house, rules)); };
    const auto roller = std::make_shared<Roller>(workspace, house.owner, house.archetype);
    QComboBox* who = comboBox(Tr::tr("Who rolls"), roller->names());
    QSpinBox* total = numberField(Tr::tr("Total with modifiers"), 0, 99);
    total->setSpecialValueText("–");
    total->setToolTip(Tr::tr("The total with all modifiers. Leave it empty to roll here."));
    QObject::connect(who, &QComboBox::currentIndexChanged, who, [roller](int index) { roller->chosen = index; });
    QObject::connect(total, &QSpinBox::valueChanged, total, [roller](int value) { roller->total = value; });

    QBoxLayout* column =
        headed(dotted({toQString(house.name), Tr::tr("Treasury") + u' ' + goldText(house.treasury, campaign)}),
               say(event.name), say(event.text));
    for (int index = 0; const EventChoice& choice : event.choices) {
        const Money cost = scaled(choice.cost, house, rules);
        const TraitId trait = choice.roll ? choice.roll->trait : TraitId();
        QPushButton* take =
            button(withoutMnemonic(withDetail(say(choice.label), textIf(cost > Money{}, goldText(cost, campaign)))),
                   [=, &controller, id = house.id] {
                       decideAndTell(controller, Decide{id, place, index, roller->rollFor(trait)});
                   });
        take->setStyleSheet("text-align: left");
        take->setEnabled(cost <= house.treasury);
        take->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        QLabel* stakes = mutedLabel(stakesText(choice.success, matter, house, campaign));
        if (choice.roll) {
            const auto show = [=, modifier = modifierOf(*choice.roll, matter, house, rules), good = stakes->text(),
                               bad = stakesText(choice.failure, matter, house, campaign)] {
                stakes->setText(roller->oddsText(trait, modifier) + ": " + good + u'\n' +
                                Tr::tr("Otherwise: %1").arg(bad));
            };
            QObject::connect(who, &QComboBox::currentIndexChanged, stakes, show);
            show();
        }
        column->addLayout(vbox({take, stakes}, 2));
        ++index;
    }
    auto* rolling = new QWidget;
    setPaddedLayout(rolling, hbox({fieldLabel(who), growing(who), fieldLabel(total), total}, 6), 0);
    column->addWidget(rolling);
    if (std::ranges::none_of(event.choices, [](const EventChoice& choice) { return choice.roll.has_value(); })) {
        rolling->hide();
    }

    column->addWidget(mutedLabel(Tr::tr("If nobody decides, the last choice is taken on %1.")
                                     .arg(dateInSentence(matter.day + rules.daysToDecide, *campaign.rules))));
    return card(column);
}

QWidget* houseFightCard(CampaignController& controller, const HouseFight& fight, const House& house) {
    const Campaign& campaign = controller.campaign();
    const BestiaryEntry* foe = controller.library().findCreature(fight.foes.creature.str());
    QBoxLayout* column = headed(
        dotted({toQString(house.name), foe != nullptr ? withCount(fight.foes.count, localised(foe->name)) : QString(),
                textIf(!fight.bounty.empty(),
                       term(AttractionTerm::Reward) + u' ' + goldText(fight.foes.reward, campaign))}),
        localised(fight.foes.name), localised(fight.story));
    column->addWidget(mutedLabel(outcomesText(fight, house, campaign)));
    const auto open = [&controller, id = fight.id] {
        if (controller.perform(PrepareHouseFight{id, currentLanguage()})) {
            emit controller.wanted(
                Area::Encounters,
                toQString(findBy(controller.campaign().houseFights, &HouseFight::id, id)->encounter.str()));
        }
    };
    column->addLayout(
        fightButtons(controller, open, [&](FightIssue issue) { return SettleHouseFight{fight.id, issue}; }));
    return card(column);
}

QWidget* bountyCard(CampaignController& controller, const Bounty& bounty) {
    const Campaign& campaign = controller.campaign();
    QBoxLayout* column = headed(bounty.isThreat ? Tr::tr("A threat to the town") : Tr::tr("A bounty for the heroes"),
                                toQString(bounty.name), toQString(bounty.text));
    column->addWidget(mutedLabel(joined(
        {noticeFacts(bounty, campaign),
         textIf(!bounty.complication.empty(), Tr::tr("Complication") + ": " + toQString(bounty.complication)),
         deadlineText(bounty, campaign), textIf(!bounty.isForPlayers, Tr::tr("An adventurer may take it first."))},
        "\n")));
    column->addLayout(fightButtons(
        controller, [&controller, id = bounty.id] { openBounty(controller, id); },
        [&](FightIssue issue) { return SolveBounty{bounty.id, issue}; }));
    return card(column);
}

void openBounty(CampaignController& controller, const BountyId& bounty) {
    if (controller.perform(OpenAsEncounter{bounty, currentLanguage()})) {
        const Campaign& campaign = controller.campaign();
        const EncounterId& own = findBy(campaign.bounties, &Bounty::id, bounty)->encounter;
        emit controller.wanted(Area::Encounters, toQString((own.empty() ? campaign.encounters.back().id : own).str()));
    }
}

} // namespace heldenhaus
