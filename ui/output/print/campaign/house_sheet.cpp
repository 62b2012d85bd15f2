#include "ui/output/print/campaign/house_sheet.h"

#include "core/base/algorithms.h"
#include "ui/output/maps/plan_pages.h"
#include "ui/output/print/campaign/arms_drawing.h"
#include "ui/output/print/campaign/family_outline.h"
#include "ui/output/print/campaign/tree_drawing.h"
#include "ui/wording/campaign/estate_words.h"
#include "ui/wording/campaign/household_words.h"
#include "ui/wording/campaign/stake_words.h"
#include "ui/wording/campaign/town_words.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"

#include <QPainter>

#include <ranges>

namespace heldenhaus {

namespace {

/// It only chooses what is worth the room. What players must not see is not in their view.
enum class Audience : std::uint8_t { GameMaster, Players };

void addFigure(Column& column, const QString& label, const QString& value, qreal labelShare = 0.65) {
    column.tableRow({{.spans = {{label}}, .share = labelShare},
                     {.spans = {{value, Face::Strong}}, .share = 1 - labelShare, .alignment = Qt::AlignRight}});
}

void addHouseScores(Column& column, const House& house, const HouseholdRules& rules, Audience audience) {
    const EnumArray<Measure, int> scores = measuresOf(house, rules);
    column.heading(Tr::tr("What people say"));
    for (const Measure measure : allOf<Measure>()) {
        if (house.servants > 0 || measure != Measure::Loyalty) {
            column.tableRow({{.spans = {{term(measure), Face::Strong}}, .share = 0.2},
                             {.spans = {{number(scores[measure]), Face::Strong}}, .share = 0.08},
                             {.spans = {{sayingText(measure, scores[measure], house, rules)}}, .share = 0.72}});
        }
    }
    column.space(3);
    if (audience == Audience::GameMaster) {
        column.paragraph({{secretModifierText(house, rules), Face::Strong}});
    }
    column.paragraph({{feastModifierText(house, rules), Face::Strong}});
}

void addStaffAndMoney(Column& column, const House& house, const Campaign& campaign) {
    const TownRules& rules = *campaign.rules;
    const MonthlyMoney money = monthlyMoneyOf(house, rules.household, stakesOf(campaign));
    column.heading(Tr::tr("Servants and money"));
    column.paragraph({{staffText(house, rules.household), Face::Strong}});
    column.paragraph({{staffWarning(house, rules.household)}});
    column.paragraph({{joinedWords(allOf<StaffRole>(), [&](StaffRole role) {
        return house.roles[role] > 0 ? term(role) + QChar::Nbsp + number(house.roles[role]) : QString();
    })}});
    addFigure(column, term(Factor::Quality), number(house.quality));
    addFigure(column, term(Factor::Pay), term(house.pay));
    addFigure(column, term(Factor::Condition), number(house.condition));
    addFigure(column, Tr::tr("Monthly income"), goldText(money.income, campaign));
    addFigure(column, Tr::tr("Monthly cost"), goldText(money.wages, campaign));
    for (const auto& [name, amount] : billsOf(money)) {
        addFigure(column, name, goldText(amount, campaign));
    }
    addFigure(column, Tr::tr("Treasury"), goldText(house.treasury, campaign));
    if (house.debt > Money{}) {
        addFigure(column, Tr::tr("Debt"), goldText(house.debt, campaign));
    }
    for (const Trouble trouble : allOf<Trouble>()) {
        if (house.troubles[trouble]) {
            column.paragraph({{troubleText(trouble, house, campaign), Face::Strong}});
        }
    }
    column.paragraph({{outlookText(outlookOf(house, campaign), campaign)}});
}

void addNotablesAndSecrets(Column& column, const House& house, Audience audience) {
    column.heading(Tr::tr("Notable servants"));
    for (const Notable& notable : house.notables) {
        column.entry(withDetail(toQString(notable.name),
                                notable.role.empty() && notable.duty ? term(*notable.duty) : toQString(notable.role)),
                     audience == Audience::Players ? toQString(notable.quirk) : notableText(notable));
    }
    column.heading(Tr::tr("Secrets"));
    for (const Secret& secret : house.secrets) {

        column.paragraph({{"• " + toQString(secret.text)},
                          {secret.isOut ? u' ' + Tr::tr("(has come out)") : QString(), Face::Strong}});
    }
}

/// The small type of the tree has 7.5 points.
constexpr qreal mostShrinking = 1.07;

void addTree(Column& column, const Campaign& campaign, const House& house, qreal pageScale) {
    const TreeDrawing tree(campaign, house.id);
    if (tree.size().isEmpty()) {
        return;
    }
    constexpr qreal mostHeight = 820;
    const qreal scale = std::min({1.0, column.width() / tree.size().width(), mostHeight / tree.size().height()});
    const qreal left = (column.width() - (tree.size().width() * scale)) / 2;
    column.heading(term(Topic::Family));
    if (pageScale / scale > mostShrinking) {
        addFamilyOutline(column, campaign, house.id);
        return;
    }
    column.add({.height = (tree.size().height() * scale) + 6, .draw = [tree, scale, left](QPainter& painter) {
                    painter.translate(left, 4);
                    painter.scale(scale, scale);
                    tree.paint(painter, {.name = sheetFont(Face::Strong),
                                         .detail = sheetFont(Face::Small),
                                         .text = inkColour,
                                         .faint = faintInkColour,
                                         .line = ruleColour,
                                         .fill = tintColour});
                }});
}

/// As many as the page has room for.
void addLatestEvents(PageFlow& flow, const Campaign& campaign, const House& house) {
    constexpr int most = 12;
    Column fitting(0, flow.width());
    fitting.heading(Tr::tr("Lately"));
    int count = 0;
    for (const ChronicleEntry& entry : std::views::reverse(campaign.chronicle)) {
        if (!entry.concerns(house.id)) {
            continue;
        }
        Column longer = fitting;
        longer.tableRow({{.spans = {{dateText(entry.day, *campaign.rules), Face::Caption}}, .share = 0.23},
                         {.spans = {{chronicleText(entry, campaign)}}, .share = 0.77}});
        if (++count > most || longer.height() > flow.heightLeft()) {
            break;
        }
        fitting = longer;
    }
    flow.addBand({&fitting});
}

void addHouseHead(PageFlow& flow, const Campaign& campaign, const House& house, Audience audience) {
    constexpr QSizeF armsSize(55, 66);
    Column arms(flow.width() - armsSize.width(), armsSize.width());
    if (house.arms) {
        arms.add({.height = armsSize.height(), .draw = [=, shown = *house.arms](QPainter& painter) {
                      paintArms(painter, QRectF({}, armsSize), shown);
                  }});
    }
    Column head(0, house.arms ? arms.left() - 10 : flow.width());
    head.paragraph({{toQString(house.name), Face::Title}});
    head.paragraph({{dotted({houseLine(house, campaign.rules->household),
                             textIf(audience == Audience::GameMaster, Tr::tr("Only for the game master"))}),
                     Face::Subtitle}});
    flow.addBand({&head, &arms});
}

PaperPages houseOn(const Campaign& campaign, const House& house, const QPageSize& paper, qreal scale,
                   Audience audience) {
    constexpr qreal gap = 22;
    PageFlow flow(enlarged(paper, scale));
    addHouseHead(flow, campaign, house, audience);
    Column left(0, flow.width() * 0.6);
    Column right(left.width() + gap, flow.width() - left.width() - gap);
    addHouseScores(left, house, campaign.rules->household, audience);
    addStaffAndMoney(right, house, campaign);
    flow.addBand({&left, &right});
    Column rest(0, flow.width());
    rest.heading(Tr::tr("Rooms"));
    for (const Room& room : *house.rooms) {
        if (const HouseholdRules& rules = campaign.rules->household; !room.isOriginal) {
            rest.entry(withDetail(toQString(nameOf(room, house, rules, currentLanguage())),
                                  roomStateText(room, house, campaign)),
                       roomText(*rules.rooms.find(room.type), nullptr, campaign));
        }
    }
    addNotablesAndSecrets(rest, house, audience);
    rest.heading(Tr::tr("Notes"));
    rest.paragraph({{toQString(house.notes)}});
    addTree(rest, campaign, house, scale);
    flow.addBand({&rest});
    if (audience == Audience::GameMaster) {
        addLatestEvents(flow, campaign, house);
    }
    return std::move(flow).finish(dotted({campaignName(campaign).left(80), dateText(campaign.day, *campaign.rules)}));
}

PaperPages fittedHouse(const Campaign& campaign, const House& house, const QPageSize& paper, Audience audience) {
    PaperPages pages = houseOn(campaign, house, paper, 1, audience);
    if (pages.size() == 1) {
        return pages;
    }
    PaperPages smaller = houseOn(campaign, house, paper, mostShrinking, audience);
    return smaller.size() < pages.size() ? std::move(smaller) : std::move(pages);
}

} // namespace

PaperPages layOutHouse(const Campaign& campaign, const House& house, const QPageSize& paper) {
    return fittedHouse(campaign, house, paper, Audience::GameMaster);
}

PaperPages layOutHouseHandout(const PlayersView& view, const HouseId& house, const QPageSize& paper, MapStyle style) {
    PaperPages pages =
        fittedHouse(view.known(), *findBy(view.known().houses, &House::id, house), paper, Audience::Players);
    append(pages, layOutPlan(showPlan(view, PlanId(house.str())), paper, style));
    return pages;
}

} // namespace heldenhaus
