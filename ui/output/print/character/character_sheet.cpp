#include "ui/output/print/character/character_sheet.h"

#include "core/base/algorithms.h"
#include "ui/output/print/character/cards.h"
#include "ui/output/print/character/edge_tracks.h"
#include "ui/output/print/character/sheet_boxes.h"
#include "ui/output/print/character/sheet_gear.h"
#include "ui/output/print/character/sheet_head.h"
#include "ui/output/print/character/sheet_traits.h"
#include "ui/output/print/shaping.h"
#include "ui/wording/character/sheet_words.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"

#include <QFontMetricsF>

#include <span>

namespace heldenhaus {

namespace {

/// Two side by side, and each pair on one page if it fits.
void addCompanions(PageFlow& flow, const std::vector<Description>& companions) {
    for (std::size_t index = 0; index < companions.size(); index += 2) {
        Column left = flow.column(0, 2);
        Column right = flow.column(1, 2);
        addInBrief(left, companions[index]);
        if (index + 1 < companions.size()) {
            addInBrief(right, companions[index + 1]);
        }
        Column head = flow.column();
        if (index == 0) {
            head.heading(Tr::tr("Companions"));
        }
        constexpr qreal mostKeptTogether = 600;
        head.add({.height = 6,
                  .draw = [](QPainter&) {},
                  .roomBelow = std::min(std::max(left.height(), right.height()), mostKeptTogether)});
        flow.addBand({&head});
        flow.addBand({&left, &right});
    }
}

bool standsAtTheSide(Section section) { return section == Section::Skills || section == Section::Armor; }

bool canStandBeside(Section section) {
    return contains(std::array{Section::Hindrances, Section::Edges, Section::Abilities, Section::Attacks}, section);
}

/// A blank sheet has so many lines where a character has text.
int blankLinesOf(Section section) {
    switch (section) {
    case Section::Abilities:
    case Section::Powers: return 3;
    case Section::Hindrances:
    case Section::Attacks: return 4;
    case Section::Edges: return 8;
    default: return 0;
    }
}

void addSection(Column& column, Section section, const Description& description) {
    if (description.isBlank && blankLinesOf(section) > 0) {
        column.heading(term(section), section == Section::Attacks
                                          ? dotted({Tr::tr("Roll"), Tr::tr("Damage"), Tr::tr("Range")})
                                          : QString());
        column.blankLines(blankLinesOf(section));
        return;
    }
    switch (section) {
    case Section::Conditions: addConditions(column, description.conditions); break;
    case Section::Skills: addSkills(column, description); break;
    case Section::Armor: addArmor(column, description.armor); break;
    case Section::Hindrances: addEntries(column, term(section), description.hindrances); break;
    case Section::Edges: addEntries(column, term(section), description.edges); break;
    case Section::Abilities: addEntries(column, term(section), description.abilities); break;
    case Section::Attacks: addAttacks(column, description.attacks); break;
    case Section::Powers: addPowers(column, description); break;
    case Section::SettingRules: addEntries(column, term(section), description.houseRules); break;
    case Section::About: addEntries(column, term(section), description.story); break;
    case Section::Home: addEntries(column, term(section), description.home); break;
    case Section::Advances:
        column.heading(term(section));
        column.paragraph(inRunningText(description.advances, Face::Small));
        break;
    case Section::Gear:
    case Section::Companions:
    case Section::Lines: break;
    }
}

/// Neighbours in the layout's order share a band: skills and armour in a narrow column, and the others beside them.
void addSideBySide(PageFlow& flow, std::span<const Section> sections, const Description& description) {
    const bool hasSide = std::ranges::any_of(sections, standsAtTheSide);
    const qreal sideWidth = flow.width() * (description.isBlank ? 0.34 : 0.28);
    const qreal taken = hasSide ? sideWidth + PageFlow::columnGap : 0;
    const bool isMirrored = flow.style().isCompact();
    Column side(isMirrored ? flow.width() - sideWidth : 0, sideWidth, flow.style());
    Column main(isMirrored ? 0 : taken, flow.width() - taken, flow.style());
    for (const Section section : sections) {
        addSection(standsAtTheSide(section) ? side : main, section, description);
    }
    if (isMirrored) {
        flow.addBand({&main, &side});
    } else {
        flow.addBand({&side, &main});
    }
}

void addAcross(PageFlow& flow, Section section, const Description& description, bool isLast) {
    Column whole = flow.column();
    if (section == Section::Gear) {
        addGear(flow, description);
    } else if (section == Section::Companions) {
        addCompanions(flow, description.companions);
    } else if (section == Section::Lines && flow.style().filling == Filling::OnScreen) {
        constexpr int lines = 5;
        whole.heading(term(section));
        for (int line = 0; line < lines; ++line) {
            whole.field(term(section), {});
        }
    } else if (section == Section::Lines) {
        // At the end they fill the page, if it has room for a few.
        const int count =
            isLast ? static_cast<int>((flow.heightLeft() - flow.style().headingHeight() - 1) / Column::blankLineHeight)
                   : 4;
        whole.heading(term(section));
        whole.blankLines(count >= 2 ? count : 0);
    } else {
        addSection(whole, section, description);
    }
    // A table of which less than half would fit starts on the next page, with its head.
    if (Column keeper = flow.column(); section == Section::Powers && whole.height() > 0) {
        keeper.add({.draw = [](QPainter&) {}, .roomBelow = whole.height() / 2});
        flow.addBand({&keeper});
    }
    flow.addBand({&whole});
}

QString footerOf(const Description& description) {
    return dotted({QFontMetricsF(shapedFor(sheetFont(Face::Caption), description.name))
                       .elidedText(description.name, Qt::ElideRight, 200),
                   Tr::tr("Setting: %1").arg(description.setting)});
}

struct LaidOut {
    PaperPages pages;
    /// How much of the last page is needed, without lines to write on.
    qreal lastShare = 0;
};

LaidOut sheetOn(const Description& description, const QPageSize& paper, const SheetLayout& layout, Filling filling) {
    PageFlow flow(paper, SheetStyle(layout, filling));
    const bool hasEdgeTracks = layout.hasEdgeTracks && filling == Filling::OnPaper;
    addSheetHead(flow, description, hasEdgeTracks ? tracksOffTheEdge(description) : description.tracks);
    const auto sharesBand = [](Section section) { return standsAtTheSide(section) || canStandBeside(section); };
    qreal left = 0;
    for (auto next = layout.sections.begin(); next != layout.sections.end();) {
        const auto end = std::find_if_not(next, layout.sections.end(), sharesBand);
        if (end == next) {
            left = flow.heightLeft();
            addAcross(flow, *next, description, next + 1 == layout.sections.end());
            ++next;
        } else {
            addSideBySide(flow, {std::exchange(next, end), end}, description);
        }
    }
    const bool endsInLines =
        !layout.sections.empty() && layout.sections.back() == Section::Lines && filling == Filling::OnPaper;
    left = endsInLines ? left : flow.heightLeft();
    PaperPages pages = std::move(flow).finish(footerOf(description), description.name);
    if (hasEdgeTracks) {
        addEdgeTracks(pages.front(), description, SheetStyle(layout));
    }
    const qreal lastShare = 1 - (left / pages.front().size.height());
    return {std::move(pages), lastShare};
}

} // namespace

PaperPages layOutSheet(const Description& description, const QPageSize& paper, const SheetLayout& layout,
                       Filling filling) {
    // Type a little smaller, still of 7 points, is better than a last page that is nearly empty.
    constexpr std::array shrinkings{std::pair(1.07, 0.25), std::pair(1.14, 0.3)};
    LaidOut usual = sheetOn(description, paper, layout, filling);
    for (const auto& [scale, nearlyEmpty] : shrinkings) {
        if (usual.pages.size() > 1 && usual.lastShare <= nearlyEmpty) {
            if (LaidOut smaller = sheetOn(description, enlarged(paper, scale), layout, filling);
                smaller.pages.size() < usual.pages.size()) {
                return std::move(smaller.pages);
            }
        }
    }
    return std::move(usual.pages);
}

} // namespace heldenhaus
