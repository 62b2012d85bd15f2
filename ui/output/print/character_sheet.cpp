#include "ui/output/print/character_sheet.h"

#include "ui/output/print/shaping.h"
#include "ui/output/print/sheet_gear.h"
#include "ui/output/print/sheet_head.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"
#include "ui/wording/terms.h"
#include "ui/output/print/cards.h"

#include <QPainter>

namespace heldenhaus {
namespace {

constexpr qreal columnGap = 20;

void addSkills(Column& column, const std::vector<TraitWords>& skills) {
    column.heading(pluralTerm(EntryKind::Skill), Tr::tr("untrained %1").arg(dieText({})));
    for (const TraitWords& skill : skills) {
        column.skill(skill.name, skill.die, skill.modifier);
    }
}

void addSection(Column& column, const QString& heading, const NamedTexts& entries) {
    column.heading(heading);
    for (const NamedText& entry : entries) {
        column.entry(entry.title(), entry.text);
    }
}

void addAdvanceList(Column& column, const NamedTexts& advances) {
    std::vector<Span> spans;
    for (const NamedText& advance : advances) {
        spans.push_back({advance.name + QChar::Nbsp, Face::Strong});
        spans.push_back({advance.text + "   ", Face::Small});
    }
    column.heading(term(Pool::Advances));
    column.paragraph(spans);
}

/// Two side by side, and each pair on one page if it fits.
void addCompanions(PageFlow& flow, const std::vector<Description>& companions) {
const qreal width = (flow.width() - columnGap) / 2;
for (std::size_t index = 0; index < companions.size(); index += 2) {
Column left(0, width);
Column right(width + columnGap, width);
addInBrief(left, companions[index]);
if (index + 1 < companions.size()) { addInBrief(right, companions[index + 1]); }
Column head(0, flow.width());
if (index == 0) { head.heading(Tr::tr("Companions")); }
constexpr qreal mostKeptTogether = 600;
head.add({.height = 6, .draw = [](QPainter&) {}, .roomBelow = std::min(std::max(left.height(), right.height()), mostKeptTogether)});
flow.addBand({&head});
flow.addBand({&left, &right});
}
}

/// Lines to write on fill the last page, where there is room for a few.
void addBlankLines(PageFlow& flow) {
    constexpr qreal lineHeight = 22;
    Column column(0, flow.width());
    column.heading(Tr::tr("At the table"));
    const auto count = static_cast<int>((flow.heightLeft() - 33) / lineHeight);
    for (int line = 0; count >= 2 && line < count; ++line) {
        column.add({.height = lineHeight, .draw = [width = flow.width()](QPainter& painter) {
                        painter.setPen(QPen(ruleColour, 0.5));
                        painter.drawLine(QLineF(0, lineHeight - 3, width, lineHeight - 3));
                    }});
    }
    flow.addBand({&column});
}

QString footerOf(const Description& description) {

    return dotted({QFontMetricsF(shapedFor(sheetFont(Face::Caption), description.name))
                       .elidedText(description.name, Qt::ElideRight, 200),
                   Tr::tr("Setting: %1").arg(description.setting)});
}

} // namespace

PaperPages layOutSheet(const Description& description, const QPageSize& paper) {
    PageFlow flow(paper);
    addSheetHead(flow, description);

    Column narrow(0, flow.width() * 0.28);
    Column wide(narrow.width() + columnGap, flow.width() - narrow.width() - columnGap);
    addSkills(narrow, description.skills);
    addArmor(narrow, description.armor);
    addSection(wide, pluralTerm(EntryKind::Hindrance), description.hindrances);
    addSection(wide, pluralTerm(EntryKind::Edge), description.edges);
    addSection(wide, Tr::tr("Special abilities"), description.abilities);
    addAttacks(wide, description.attacks);
    flow.addBand({&narrow, &wide});

    Column powers(0, flow.width());
    addPowers(powers, description);
    flow.addBand({&powers});
    addGear(flow, description);

    Column rest(0, flow.width());
    addSection(rest, Tr::tr("Setting rules"), description.houseRules);
    addAdvanceList(rest, description.advances);
    addSection(rest, Tr::tr("About"), description.story);
    flow.addBand({&rest});
    addCompanions(flow, description.companions);
addBlankLines(flow);
return std::move(flow).finish(footerOf(description));
}

} // namespace heldenhaus
