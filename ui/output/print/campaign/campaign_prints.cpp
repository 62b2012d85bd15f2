#include "ui/output/print/campaign/campaign_prints.h"

#include "core/campaign/state/players_view.h"
#include "ui/wording/campaign/estate_words.h"
#include "ui/wording/campaign/roster_table.h"
#include "ui/wording/campaign/stake_words.h"
#include "ui/wording/campaign/town_words.h"

namespace heldenhaus {
namespace {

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

} // namespace heldenhaus
