#include "ui/output/print/cards.h"

#include "ui/output/print/sheet_boxes.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"
#include "ui/wording/terms.h"

#include <QPainter>

namespace heldenhaus {

namespace {

constexpr qreal cardPadding = 12;

void addCardDice(Column& column, const std::vector<TraitWords>& attributes) {
    constexpr qreal side = 32;
    const auto count = static_cast<int>(attributes.size());
    const qreal width = column.width() / std::max(1, count);
    for (int index = 0; index < count; ++index) {

        column.add({.draw = [left = width * index, width,
                             trait = attributes[static_cast<std::size_t>(index)]](QPainter& painter) {
            drawSheetDie(painter, {left + ((width - side) / 2), 0, side, side}, trait.die);
            drawFitted(painter, {left + ((width + side) / 2) + 1, 0, (width - side) / 2, side}, trait.modifier,
                       Face::Strong, Qt::AlignLeft);
            drawFitted(painter, {left + 1, side + 1, width - 2, 13}, trait.name, Face::Caption, Qt::AlignHCenter);
        }});
    }
    column.space(side + 19);
}

/// `word` gives nothing for an element that the list leaves out.
template <class List, class Word> void addCardList(Column& column, const QString& title, const List& list, Word word) {
    if (const QString text = joinedWords(list, word); !text.isEmpty()) {
        column.entry(title, text);
    }
}

void addCardAttacks(Column& column, const std::vector<AttackWords>& attacks) {
    column.tableHead({{.spans = {{Tr::tr("Weapon"), Face::Caption}}, .share = 0.32},
                      {.spans = {{Tr::tr("Roll"), Face::Caption}}, .share = 0.14},
                      {.spans = {{Tr::tr("Damage"), Face::Caption}}, .share = 0.54}});
    for (const AttackWords& attack : attacks) {
        if (!attack.isLastResort) {
            column.tableRow({{.spans = {{attack.name, Face::Strong}}, .share = 0.32},
                             {.spans = {{attack.roll}}, .share = 0.14},
                             {.spans = {{attack.damage, Face::Strong}}, .share = 0.2},
                             {.spans = {{joined({attack.range, attack.notes}), Face::Caption}}, .share = 0.34}});
        }
    }
    column.space(3);
}

void addCardFeatures(Column& column, const Description& description, bool explains) {
    if (explains) {
        for (const NamedText& edge : description.edges) {
            column.paragraph({{edge.title() + ": ", Face::Strong}, {edge.text, Face::Small}});
        }
    } else {
        addCardList(column, pluralTerm(EntryKind::Edge), description.edges, &NamedText::title);
    }
    addCardList(column, pluralTerm(EntryKind::Hindrance), description.hindrances, &NamedText::title);
    addCardList(column, pluralTerm(EntryKind::Power), description.powers,
                [](const PowerWords& power) { return withDetail(power.name, power.cost); });
    addCardList(column, description.folk, description.abilities,
                [](const NamedText& ability) { return ability.isOwn ? QString() : ability.name; });
    for (const NamedText& ability : description.abilities) {
        if (ability.isOwn) {
            column.entry(ability.name, ability.text);
        }
    }
    addCardList(column, Tr::tr("Gear"), description.gear, [](const GearWords& gear) {
        return gear.placement == Placement::Stored || gear.isWeapon ? QString() : withCount(gear.quantity, gear.name);
    });
}

void addCardText(Column& column, const CardSubject& subject, bool explains) {
const Description& description = subject.description;
    column.paragraph({{withCount(description.wildCard ? description.count : subject.count, description.name), Face::Heading}});
    column.paragraph({{dotted({description.role, description.rankAndFolk}), Face::Caption}});
    addCardDice(column, description.attributes);
    column.add(valueBoxes(description, column.width()));
    column.paragraph({{dotted(description.furtherValues), Face::Strong}});
    addCardList(column, pluralTerm(EntryKind::Skill), description.skills,
                [](const TraitWords& skill) { return skill.name + QChar::Nbsp + skill.roll; });
    addCardAttacks(column, description.attacks);
    addCardFeatures(column, description, explains);
if (!description.tactics.isEmpty()) { column.entry(Tr::tr("Tactics"), description.tactics); }
}

Column cardText(const CardSubject& subject, qreal width, bool explains) {
Column column(0, width);
addCardText(column, subject, explains);
return column;
}

void addCardBoxes(Column& column, const CardSubject& subject) {
const std::vector<Track>& tracks = subject.description.tracks;
if (subject.description.wildCard) {
for (int member = 0; member < subject.description.count; ++member) { addTracks(column, tracks); }
return;
}
std::vector<Track> rows;
    for (int member = 1; member <= subject.count; ++member) {
        rows.push_back({.label = number(member).rightJustified(2, QChar(0x2007)),
                        .boxes = QStringList{Tr::tr("Shaken").left(1)} + tracks.front().boxes});
    }
    addTracks(column, rows);
}

Column cardBoxes(const CardSubject& subject, qreal width) {
Column column(0, width);
addCardBoxes(column, subject);
return column;
}

void drawColumn(QPainter& painter, const Column& column, qreal top) {
    const QTransform origin = painter.worldTransform();
    for (const Block& block : column.blocks()) {
        if (block.draw) {
            painter.setWorldTransform(QTransform::fromTranslate(0, top) * origin);
            block.draw(painter);
        }
        top += block.height;
    }
    painter.setWorldTransform(origin);
}

Block cardBlock(const CardSubject& subject, QSizeF size) {

    const QSizeF inner = size.shrunkBy({cardPadding, cardPadding, cardPadding, cardPadding - 4});
    // Edges keep their summaries if a slightly smaller type makes room for them.
    constexpr qreal smallestWithSummaries = 0.88;
    qreal scale = 1;
    bool explains = true;
    const auto fits = [&](const Column& text, const Column& boxes) {
        return (text.height() + boxes.height()) * scale <= inner.height();
    };
    Column text = cardText(subject, inner.width(), explains);
    Column boxes = cardBoxes(subject, inner.width());
    while (!fits(text, boxes) && scale > 0.05) {
        scale *= 0.94;
        if (explains && scale < smallestWithSummaries) {
            explains = false;
            scale = 1;
        }
        text = cardText(subject, inner.width() / scale, explains);
        boxes = cardBoxes(subject, inner.width() / scale);
    }
    return {.height = size.height(), .draw = [=](QPainter& painter) {
                painter.setPen(QPen(accentInkColour, 1));
                painter.setBrush(Qt::NoBrush);
                painter.drawRoundedRect(QRectF({}, size), 8, 8);
                painter.translate(cardPadding, cardPadding);
                painter.scale(scale, scale);
                drawColumn(painter, text, 0);
                drawColumn(painter, boxes, (inner.height() / scale) - boxes.height());
            }};
}

constexpr qreal cardMargin = 28;
constexpr qreal cardGap = 12;

QSizeF cardSizeOn(const QPageSize& paper) {
    return ((paper.size(QPageSize::Inch) * 96) - (QSizeF(1, 1) * ((2 * cardMargin) + cardGap))) / 2;
}

} // namespace

PaperPages layOutCards(const std::vector<CardSubject>& subjects, const QPageSize& paper) {
    const QSizeF size = cardSizeOn(paper);
    PaperPages pages;
    int place = 0;
    for (const CardSubject& subject : subjects) {
        if (place == 0) {
            pages.push_back({.size = paper.size(QPageSize::Inch) * 96});
        }
        const QPointF corner(cardMargin + (place % 2 == 0 ? 0 : size.width() + cardGap),
                             cardMargin + (place < 2 ? 0 : size.height() + cardGap));
        pages.back().blocks.emplace_back(corner, cardBlock(subject, size));
        place = (place + 1) % 4;
    }
    return pages;
}

PaperPages layOutOneCard(const CardSubject& subject) {
    const QSizeF size = cardSizeOn(pageSizeOf(Paper::A4));
    return {{.size = size + QSizeF(cardGap, cardGap),
             .blocks = {{QPointF(cardGap, cardGap) / 2, cardBlock(subject, size)}}}};
}

void addInBrief(Column& column, const Description& description) {
const CardSubject subject{description, description.count};
addCardText(column, subject, true);
addCardBoxes(column, subject);
}

} // namespace heldenhaus
