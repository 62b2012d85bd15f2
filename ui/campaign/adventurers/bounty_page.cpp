#include "ui/campaign/adventurers/bounty_page.h"

#include "core/generator/bestiary.h"
#include "ui/campaign/adventurers/roster_forms.h"
#include "ui/campaign/between/waiting_cards.h"
#include "ui/kit/widgets/combo_box.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/output/print/campaign/session_prints.h"
#include "ui/wording/campaign/stake_words.h"
#include "ui/wording/character/explanation.h"

#include <map>

namespace heldenhaus {
namespace {

QString foeText(const Bounty& bounty, const Campaign& campaign, const Library& library) {
    if (const BestiaryEntry* entry = bounty.creature.empty() ? nullptr : library.findCreature(bounty.creature.str())) {
        return withCount(bounty.count, localised(entry->name));
    }
    if (const Encounter* own = findBy(campaign.encounters, &Encounter::id, bounty.encounter)) {
        return joinedWords(own->members, [](const Contingent& each) {
            return textIf(each.side == Side::Foes,
                          withCount(each.count, toQString(each.who.character().profile[ProfileField::Name])));
        });
    }
    const Enemy* enemy = campaign.rules->enemies.find(bounty.enemy);
    return enemy != nullptr ? localised(enemy->name) : QString();
}

QString explainAttraction(const Adventurer& adventurer, const Bounty& bounty, const Attraction& attraction,
                          const TownRules& rules) {
    const auto drive = [&](Drive which) {
        return " × " + term(which) + u' ' + decimalText(adventurer.personality[which]);
    };
    const std::array<QString, enumCount<AttractionTerm>> working{
        decimalText(inWholes(bounty.reward)) + " / " + decimalText(rules.rewardScale) + drive(Drive::Greed),
        decimalText(bounty.fame) + drive(Drive::Glory),
        decimalText(dangerOf(bounty, rules)) + drive(Drive::Safety),
        decimalText(rules.curiosityWeight) + drive(Drive::Curiosity),
        decimalText(bounty.distance) + " × " + decimalText(rules.distanceWeight),
        decimalText(dangerOf(bounty, rules)) + " × " + decimalText(rules.woundedDangerWeight)};
    Explanation explanation(toQString(adventurer.name));
    for (const AttractionTerm part : allOf<AttractionTerm>()) {
        if (attraction.terms[part] != 0) {
            explanation.line(term(part) + ": " + working.at(static_cast<std::size_t>(part)),
                             decimalText(attraction.terms[part], 3));
        }
    }
    return explanation.total(Tr::tr("Total"), decimalText(attraction.total(), 3)).html();
}

Row verdictRow(const Adventurer& adventurer, const Bounty& bounty, const std::vector<const Bounty*>& board,
               const Adventurer* nextTaker, const Campaign& campaign) {
    const TownRules& rules = *campaign.rules;
    const Attraction attraction = attractionOf(adventurer, bounty, rules);
    const Bounty* choice = chooseBounty(adventurer, board, rules);
    const bool hasIt = adventurer.errand.bounty == bounty.id;
    const bool getsIt = hasIt || (nextTaker != nullptr && nextTaker->id == adventurer.id);
    QString verdict =
        adventurer.errand.state == Activity::Idle ? Tr::tr("Would take it") : Tr::tr("Would take it once free");
    if (getsIt) {
        verdict = hasIt ? Tr::tr("Has taken it") : Tr::tr("Takes it tomorrow");
    } else if (choice != &bounty) {
        const auto reward = winningReward(adventurer, bounty, board, rules);
        verdict = withDetail(reward ? Tr::tr("Won over by %1").arg(goldText(*reward, campaign))
                                    : Tr::tr("No reward would do"),
                             choice != nullptr ? Tr::tr("prefers %1").arg(toQString(choice->name)) : QString());
    }
    return {.id = toQString(adventurer.id.str()),
            .title = toQString(adventurer.name),
            .tag = verdict,
            .detail = attractionText(attraction),
            .titleTone = choice == &bounty || getsIt ? Tone::Good : Tone::Normal,
            .toolTip = explainAttraction(adventurer, bounty, attraction, rules)};
}

} // namespace

BountyPage::BountyPage(CampaignController& controller, Workspace& workspace)
    : CampaignPage(controller), m_bounties(new RowList(term(Topic::Bounties), RowShape::TwoLines)),
      m_edit(button(Tr::tr("Edit…"),
                    [this, &workspace] { askForBounty(this->controller(), workspace, this, *selected()); })),
      m_withdraw(button(Tr::tr("Withdraw"), [this] { perform(RemoveBounty{selected()->id}); })), m_text(plainLabel()),
      m_name(headingLabel({}, 1.35)), m_facts(mutedLabel()), m_rule(mutedLabel()),
      m_verdicts(new RowList(Tr::tr("Who would take it"), RowShape::TwoLines)) {
    m_bounties->setPlaceholder(Tr::tr("No bounties yet. Post one to see who would take it."));
    m_bounties->setFixedWidth(270);

    QPushButton* post = primaryButton(Tr::tr("Post a bounty…"), [this, &workspace] {
        if (askForBounty(
                this->controller(), workspace, this,
                {.reward = whole<Money>(100), .fame = 0.3, .danger = 0.3, .distance = rules().distancePerDay})) {
            m_bounties->selectId(toQString(campaign().bounties.back().id.str()));
        }
    });
    m_forTheTable = {
        button({},
               [this] {
                   PutBounty step{*selected()};
                   step.bounty.isForPlayers = !step.bounty.isForPlayers;
                   perform(step);
               }),
        button(Tr::tr("Open as an encounter"), [this] { openBounty(this->controller(), BountyId(selected()->id)); }),
        button(Tr::tr("Solved by the heroes"), [this] { perform(SolveBounty{selected()->id}); })};
    setPaddedLayout(this,
                    hbox({vbox({post, m_bounties,
                                button(Tr::tr("Notice board as PDF…"), [this] { askToExportPdf(printable(), this); })}),
                          growing(vbox({hbox({growing(m_name), m_edit, m_withdraw}), m_text, m_facts,
                                        hbox({m_forTheTable[0], m_forTheTable[1], m_forTheTable[2], Stretch()}, 6),
                                        growing(m_verdicts), m_rule}))},
                         16));
    connect(m_bounties, &RowList::currentIdChanged, this, &BountyPage::showSelected);
    m_bounties->linkButtons(m_edit, m_withdraw);
}

Printable BountyPage::printable() const {
    return {controller().document().title() + " – " + Tr::tr("Notice board"),
            [this](const QPageSize& paper) { return layOutNoticeBoard(PlayersView(campaign()), paper); }};
}

const Bounty* BountyPage::selected() const { return withRowId(campaign().bounties, m_bounties->currentId()); }

void BountyPage::refresh() {
    m_rule->setText(
        joined({stakesOf(campaign()) != nullptr ? Tr::tr("A bounty goes to the idle adventurer whom it attracts most.")
                                                : Tr::tr("Those earlier in the roster choose first."),
                Tr::tr("Guards and builders take none. Point at a name for the numbers.")},
               " "));
    m_tomorrow = apply(campaign(), PassDays{1}, library()).value_or(campaign());
    Rows rows;
    for (const Bounty& bounty : campaign().bounties) {
        Row row{.id = toQString(bounty.id.str()),
                .title = toQString(bounty.name),
                .tag = goldText(bounty.reward, campaign()),
                .detail = Tr::tr("Nobody takes it tomorrow"),
                .detailTone = Tone::Warning};
        if (bounty.isForPlayers) {
            row.detail = Tr::tr("Given to the players");
            row.detailTone = Tone::Accent;
        } else if (const Adventurer* taker = takerOf(campaign(), bounty.id)) {
            row.detail = toQString(taker->name) + ": " + term(taker->errand.state);
            row.detailTone = Tone::Good;
        } else if (const Adventurer* next = takerOf(m_tomorrow, bounty.id)) {
            row.detail = toQString(next->name) + ": " + Tr::tr("Takes it tomorrow");
            row.detailTone = Tone::Muted;
        }
        rows.push_back(std::move(row));
    }
    m_bounties->setRows(std::move(rows));
    m_bounties->selectFirstIfNone();
    showSelected();
}

void BountyPage::showSelected() {
    const Bounty* bounty = selected();
    enableAll({m_edit, m_withdraw}, bounty != nullptr);
    m_name->setText(bounty != nullptr ? toQString(bounty->name) : m_verdicts->accessibleName());
    m_facts->clear();
    enableAll(m_forTheTable, bounty != nullptr);
    m_forTheTable.front()->setText(bounty != nullptr && bounty->isForPlayers ? Tr::tr("Put it back on the board")
                                                                             : Tr::tr("Give it to the players"));
    setTextOrHide(*m_text, bounty != nullptr ? toQString(bounty->text) : QString());
    Rows rows;
    if (bounty != nullptr) {
        m_facts->setText(joined(
            {dotted({textIf(bounty->isThreat, Tr::tr("Threat")), term(bounty->kind),
                     foeText(*bounty, campaign(), library()), goldText(bounty->reward, campaign()),
                     bounty->deadline ? Tr::tr("until %1").arg(dateInSentence(*bounty->deadline, rules())) : QString(),
                     term(AttractionTerm::Fame) + u' ' + decimalText(bounty->fame),
                     term(AttractionTerm::Danger) + u' ' + decimalText(dangerOf(*bounty, rules())),
                     withDetail(term(AttractionTerm::Distance) + u' ' + decimalText(bounty->distance, 0),
                                daysText(travelDays(*bounty, rules()))),
                     bounty->repeats ? Tr::tr("posted again when done") : QString()}),
             textIf(!bounty->patron.empty(), Tr::tr("Patron") + ": " + toQString(bounty->patron)),
             textIf(!bounty->complication.empty(), Tr::tr("Complication") + ": " + toQString(bounty->complication)),
             deadlineText(*bounty, campaign())},
            "\n"));
        const Adventurer* nextTaker = takerOf(m_tomorrow, bounty->id);
        // A taken bounty is judged as if it were open again.
        const std::vector<const Bounty*> open = openBounties(campaign());
        std::vector<const Bounty*> board;
        for (const Bounty& each : campaign().bounties) {
            if (&each == bounty || contains(open, &each)) {
                board.push_back(&each);
            }
        }
        std::multimap<double, const Adventurer*, std::greater<>> byAttraction;
        for (const Adventurer& each : campaign().adventurers) {
            if (classOf(each, rules()).duty == Duty::Bounties) {
                byAttraction.emplace(attractionOf(each, *bounty, rules()).total(), &each);
            }
        }
        for (const auto& [attraction, each] : byAttraction) {
            rows.push_back(verdictRow(*each, *bounty, board, nextTaker, campaign()));
        }
    }
    m_verdicts->setRows(std::move(rows));
}

} // namespace heldenhaus
