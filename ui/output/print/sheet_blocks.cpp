#include "ui/output/print/sheet_blocks.h"

#include "ui/output/print/shapes.h"
#include "ui/output/print/shaping.h"

#include <QPainter>
#include <QTextLayout>

namespace heldenhaus {
namespace {

constexpr qreal cellGap = 6;
/// A row or paragraph up to this many lines stays on one page.
constexpr int shortParagraphLines = 4;

QColor colourOf(Face face) {
    if (face == Face::Heading) {
        return accentInkColour;
    }
    return face == Face::Caption ? faintInkColour : inkColour;
}

std::shared_ptr<const QTextLayout> wrapped(const Cell& cell, qreal width) {
    QString text;
    QList<QTextLayout::FormatRange> formats;
    for (const Span& span : cell.spans) {
        QString words =
            QString(span.text).replace("\r\n", "\n").replace(u'\n', QChar::LineSeparator).replace(u'\t', u' ');
        if (&span == &cell.spans.back() && directionOf(words) == Qt::RightToLeft) {
            // The right-to-left mark keeps a final full stop on its sentence's side, after a label that runs from the
            // left.
            words += u'\u200F';
        }
        QTextCharFormat format;
        format.setFont(shapedFor(sheetFont(span.face), words));
        format.setForeground(colourOf(span.face));
        formats.append(
            {.start = static_cast<int>(text.size()), .length = static_cast<int>(words.size()), .format = format});
        text += words;
    }
    auto layout = std::make_shared<QTextLayout>(text, shapedFor(sheetFont(Face::Body), text));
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
    return layout;
}

} // namespace

QFont sheetFont(Face face) {
    static const auto fonts = [] {
        const auto make = [](bool serif, int pixels, bool bold, bool italic = false) {
            QFont font(serif ? QStringList{"Noto Serif", "Georgia", "DejaVu Serif"}
                             : QStringList{"Noto Sans", "Segoe UI", "Helvetica", "DejaVu Sans"});
            font.setPixelSize(pixels);
            font.setBold(bold);
            font.setItalic(italic);
            font.setHintingPreference(QFont::PreferNoHinting);
            // Ligatures would keep a PDF's text from being found. See `shapedFor`.
            font.setStyleStrategy(QFont::PreferNoShaping);
            return font;
        };
        return std::array{make(true, 30, true),   make(true, 14, false, true), make(true, 14, true),
                          make(false, 20, true),  make(false, 11, true),       make(false, 11, false),
                          make(false, 10, false), make(false, 10, false)};
    }();
    return fonts.at(static_cast<std::size_t>(face));
}

void drawFitted(QPainter& painter, const QRectF& box, const QString& text, Face face, Qt::Alignment alignment) {
    QFont font = shapedFor(sheetFont(face), text);
    if (const qreal width = QFontMetricsF(font).horizontalAdvance(text); width > box.width()) {
        font.setPixelSize(std::max(1, static_cast<int>(font.pixelSize() * box.width() / width)));
    }
    painter.setFont(font);
    painter.setPen(colourOf(face));
    // A line such as the footer would otherwise turn round for a name that begins in Arabic.
    const int direction = directionOf(text) == Qt::LeftToRight ? Qt::TextForceLeftToRight : 0;
    painter.drawText(
        box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip | direction, text);
}

void drawSheetDie(QPainter& painter, const QRectF& square, Die die) {
    paintDie(painter, square, die, {.outline = accentInkColour, .fill = tintColour, .number = inkColour},
             sheetFont(Face::Strong));
}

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
    m_pendingHeading = {
        .height = 32, .keepsWithNext = true, .draw = [title, remark, width = m_width](QPainter& painter) {
            const qreal titleWidth =
                QFontMetricsF(shapedFor(sheetFont(Face::Heading), title)).horizontalAdvance(title) + cellGap;
            drawFitted(painter, {0, 9, width, 18}, title, Face::Heading, Qt::AlignLeft);
            drawFitted(painter, {titleWidth, 11, width - titleWidth, 16}, remark, Face::Caption, Qt::AlignRight);
            painter.setPen(QPen(accentInkColour, 1));
            painter.drawLine(QLineF(0, 28, width, 28));
        }};
}

void Column::addLines(const std::vector<Cell>& cells) {
    std::vector<std::pair<qreal, std::shared_ptr<const QTextLayout>>> layouts;
    qreal left = 0;
    int lineCount = 0;
    int pixels = sheetFont(Face::Small).pixelSize();
    for (const Cell& cell : cells) {
        const qreal width = cell.share * m_width;
        layouts.emplace_back(left, wrapped(cell, &cell == &cells.back() ? width : width - cellGap));
        lineCount = std::max(lineCount, layouts.back().second->lineCount());
        left += width;
        for (const Span& span : cell.spans) {
            pixels = std::max(pixels, sheetFont(span.face).pixelSize());
        }
    }
    for (int index = 0; index < lineCount; ++index) {
        const bool keeps = index + 1 < lineCount && (lineCount <= shortParagraphLines || index == 0);
        add({.height = pixels * 1.3, .keepsWithNext = keeps, .draw = [layouts, index, pixels](QPainter& painter) {
                 for (const auto& [x, layout] : layouts) {
                     if (index < layout->lineCount()) {
                         const QTextLine line = layout->lineAt(index);
                         line.draw(&painter, {x, pixels - line.ascent()});
                     }
                 }
             }});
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
        space(3);
    }
}

void Column::entry(const QString& name, const QString& text) {
    paragraph({{name + (text.isEmpty() ? "" : ": "), Face::Strong}, {text}});
}

void Column::tableHead(const std::vector<Cell>& cells) {
    tableRow(cells);
    m_blocks.back().keepsWithNext = true;
}

void Column::tableRow(const std::vector<Cell>& cells) {
    addLines(cells);
    addRule();
}

void Column::skill(const QString& name, Die die, const QString& modifier) {
    constexpr qreal side = 19;
    constexpr qreal modifierWidth = 24;
    add({.height = side + 1, .keepsWithNext = true, .draw = [=, width = m_width](QPainter& painter) {
             drawSheetDie(painter, {width - modifierWidth - side, 0, side, side}, die);
             drawFitted(painter, {width - modifierWidth + 3, 0, modifierWidth - 3, side}, modifier, Face::Strong,
                        Qt::AlignLeft);
         }});
    // The name shares the die's line, and wraps below it if it must.
    constexpr qreal nameDrop = 2.5;
    m_blocks.back().height = nameDrop;
    addLines({{.spans = {{name}}, .share = (m_width - modifierWidth - side - cellGap) / m_width}});
    m_blocks.back().height += 2;
    addRule();
}

} // namespace heldenhaus
