#include "ui/output/print/character/sheet_traits.h"

#include "ui/wording/character/sheet_words.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"

#include <QPainter>

namespace heldenhaus {

namespace {

constexpr qreal skillDieSide = 19;

void addBlankSkill(Column& column, const QString& name) {
    column.addLines({{.spans = {{name}}, .share = 0.6},
                     {.spans = {{"4  6  8  10  12", Face::Caption}}, .share = 0.4, .alignment = Qt::AlignRight}});
}

void addSkillWithDie(Column& column, const TraitWords& skill) {
    constexpr qreal modifierWidth = 22;
    const qreal left = column.width() - modifierWidth - skillDieSide;
    // The name shares the die's line, and wraps below it if it must.
    column.add({.height = 2.5,
                .keepsWithNext = true,
                .draw =
                    [=, style = column.style()](QPainter& painter) {
                        style.drawDie(painter, {left, 0, skillDieSide, skillDieSide}, skill.die);
                        drawFitted(painter, {left + skillDieSide + 2, 0, modifierWidth - 2, skillDieSide},
                                   skill.modifier, Face::Strong, Qt::AlignLeft);
                    },
                .roomBelow = 4});
    column.addLines({{.spans = {{skill.name}}, .share = (left - 4) / column.width()}});
    column.add({.height = 2, .keepsWithNext = true, .draw = [](QPainter&) {}});
}

} // namespace

void addSkills(Column& column, const Description& description) {
    column.heading(term(Section::Skills), Tr::tr("untrained %1").arg(dieText({})));
    for (const TraitWords& skill : description.skills) {
        if (description.isBlank) {
            addBlankSkill(column, skill.name);
        } else if (column.style().isCompact()) {
            column.addLines(
                {{.spans = {{skill.name}}, .share = 0.74}, {.spans = {{skill.roll, Face::Strong}}, .share = 0.26}});
        } else {
            addSkillWithDie(column, skill);
        }
        if (!skill.remark.isEmpty()) {
            column.addLines({{.share = 0.04}, {.spans = {{skill.remark, Face::Caption}}, .share = 0.96}});
        }
        if (!column.style().isCompact() || description.isBlank) {
            column.addRule();
        }
    }
}

void addConditions(Column& column, const NamedTexts& conditions) {
    constexpr int perRow = 3;
    constexpr qreal side = 9;
    column.space(4);
    std::vector<Cell> cells;
    std::vector<SheetField> fields;
    const auto endRow = [&] {
        column.add({.keepsWithNext = true,
                    .draw =
                        [count = cells.size() / 2, step = column.width() / perRow](QPainter& painter) {
                            painter.setPen(QPen(inkColour, 0.6));
                            painter.setBrush(Qt::NoBrush);
                            for (std::size_t index = 0; index < count; ++index) {
                                painter.drawRect(QRectF(step * static_cast<qreal>(index), 2.5, side, side));
                            }
                        },
                    .fields = std::exchange(fields, {})});
        column.addLines(std::exchange(cells, {}));
    };
    const qreal indent = (side + 4) / column.width();
    for (const NamedText& condition : conditions) {
        if (column.style().filling == Filling::OnScreen) {
            fields.push_back(
                {{column.width() / perRow * static_cast<qreal>(fields.size()), 2.5, side, side}, condition.name});
        }
        cells.push_back({.share = indent});
        cells.push_back({.spans = {{condition.name + u' ', Face::SmallStrong}, {condition.text, Face::Caption}},
                         .share = (1.0 / perRow) - indent});
        if (cells.size() / 2 == perRow || &condition == &conditions.back()) {
            endRow();
        }
    }
}

void addEntries(Column& column, const QString& heading, const NamedTexts& entries) {
    column.heading(heading);
    for (const NamedText& entry : entries) {
        if (!entry.isBookkeeping) {
            column.entry(entry.title(), entry.text);
        }
    }
    column.paragraph({{alreadyCountedText(entries), Face::Caption}});
}

} // namespace heldenhaus
