#include "ui/output/print/sheet_blocks.h"

#include "ui/output/print/shapes.h"
#include "ui/output/print/shaping.h"
#include "ui/wording/language.h"

#include <QPainter>
#include <QTextLayout>

#include <span>

namespace heldenhaus {
namespace {

constexpr qreal cellGap = 6;
/// A row or paragraph up to this many lines stays on one page.
constexpr int shortParagraphLines = 4;
/// The rest of a row would stand on the next page without its name.
constexpr int shortRowLines = 10;

/// A cell's lines, and the colour of its last span. The other spans have formats.
struct Wrapped {
    qreal left = 0;
    std::unique_ptr<QTextLayout> layout;
    QColor colour;
};

Wrapped wrapped(const Cell& cell, qreal left, qreal width, const SheetStyle& style) {
    const Face usual = cell.spans.empty() ? Face::Body : cell.spans.back().face;
    QString text;
    QList<QTextLayout::FormatRange> formats;
    for (const Span& span : cell.spans) {
        QString words = QString(span.text)
                            .replace(QLatin1String("\r\n"), QLatin1String("\n"))
                            .replace(u'\n', QChar::LineSeparator)
                            .replace(u'\t', u' ');
        if (&span == &cell.spans.back() && directionOf(words) == Qt::RightToLeft) {
            // The right-to-left mark keeps a final full stop on its sentence's side, after a label that runs from the
            // left.
            words += u'\u200F';
        }
        // Formats are the dearest part of a layout.
        if (span.face != usual) {
            QTextCharFormat format;
            format.setFont(shapedFor(style.font(span.face), words), QTextCharFormat::FontPropertiesSpecifiedOnly);
            format.setForeground(style.colourOf(span.face));
            formats.append(
                {.start = static_cast<int>(text.size()), .length = static_cast<int>(words.size()), .format = format});
        }
        text += words;
    }
    auto layout = std::make_unique<QTextLayout>(text, shapedFor(style.font(usual), text));
    QTextOption option(cell.alignment);
    option.setTextDirection(directionOf(text));
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout->setTextOption(option);
    layout->setFormats(formats);
    layout->setCacheEnabled(true);
    layout->beginLayout();
    for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
        line.setLineWidth(width);
    }
    layout->endLayout();
    return {left, std::move(layout), style.colourOf(usual)};
}

void drawLine(QPainter& painter, const std::vector<Wrapped>& cells, int index, qreal baseline) {
    for (const auto& [left, layout, colour] : cells) {
        if (index < layout->lineCount()) {
            const QTextLine line = layout->lineAt(index);
            painter.setPen(colour);
            line.draw(&painter, {left, baseline - line.ascent()});
        }
    }
}

QString textOfLine(const std::vector<Wrapped>& cells, int index) {
    QString text;
    for (const Wrapped& cell : cells) {
        if (index < cell.layout->lineCount()) {
            const QTextLine line = cell.layout->lineAt(index);
            text += cell.layout->text().mid(line.textStart(), line.textLength());
        }
    }
    return text;
}

} // namespace

void Column::add(Block block) {
    if (m_pendingHeading) {
        m_blocks.push_back(*std::move(m_pendingHeading));
        m_pendingHeading.reset();
    }
    m_blocks.push_back(std::move(block));
}

qreal Column::height() const {
    qreal height = 0;
    for (const Block& block : m_blocks) {
        height += block.height;
    }
    return height;
}

void Column::heading(const QString& title, const QString& remark) {
    m_title = title;
    m_runningHead.reset();
    m_pendingHeading = {.height = m_style.headingHeight(),
                        .keepsWithNext = true,
                        .draw = [title, remark, width = m_width, style = m_style](QPainter& painter) {
                            style.drawHeading(painter, width, title, remark);
                        }};
}

void Column::addLines(const std::vector<Cell>& cells) {
    const auto layouts = std::make_shared<std::vector<Wrapped>>();
    qreal left = 0;
    int lineCount = 0;
    int pixels = sheetFont(Face::Small).pixelSize();
    for (const Cell& cell : cells) {
        const qreal width = cell.share * m_width;
        layouts->push_back(wrapped(cell, left, &cell == &cells.back() ? width : width - cellGap, m_style));
        lineCount = std::max(lineCount, layouts->back().layout->lineCount());
        left += width;
        for (const Span& span : cell.spans) {
            pixels = std::max(pixels, m_style.font(span.face).pixelSize());
        }
    }
    for (int index = 0; index < lineCount; ++index) {
        const bool keeps = index + 1 < lineCount &&
                           (lineCount <= (cells.size() > 1 ? shortRowLines : shortParagraphLines) || index == 0);
        add({.height = pixels * 1.3,
             .keepsWithNext = keeps,
             .draw = [layouts, index, pixels](QPainter& painter) { drawLine(painter, *layouts, index, pixels); },
             .text = textOfLine(*layouts, index)});
    }
}

void Column::addRule() {
    m_blocks.back().keepsWithNext = true;
    add({.height = 4, .draw = [width = m_width](QPainter& painter) {
             painter.setPen(QPen(ruleColour, 0.5));
             painter.drawLine(QLineF(0, 2, width, 2));
         }});
}

void Column::space(qreal height) { m_blocks.push_back({.height = height}); }

void Column::paragraph(std::vector<Span> spans) {
    if (std::ranges::any_of(spans, [](const Span& span) { return !span.text.trimmed().isEmpty(); })) {
        addLines({{.spans = std::move(spans)}});
        space(m_style.isCompact() ? 1.5 : 3);
    }
}

void Column::entry(const QString& name, const QString& text, Face face) {
    paragraph({{name + (text.isEmpty() ? "" : ": "), Face::Strong}, {text, face}});
}

void Column::tableHead(const std::vector<Cell>& cells) {
    Column repeated(m_left, m_width, m_style);
    if (!m_title.isEmpty()) {
        repeated.heading(m_title, Tr::tr("continued"));
    }
    repeated.tableRow(cells);
    addLines(cells);
    addRule();
    m_blocks.back().keepsWithNext = true;
    m_runningHead = std::make_shared<const Blocks>(repeated.blocks());
}

void Column::tableRow(const std::vector<Cell>& cells) {
    const std::size_t first = m_blocks.size();
    addLines(cells);
    addRule();
    for (Block& block : std::span(m_blocks).subspan(first)) {
        block.runningHead = m_runningHead;
    }
}

void Column::field(const QString& name, const QString& text) {
    constexpr qreal height = 15;
    add({.height = height, .draw = [](QPainter&) {}, .fields = {{{0, 0, m_width, height}, name, text}}});
    addRule();
}

void Column::blankLines(int count) {
    for (int line = 0; line < count; ++line) {
        add({.height = blankLineHeight - 4, .draw = [](QPainter&) {}});
        addRule();
    }
}

void Column::draw(QPainter& painter, QPointF corner) const {
    const QTransform origin = painter.worldTransform();
    for (const Block& block : m_blocks) {
        if (block.draw) {
            painter.setWorldTransform(QTransform::fromTranslate(corner.x() + m_left, corner.y()) * origin);
            block.draw(painter);
        }
        corner.ry() += block.height;
    }
    painter.setWorldTransform(origin);
}

} // namespace heldenhaus
