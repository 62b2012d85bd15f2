#include "ui/output/print/character/overview_sheet.h"

#include "ui/output/print/character/sheet_boxes.h"
#include "ui/wording/character/sheet_words.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"
#include "ui/wording/terms.h"

#include <QPainter>

namespace heldenhaus {

namespace {

constexpr qreal nameWidth = 168;

std::vector<Span> overviewText(const Description& description) {
    const auto withRoll = [](const TraitWords& trait) { return trait.name + QChar::Nbsp + trait.roll; };
    std::vector<Span> spans{{joinedWords(description.attributes, withRoll) + " · ", Face::Small},
                            {joinedWords(description.skills, withRoll) + u'\n', Face::Caption}};
    for (const AttackWords& attack : description.attacks) {
        if (!attack.isLastResort) {
            spans.push_back({attack.name + u' ' + attack.roll + ", " + attack.damage + u' ', Face::SmallStrong});
            spans.push_back({joined({attack.range, attack.notes}) + "   ", Face::Caption});
        }
    }
    spans.push_back(
        {u'\n' +
             dotted({joined(description.furtherValues), joinedWords(description.edges, titleIfNeeded),
                     joinedWords(description.abilities, titleIfNeeded),
                     joinedWords(description.powers,
                                 [](const PowerWords& power) { return withDetail(power.name, power.cost); })}) +
             "   ",
         Face::Small});
    spans.push_back({joinedWords(description.hindrances, &NamedText::title), Face::Caption});
    return spans;
}

void addOverviewRow(PageFlow& flow, const CardSubject& subject, bool isShaded) {
    const Description& description = subject.description;
    const SheetStyle& style = flow.style();
    Column name(4, nameWidth, style);
    name.addLines({{.spans = {{withCount(subject.count, description.name), Face::Strong},
                              {description.wildCard ? "  " + Tr::tr("Wild Card").replace(u' ', QChar::Nbsp) : QString(),
                               Face::Caption}}}});
    std::vector<Cell> labels;
    std::vector<Cell> values;
    for (const ValueWords& value : description.valuesOf({Stat::Parry, Stat::Toughness, Stat::Pace})) {
        const qreal share = value.stat == Stat::Parry ? 0.26 : 0.37;
        values.push_back({.spans = {{value.text, Face::Heading}}, .share = share});
        labels.push_back(
            {.spans = {{value.stat == Stat::Pace ? Tr::tr("Pace", "in a narrow column") : value.label, Face::Caption}},
             .share = share});
    }
    name.addLines(values);
    name.addLines(labels);
    name.space(2);
    Description brief{.wildCard = description.wildCard, .tracks = {description.tracks.front()}};
    brief.tracks.front().label = description.tracks.front().label.left(1);
    addTracksOfGroup(name, brief, subject.count, 13);
    Column text(nameWidth + 10, flow.width() - nameWidth - 14, style);
    text.paragraph(overviewText(description));
    Column row = flow.column();
    const qreal height = std::max(name.height(), text.height()) + 6;
    row.add({.height = 3,
             .draw =
                 [=, width = flow.width()](QPainter& painter) {
                     if (isShaded && height < 400) {
                         painter.fillRect(QRectF(0, 0, width, height), style.tint);
                     }
                     painter.setPen(QPen(style.isDecorated() ? style.accent : ruleColour, 0.6));
                     painter.drawLine(QLineF(0, 0, width, 0));
                 },
             .roomBelow = height});
    name.space(height - 3 - name.height());
    flow.addBand({&row});
    flow.addBand({&name, &text});
}

} // namespace

PaperPages layOutOverview(const std::vector<CardSubject>& subjects, const QString& title, const QString& notes,
                          const QPageSize& paper, const SheetStyle& style) {
    constexpr std::size_t leastOnAPage = 10;
    PaperPages pages;
    for (const qreal scale : {1.0, 1.07, 1.15, 1.25}) {
        PageFlow flow(enlarged(paper, scale), style);
        if (!title.isEmpty()) {
            Column head(0, flow.width());
            head.paragraph({{title, Face::Title}});
            head.paragraph({{notes}});
            head.space(6);
            flow.addBand({&head});
        }
        for (bool isShaded = false; const CardSubject& subject : subjects) {
            addOverviewRow(flow, subject, std::exchange(isShaded, !isShaded));
        }
        pages = std::move(flow).finish(title.isEmpty() ? Tr::tr("Overview") : title.left(80));
        if (pages.size() <= (subjects.size() + leastOnAPage - 1) / leastOnAPage) {
            break;
        }
    }
    return pages;
}

} // namespace heldenhaus
