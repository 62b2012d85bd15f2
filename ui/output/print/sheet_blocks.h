#pragma once

#include "ui/output/print/sheet_style.h"

#include <QColor>
#include <QFont>
#include <QPointF>

#include <functional>
#include <memory>
#include <vector>

class QPainter;

namespace heldenhaus {

/// What a PDF lets one fill in.
struct SheetField {
    QRectF box;
    QString name;
    /// Without any, it is a box to tick.
    std::optional<QString> text;
};

/// A strip that is never split between pages. `draw` works from the strip's top left corner.
struct Block {
    qreal height = 0;
    bool keepsWithNext = false;
    std::function<void(QPainter&)> draw;
    /// What must still fit below it, for a heading over the next band.
    qreal roomBelow = 0;
    std::vector<SheetField> fields;
    /// What stands above it, if it is the first on a page.
    std::shared_ptr<const std::vector<Block>> runningHead;
    /// All that it writes, if that is known without drawing it.
    std::optional<QString> text;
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
    static constexpr qreal blankLineHeight = 22;

    Column(qreal left, qreal width, const SheetStyle& style = {}) : m_left(left), m_width(width), m_style(style) {}

    /// Appears only if something follows it.
    void heading(const QString& title, const QString& remark = {});
    void paragraph(std::vector<Span> spans);
    /// A bold name and its text.
    void entry(const QString& name, const QString& text, Face face = Face::Body);
    /// It is repeated, with the heading, on each page that its rows run on to.
    void tableHead(const std::vector<Cell>& cells);
    void tableRow(const std::vector<Cell>& cells);
    /// Cells side by side, with no rule below.
    void addLines(const std::vector<Cell>& cells);
    void addRule();
    /// To write on.
    void blankLines(int count);
    /// A line to fill in on screen.
    void field(const QString& name, const QString& text);

    void space(qreal height);
    void add(Block block);

    [[nodiscard]] qreal left() const { return m_left; }
    [[nodiscard]] qreal width() const { return m_width; }
    [[nodiscard]] qreal height() const;
    [[nodiscard]] const SheetStyle& style() const { return m_style; }
    /// All in one piece, from that corner.
    void draw(QPainter& painter, QPointF corner = {}) const;
    [[nodiscard]] const Blocks& blocks() const { return m_blocks; }

private:
    qreal m_left;
    qreal m_width;
    SheetStyle m_style;
    Blocks m_blocks;
    std::optional<Block> m_pendingHeading;
    QString m_title;
    std::shared_ptr<const Blocks> m_runningHead;
};

} // namespace heldenhaus
