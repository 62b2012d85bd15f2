#include "ui/output/print/campaign/campaign_prints.h"

#include "core/base/algorithms.h"
#include "core/campaign/state/chronicle.h"
#include "ui/wording/campaign/estate_words.h"
#include "ui/wording/campaign/roster_table.h"
#include "ui/wording/campaign/stake_words.h"
#include "ui/wording/campaign/town_words.h"

namespace heldenhaus {
namespace {

/// What the town talks of longest.
constexpr std::array headlines{
    Occasion::StandingLost,  Occasion::StandingRegained, Occasion::SecretOut, Occasion::StrikeBegan,
    Occasion::CreditorsCame, Occasion::ThreatStruck,     Occasion::Married,   Occasion::Born,
    Occasion::PassedAway};

void addRosterRow(Column& column, const TableCells& texts, bool isHead) {
    constexpr std::array<qreal, shownRosterColumns> shares{0.23, 0.115, 0.055, 0.07, 0.1, 0.08, 0.115, 0.085, 0.15};
    std::vector<Cell> cells;
    for (const qreal share : shares) {
        const Face face = cells.empty() ? Face::Strong : Face::Body;
        const bool isFigure = cells.size() > 1 && cells.size() + 1 < shares.size();
        cells.push_back({.spans = {{(cells.size() + 1 == shares.size() ? "   " : "") + texts.at(cells.size()).text,
                                    isHead ? Face::Caption : face}},
                         .share = share,
                         .alignment = isFigure ? Qt::AlignRight : Qt::AlignLeft});
    }
    if (isHead) {
        column.tableHead(cells);
    } else {
        column.tableRow(cells);
    }
}

} // namespace

Column titledColumn(const PageFlow& flow, const Campaign& campaign, const QString& subject) {
    Column column(0, flow.width());
    column.paragraph({{campaignName(campaign), Face::Title}});
    column.paragraph({{dotted({subject, dateText(campaign.day, *campaign.rules)}), Face::Subtitle}});
    column.space(8);
    return column;
}

PaperPages layOutRoster(const Campaign& campaign, const QPageSize& paper) {
    PageFlow flow(paper);
    Column column = titledColumn(flow, campaign, term(Topic::Roster));
    TableCells head;
    for (const QString& header : rosterHeaders()) {
        head.push_back({header});
    }
    addRosterRow(column, head, true);
    for (const Adventurer& adventurer : campaign.adventurers) {
        addRosterRow(column, rosterCells(adventurer, *campaign.rules), false);
    }
    column.heading(Tr::tr("The fallen"));
    for (const Adventurer& adventurer : campaign.fallen) {
        column.entry(toQString(adventurer.name),
                     Tr::tr("%1, level %2").arg(className(adventurer, *campaign.rules), number(adventurer.level)));
    }
    flow.addBand({&column});
    return std::move(flow).finish(campaignName(campaign).left(80));
}

PaperPages layOutChronicle(const Campaign& campaign, const std::vector<ChronicleLine>& lines, const QPageSize& paper) {
    PageFlow flow(paper);
    Column column = titledColumn(flow, campaign, Tr::tr("Chronicle"));
    for (const ChronicleLine& line : lines) {
        if (line.isHeading) {
            column.heading(line.text);
        } else {
            const bool isPrivate = line.entry && !isKnownToPlayers(campaign.chronicle[*line.entry], campaign);
            column.paragraph({{isPrivate ? Tr::tr("Private: %1").arg(line.text) : line.text,
                               line.entry ? Face::Body : Face::Caption}});
        }
    }
    flow.addBand({&column});
    return std::move(flow).finish(campaignName(campaign).left(80));
}

PaperPages layOutRecap(const PlayersView& view, const QPageSize& paper) {
    const Campaign& campaign = view.known();
    const TownRules& rules = *campaign.rules;
    const int since = campaign.lastSession - (campaign.lastSession == 0 ? 1 : 0);
    // A smaller page gives larger type, for reading aloud.
    constexpr qreal forReading = 0.85;
    PageFlow flow(enlarged(paper, forReading));
    Column column = titledColumn(flow, campaign, Tr::tr("Gazette"));
    column.paragraph(
        {{Tr::tr("Since %1, %2 have passed.")
                  .arg(dateInSentence(campaign.lastSession, rules), daysText(campaign.day - campaign.lastSession)) +
              u' ' + digestText(sumOf(digestsAfter(since, campaign)), campaign),
          Face::Strong}});
    constexpr std::size_t mostPleas = 3;
    std::size_t pleas = 0;
    for (const Bounty& bounty : campaign.bounties) {
        if ((bounty.isForPlayers || bounty.isThreat) && ++pleas <= mostPleas) {
            column.heading(toQString(bounty.name), bounty.isThreat ? Tr::tr("Threat") : Tr::tr("Heroes wanted"));
            column.paragraph({{toQString(bounty.text).left(400)}});
            column.paragraph({{noticeFacts(bounty, campaign), Face::SmallStrong}});
        }
    }
    column.heading(Tr::tr("Since last time"));
    using Position = SharedList<ChronicleEntry>::Iterator;
    std::vector<Position> told;
    for (Position entry = campaign.chronicle.begin(); entry != campaign.chronicle.end(); ++entry) {
        if (entry->day > since && isNotable(*entry, rules) &&
            (entry->occasion != Occasion::Learned || entry->isPinned)) {
            told.push_back(entry);
        }
    }
    const auto weightOf = [&](Position entry) {
        return std::tuple(entry->isPinned || entry->occasion == Occasion::Own, contains(headlines, entry->occasion),
                          isKept(*entry, rules), entry);
    };
    std::ranges::sort(told, std::greater(), weightOf);
    const auto addTo = [&](Column& target, const ChronicleEntry& entry) {
        target.paragraph(
            {{dateText(entry.day, rules) + "  ", Face::Caption}, {textWithHouse(withoutFigures(entry), campaign)}});
    };
    constexpr qreal lastLine = 24;
    Column measured = column;
    const auto end = std::ranges::find_if(told, [&](Position entry) {
        addTo(measured, *entry);
        return measured.height() + lastLine > flow.heightLeft();
    });
    std::sort(told.begin(), end);
    std::for_each(told.begin(), end, [&](Position entry) { addTo(column, *entry); });
    if (end != told.end()) {
        column.paragraph({{Tr::tr("The chronicle has %n more line(s).", nullptr, static_cast<int>(told.end() - end)),
                           Face::Caption}});
    }
    flow.addBand({&column});
    return std::move(flow).finish(campaignName(campaign).left(80));
}

} // namespace heldenhaus
