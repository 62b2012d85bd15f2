#include "ui/output/print/campaign/session_prints.h"

#include "core/campaign/house/matters.h"
#include "ui/output/print/campaign/campaign_prints.h"
#include "ui/wording/campaign/stake_words.h"
#include "ui/wording/campaign/town_words.h"
#include "ui/wording/fight/fight_words.h"
#include "ui/wording/fight/log_words.h"
#include "ui/wording/language.h"
#include "ui/wording/terms.h"

namespace heldenhaus {
namespace {

void addHooksOf(Column& column, const House& house, const Campaign& campaign) {
    const HouseholdRules& rules = campaign.rules->household;
    column.heading(toQString(house.name));
    for (const Trouble trouble : allOf<Trouble>()) {
        if (house.troubles[trouble]) {
            column.entry(term(trouble), troubleText(trouble, house, campaign));
        }
    }
    for (const HouseFight& fight : campaign.houseFights) {
        if (fight.house == house.id) {
            column.entry(localised(fight.foes.name), localised(fight.story));
            column.paragraph({{outcomesText(fight, house, campaign), Face::Small}});
        }
    }
    for (const Matter& matter : house.matters) {
        const HouseEvent& event = *rules.events.find(matter.event);
        const QString coming = Tr::tr("comes on %1").arg(dateInSentence(matter.day, *campaign.rules));
        column.entry(withDetail(localised(filledIn(event.name, matter, house, rules)),
                                textIf(matter.day > campaign.day, coming)),
                     localised(filledIn(event.text, matter, house, rules)));
    }
    for (const Secret& secret : house.secrets) {
        if (!secret.isOut) {
            column.entry(Tr::tr("Secret"),
                         withDetail(toQString(secret.text),
                                    textIf(!secret.knownBy.empty(),
                                           Tr::tr("Known to") + ": " + joinedWords(secret.knownBy, toQString))));
        }
    }
    for (const Notable& servant : house.notables) {
        if (!servant.secret.empty()) {
            column.entry(toQString(servant.name), toQString(servant.secret));
        }
    }
}

void addFigure(Column& column, const Figure& figure, const TrackedFight& fight) {
    const Fighter& fighter = fight.fighter(figure.who);
    const Vitals& vitals = figure.vitals;
    QStringList state = conditionWords(vitals, figure.stands);
    for (const auto& [counter, counts] : {std::pair(Counter::Wounds, figure.stands && fighter.wounds > 0),
                                          {Counter::Bennies, fighter.wildCard},
                                          {Counter::PowerPoints, fighter.powerPoints > 0}}) {
        state << textIf(counts, term(counter) + QChar::Nbsp + number(vitals.*memberOf(counter)));
    }
    for (const Marker& marker : fight.markers) {
        state << textIf(marker.target == figure.who, markerText(marker, fight));
    }
    column.tableRow({{.spans = {{cardText(fight.at(figure.who).card)}}, .share = 0.08},
                     {.spans = {{combatantName(fight, figure.who), Face::Strong}}, .share = 0.3},
                     {.spans = {{dotted(state)}}, .share = 0.62}});
}

} // namespace

PaperPages layOutNoticeBoard(const PlayersView& view, const QPageSize& paper) {
    const Campaign& campaign = view.known();
    constexpr qreal forReading = 0.8;
    PageFlow flow(enlarged(paper, forReading));
    Column column = titledColumn(flow, campaign, Tr::tr("Notice board"));
    for (const Bounty& bounty : campaign.bounties) {
        column.heading(toQString(bounty.name), textIf(bounty.isThreat, Tr::tr("Threat")));
        column.paragraph({{toQString(bounty.text)}});
        column.paragraph({{noticeFacts(bounty, campaign), Face::SmallStrong}});
        column.space(6);
    }
    if (campaign.bounties.empty()) {
        column.paragraph({{Tr::tr("Nothing is posted.")}});
    }
    flow.addBand({&column});
    return std::move(flow).finish(campaignName(campaign).left(80));
}

PaperPages layOutHooks(const Campaign& campaign, const QPageSize& paper) {
    PageFlow flow(paper);
    Column column = titledColumn(flow, campaign, Tr::tr("Hooks for the game master"));
    column.heading(term(Topic::Bounties));
    for (const Bounty& bounty : campaign.bounties) {
        if (bounty.house.empty() && takerOf(campaign, bounty.id) == nullptr) {
            column.entry(toQString(bounty.name), toQString(bounty.text));
            if (!bounty.complication.empty()) {
                column.entry(Tr::tr("Complication"), toQString(bounty.complication));
            }

            column.paragraph({{noticeFacts(bounty, campaign), Face::Small}});
        }
    }
    for (const House& house : campaign.houses) {
        addHooksOf(column, house, campaign);
    }
    flow.addBand({&column});
    return std::move(flow).finish(campaignName(campaign).left(80));
}

PaperPages layOutFightRecord(const TrackedFight& fight, const Campaign& campaign, const QPageSize& paper) {
    PageFlow flow(paper);
    Column column = titledColumn(flow, campaign, toQString(fight.name));
    column.heading(Tr::tr("Order of play"), Tr::tr("Round %1").arg(fight.round));
    for (const Seat& seat : seatsOf(fight)) {
        for (const Figure& figure : seat.figures) {
            addFigure(column, figure, fight);
        }
    }
    column.heading(Tr::tr("Log"));
    column.paragraph({{logText(fight), Face::Small}});
    flow.addBand({&column});
    return std::move(flow).finish(toQString(fight.name).left(80));
}

} // namespace heldenhaus
