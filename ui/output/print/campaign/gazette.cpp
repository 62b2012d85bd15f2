#include "ui/output/print/campaign/gazette.h"

#include "core/base/algorithms.h"
#include "core/campaign/state/chronicle.h"
#include "ui/output/print/campaign/campaign_prints.h"
#include "ui/wording/campaign/estate_words.h"
#include "ui/wording/campaign/stake_words.h"
#include "ui/wording/campaign/town_words.h"

#include <set>
#include <span>

namespace heldenhaus {
namespace {

using NewsItem = SharedList<ChronicleEntry>::Iterator;

/// What the town talks of longest.
constexpr std::array headlines{
    Occasion::StandingLost,  Occasion::StandingRegained, Occasion::SecretOut, Occasion::StrikeBegan,
    Occasion::CreditorsCame, Occasion::ThreatStruck,     Occasion::Married,   Occasion::Born,
    Occasion::PassedAway};

/// The open bounties that have a place of their own on the page.
std::vector<const Bounty*> pleasIn(const Campaign& campaign) {
    constexpr std::size_t mostPleas = 3;
    std::vector<const Bounty*> pleas;
    for (const Bounty& bounty : campaign.bounties) {
        if ((bounty.isForPlayers || bounty.isThreat) && pleas.size() < mostPleas) {
            pleas.push_back(&bounty);
        }
    }
    return pleas;
}

/// The weightiest first.
std::vector<NewsItem> newsAfter(int day, const Campaign& campaign) {
    const std::vector<const Bounty*> pleas = pleasIn(campaign);
    std::vector<NewsItem> news;
    for (NewsItem entry = campaign.chronicle.begin(); entry != campaign.chronicle.end(); ++entry) {
        const bool isPlea = entry->occasion == Occasion::Petition &&
                            std::ranges::find(pleas, entry->subject, &Bounty::name) != pleas.end();
        if (entry->day > day && isNotable(*entry, *campaign.rules) && !isPlea &&
            (entry->occasion != Occasion::Learned || entry->isPinned)) {
            news.push_back(entry);
        }
    }
    std::ranges::sort(news, std::greater(), [&](NewsItem entry) {
        return std::tuple(entry->isPinned || entry->occasion == Occasion::Own, contains(headlines, entry->occasion),
                          isKept(*entry, *campaign.rules), entry);
    });
    return news;
}

/// The title of the article that it belongs to: a house, a bounty, or else the town.
QString articleOf(const ChronicleEntry& entry, const Campaign& campaign) {
    if (const House* house = findBy(campaign.houses, &House::id, entry.house)) {
        return toQString(house->name);
    }
    const bool isOfBounty = phrasingOf(entry, *campaign.rules).topic == Topic::Bounties && !entry.subject.empty();
    return isOfBounty ? toQString(entry.subject) : term(Topic::Town);
}

/// The articles follow the weight of their news, and each tells its own in their order.
void addArticles(Column& column, std::span<const NewsItem> news, const Campaign& campaign) {
    std::vector<std::pair<QString, std::set<NewsItem>>> articles;
    for (const NewsItem entry : news) {
        const QString title = articleOf(*entry, campaign);
        auto* known = findIf(articles, [&](const auto& each) { return each.first == title; });
        (known != nullptr ? *known : articles.emplace_back(title, std::set<NewsItem>())).second.insert(entry);
    }
    for (const auto& [title, entries] : articles) {
        column.heading(title);
        for (const NewsItem entry : entries) {
            column.paragraph({{chronicleText(withoutFigures(*entry), campaign)}});
        }
    }
}

void addPleas(Column& column, const Campaign& campaign) {
    for (const Bounty* bounty : pleasIn(campaign)) {
        column.heading(toQString(bounty->name), bounty->isThreat ? Tr::tr("Threat") : Tr::tr("Heroes wanted"));
        column.paragraph({{toQString(bounty->text).left(400)}});
        column.paragraph({{noticeFacts(*bounty, campaign), Face::SmallStrong}});
    }
}

void addCentred(Column& column, const QString& text, Face face, qreal below) {
    column.addLines({{.spans = {{text, face}}, .alignment = Qt::AlignHCenter}});
    column.space(below);
}

/// The left one takes at least half, and ends where a page could.
std::vector<Column> inTwoColumns(const Column& whole, const PageFlow& flow) {
    std::vector<Column> columns{flow.column(0, 2), flow.column(1, 2)};
    bool isRight = false;
    for (bool mayBreak = false; const Block& block : whole.blocks()) {
        isRight = isRight || (mayBreak && block.draw && 2 * columns.front().height() >= whole.height());
        (isRight ? columns.back() : columns.front()).add(block);
        mayBreak = !block.draw;
    }
    return columns;
}

} // namespace

PaperPages layOutGazette(const PlayersView& view, const QPageSize& paper) {
    const Campaign& campaign = view.known();
    const TownRules& rules = *campaign.rules;
    const int since = campaign.lastSession - (campaign.lastSession == 0 ? 1 : 0);
    std::vector<NewsItem> news = newsAfter(since, campaign);
    // A smaller page gives larger type, for reading aloud.
    constexpr qreal forReading = 0.85;
    PageFlow flow(enlarged(paper, forReading));
    Column head = flow.column();
    addCentred(head, campaignName(campaign), Face::Title, 2);
    addCentred(head, dotted({Tr::tr("Gazette"), dateText(campaign.day, rules)}), Face::Subtitle, 6);
    head.addRule();
    constexpr qsizetype longestHeadline = 300;
    const auto asHeadline = [&](NewsItem entry) { return textWithHouse(withoutFigures(*entry), campaign); };
    const auto lead = std::ranges::find_if(news, [&](NewsItem entry) {
        return contains(headlines, entry->occasion) && asHeadline(entry).size() <= longestHeadline;
    });
    if (lead != news.end()) {
        head.space(8);
        addCentred(head, asHeadline(*lead), Face::Heading, 8);
        head.addRule();
        news.erase(lead);
    }
    addPleas(head, campaign);
    head.space(4);
    flow.addBand({&head});

    const QString figures =
        Tr::tr("Since %1, %2 have passed.")
            .arg(dateInSentence(campaign.lastSession, rules), daysText(campaign.day - campaign.lastSession)) +
        u' ' + digestText(sumOf(digestsAfter(since, campaign)), campaign);
    const auto columnsWith = [&](std::size_t count) {
        Column whole = flow.column(0, 2);
        addArticles(whole, std::span(news).first(count), campaign);
        whole.heading(Tr::tr("Since last time"));
        whole.paragraph({{figures}});
        const auto untold = static_cast<int>(news.size() - count);
        whole.paragraph(
            {{textIf(untold > 0, Tr::tr("The chronicle has %n more line(s).", nullptr, untold)), Face::Caption}});
        return inTwoColumns(whole, flow);
    };
    std::size_t told = 0;
    while (told < news.size() && columnsWith(told + 1).front().height() < flow.heightLeft()) {
        ++told;
    }
    flow.addBand(columnsWith(told));
    return std::move(flow).finish(campaignName(campaign).left(80));
}

} // namespace heldenhaus
