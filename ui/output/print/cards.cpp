#include "ui/output/print/cards.h"

#include "ui/output/print/sheet_boxes.h"
#include "ui/output/print/sheet_head.h"
#include "ui/wording/terms.h"

#include <QPainter>

namespace heldenhaus {

namespace {

constexpr qreal cardPadding = 12;

void addCardDice(Column& column, const Sheet& sheet, const CharacterWords& words) {
    constexpr qreal side = 32;
    const auto count = static_cast<int>(std::ranges::count_if(sheet.traits, &TraitLine::isAttribute));
    const qreal width = column.width() / std::max(1, count);
    for (int index = 0; index < count; ++index) {
        const TraitLine& trait = sheet.traits[static_cast<std::size_t>(index)];
        column.add({.draw = [left = width * index, width, die = trait.die, name = words.name(trait.id),
                             modifier = tableModifier(trait)](QPainter& painter) {
            drawSheetDie(painter, {left + ((width - side) / 2), 0, side, side}, die);
            drawFitted(painter, {left + ((width + side) / 2) + 1, 0, (width - side) / 2, side}, modifier, Face::Strong,
                       Qt::AlignLeft);
            drawFitted(painter, {left + 1, side + 1, width - 2, 13}, name, Face::Caption, Qt::AlignHCenter);
        }});
    }
    column.space(side + 19);
}

void addCardList(Column& column, const QString& title, const QStringList& entries) {
    if (!entries.isEmpty()) {
        column.entry(title, joined(entries));
    }
}

void addCardAttacks(Column& column, const Character& character, const Sheet& sheet, const CharacterWords& words) {
    column.tableHead({{.spans = {{Tr::tr("Weapon"), Face::Caption}}, .share = 0.32},
                      {.spans = {{Tr::tr("Roll"), Face::Caption}}, .share = 0.14},
                      {.spans = {{Tr::tr("Damage"), Face::Caption}}, .share = 0.54}});
    for (const Attack& attack : sheet.attacks) {
        const Item* weapon = character.rules.items.find(attack.item);
        const bool isPlainFist = attack.kind == AttackKind::Unarmed && sheet.attacks.size() > 1 &&
                                 attack.damage.value_or(Damage()).count == 0;
        if (!isPlainFist) {
            column.tableRow(
                {{.spans = {{words.attackName(attack), Face::Strong}}, .share = 0.32},
                 {.spans = {{attackRollText(attack)}}, .share = 0.14},
                 {.spans = {{attack.damage ? damageText(*attack.damage, attack.strength) : "–", Face::Strong}},
                  .share = 0.2},
                 {.spans = {{joined(QStringList{weapon != nullptr ? toQString(weapon->range) : QString()} +
                                    attackNotes(attack, weapon)),
                             Face::Caption}},
                  .share = 0.34}});
        }
    }
    column.space(3);
}

void addCardFeatures(Column& column, const Character& character, const Sheet& sheet, const CharacterWords& words,
                     bool explains) {
    QStringList edges;
    for (const HeldEdge& held : sheet.edges) {
        if (explains) {
            column.paragraph({{words.edge(held.edge, held.detail) + ": ", Face::Strong},
                              {words.summary(refTo(held.edge)), Face::Small}});
        } else {
            edges << words.edge(held.edge, held.detail);
        }
    }
    addCardList(column, pluralTerm(EntryKind::Edge), edges);
    QStringList hindrances;
    for (const HeldHindrance& held : sheet.hindrances) {
        hindrances << words.hindrance(held.hindrance, held.level, held.detail);
    }
    addCardList(column, pluralTerm(EntryKind::Hindrance), hindrances);
    QStringList powers;
    for (const HeldPower& held : sheet.powers) {
        const Power* power = character.rules.powers.find(held.power);
        powers << withDetail(words.name(held.power), power != nullptr ? powerCostText(*power) : QString());
    }
    addCardList(column, pluralTerm(EntryKind::Power), powers);
    const Folk* folk = character.rules.folks.find(character.creation.folk);
    QStringList ofFolk;
    for (const Ability& ability : folk != nullptr ? folk->abilities : std::vector<Ability>()) {
        ofFolk << localised(ability.name);
    }
    addCardList(column, words.name(character.creation.folk), ofFolk);
    for (const Ability& ability : character.abilities) {
        column.entry(localised(ability.name),
                     ability.summary.empty() ? words.describe(ability.effects) : localised(ability.summary));
    }
    QStringList gear;
    for (const Possession& row : character.gear) {
        const Item* item = character.rules.items.find(row.item);
        if (row.placement != Placement::Stored && (item == nullptr || item->type != ItemType::Weapon)) {
            gear << withCount(row.quantity, words.name(row.item));
        }
    }
    addCardList(column, Tr::tr("Gear"), gear);
}

Column cardText(const CardSubject& subject, const Sheet& sheet, qreal width, bool explains) {
    const Character& character = subject.character;
    const CharacterWords words(character, sheet, character.rules);
    Column column(0, width);
    column.paragraph({{withCount(sheet.wildCard ? 1 : subject.count, displayName(character)), Face::Heading}});
    column.paragraph(
        {{dotted({toQString(character.profile[ProfileField::Concept]), words.rankAndFolk()}), Face::Caption}});
    addCardDice(column, sheet, words);
    column.add(valueBoxes(mainValues(sheet, words), width));
    QStringList skills;
    for (const TraitLine& trait : sheet.traits) {
        if (!trait.isAttribute() && trait.die.isTrained()) {
            skills << words.name(trait.id) + QChar::Nbsp +
                          dieText({.level = trait.die.level, .flat = trait.die.flat + trait.roll.total});
        }
    }
    std::ranges::sort(skills, sortsBefore);
    addCardList(column, pluralTerm(EntryKind::Skill), skills);
    addCardAttacks(column, character, sheet, words);
    addCardFeatures(column, character, sheet, words, explains);
    return column;
}

Column cardBoxes(const CardSubject& subject, const Sheet& sheet, qreal width) {
    Column column(0, width);
    if (sheet.wildCard) {
        addTracks(column, tracksOf(subject.character, sheet));
        return column;
    }
    std::vector<Track> rows;
    for (int member = 1; member <= subject.count; ++member) {
        Track row = penaltyTrack(number(member).rightJustified(2, QChar(0x2007)), sheet.derived.wounds.total);
        row.boxes.prepend(Tr::tr("Shaken").left(1));
        rows.push_back(std::move(row));
    }
    addTracks(column, rows);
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
    const Sheet sheet = evaluate(subject.character);
    const QSizeF inner = size.shrunkBy({cardPadding, cardPadding, cardPadding, cardPadding - 4});
    // Edges keep their summaries if a slightly smaller type makes room for them.
    constexpr qreal smallestWithSummaries = 0.88;
    qreal scale = 1;
    bool explains = true;
    const auto fits = [&](const Column& text, const Column& boxes) {
        return (text.height() + boxes.height()) * scale <= inner.height();
    };
    Column text = cardText(subject, sheet, inner.width(), explains);
    Column boxes = cardBoxes(subject, sheet, inner.width());
    while (!fits(text, boxes) && scale > 0.05) {
        scale *= 0.94;
        if (explains && scale < smallestWithSummaries) {
            explains = false;
            scale = 1;
        }
        text = cardText(subject, sheet, inner.width() / scale, explains);
        boxes = cardBoxes(subject, sheet, inner.width() / scale);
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

Pages layOutCards(const std::vector<CardSubject>& subjects, const QPageSize& paper) {
    const QSizeF size = cardSizeOn(paper);
    Pages pages;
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

Pages layOutOneCard(const CardSubject& subject) {
    const QSizeF size = cardSizeOn(pageSizeOf(Paper::A4));
    return {{.size = size + QSizeF(cardGap, cardGap),
             .blocks = {{QPointF(cardGap, cardGap) / 2, cardBlock(subject, size)}}}};
}

} // namespace heldenhaus
