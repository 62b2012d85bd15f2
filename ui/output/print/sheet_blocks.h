#pragma once

#include "core/dice/die.h"

#include <QColor>
#include <QFont>
#include <QPointF>

#include <functional>
#include <vector>

class QPainter;

namespace heldenhaus {

// A sheet is laid out in pixels at 96 dpi, whatever it is drawn on, and always in these colours.
inline constexpr QColor inkColour(0, 0, 0);
inline constexpr QColor faintInkColour(0x50, 0x50, 0x50);
inline constexpr QColor ruleColour(0xB8, 0xB2, 0xA8);
inline constexpr QColor tintColour(0xF4, 0xF1, 0xEA);
inline constexpr QColor accentInkColour(0x17, 0x55, 0x5E);

enum class Face : std::uint8_t { Title, Subtitle, Heading, Value, Strong, Body, Small, Caption };
QFont sheetFont(Face face);

/// A strip that is never split between pages. `draw` works from the strip's top left corner.
struct Block {
    qreal height = 0;
    bool keepsWithNext = false;
    std::function<void(QPainter&)> draw;
    /// What must still fit below it, for a heading over the next band.
    qreal roomBelow = 0;
};
using Blocks = std::vector<Block>;

struct Span {
    QString text;
    Face face = Face::Body;
};

struct Cell {
    std::vector<Span> spans;
    /// A share of the column's width.
    qreal share = 1;
    Qt::Alignment alignment = Qt::AlignLeft;
};

/// Collects the blocks of one column. Text is plain, wraps, and yields a block for each line, so any length flows.
class Column {
public:
    Column(qreal left, qreal width) : m_left(left), m_width(width) {}

    /// Appears only if something follows it.
    void heading(const QString& title, const QString& remark = {});
    void paragraph(std::vector<Span> spans);
    /// A bold name and its text.
    void entry(const QString& name, const QString& text);
    void tableHead(const std::vector<Cell>& cells);
    void tableRow(const std::vector<Cell>& cells);
    void skill(const QString& name, Die die, const QString& modifier);
    void space(qreal height);
    void add(Block block);

    [[nodiscard]] qreal left() const { return m_left; }
    [[nodiscard]] qreal width() const { return m_width; }
    [[nodiscard]] qreal height() const;
    [[nodiscard]] const Blocks& blocks() const { return m_blocks; }

private:
    void addLines(const std::vector<Cell>& cells);
    void addRule();

    qreal m_left;
    qreal m_width;
    Blocks m_blocks;
    std::optional<Block> m_pendingHeading;
};

/// One line in a box, shrunk if it would not fit.
void drawFitted(QPainter& painter, const QRectF& box, const QString& text, Face face, Qt::Alignment alignment);
void drawSheetDie(QPainter& painter, const QRectF& square, Die die);

} // namespace heldenhaus
