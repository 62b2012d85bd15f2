#include "ui/output/print/campaign_prints.h"

#include "ui/wording/roster_table.h"
#include "ui/wording/town_words.h"

namespace heldenhaus {
namespace {

Column titled(const PageFlow& flow, const Campaign& campaign, const QString& subject) {
    Column column(0, flow.width());
    column.paragraph({{campaignName(campaign), Face::Title}});
    column.paragraph({{dotted({subject, dateText(campaign.day, *campaign.rules)}), Face::Subtitle}});
    column.space(8);
    return column;
}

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

PaperPages layOutRoster(const Campaign& campaign, const QPageSize& paper) {
    PageFlow flow(paper);
    Column column = titled(flow, campaign, term(Topic::Roster));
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
        column.entry(
            toQString(adventurer.name),
            Tr::tr("%1, level %2").arg(className(adventurer.vocation, *campaign.rules), number(adventurer.level)));
    }
    flow.addBand({&column});
    return std::move(flow).finish(campaignName(campaign).left(80));
}

PaperPages layOutChronicle(const Campaign& campaign, const std::vector<ChronicleEntry>& entries,
                           const QPageSize& paper) {
    PageFlow flow(paper);
    Column column = titled(flow, campaign, Tr::tr("Chronicle"));
    std::optional<int> day;
    for (const ChronicleEntry& entry : entries) {
        if (std::exchange(day, entry.day) != entry.day) {
            column.heading(dateText(entry.day, *campaign.rules));
        }
        column.paragraph({{chronicleText(entry, *campaign.rules)}});
    }
    flow.addBand({&column});
    return std::move(flow).finish(campaignName(campaign).left(80));
}

} // namespace heldenhaus
