#pragma once

#include "core/base/die.h"
#include "core/files/layout_file.h"
#include "ui/output/print/designs/design_art.h"

#include <QColor>
#include <QFont>
#include <QRectF>

class QPainter;

namespace heldenhaus {

// A sheet is laid out in pixels at 96 dpi, whatever it is drawn on, and in the same colours in any theme.
inline constexpr QColor inkColour(0, 0, 0);
inline constexpr QColor faintInkColour(0x50, 0x50, 0x50);
inline constexpr QColor ruleColour(0xB8, 0xB2, 0xA8);
inline constexpr QColor tintColour(0xF4, 0xF1, 0xEA);

qreal widthOf(const QString& text, Face face);

/// One line in a box, shrunk if it would not fit.
void drawFitted(QPainter& painter, const QRectF& box, const QString& text, Face face, Qt::Alignment alignment,
                QColor colour = {});

void drawFitted(QPainter& painter, const QRectF& box, const QString& text, QFont font, Qt::Alignment alignment,
                QColor colour);

enum class Filling : std::uint8_t { OnPaper, OnScreen };

/// How a layout's design draws the parts that all pages share.
struct SheetStyle {
    SheetStyle() : SheetStyle(layoutOf()) {}
    explicit SheetStyle(const SheetLayout& layout, Filling how = Filling::OnPaper);

    Design design;
    Filling filling;
    /// Dark enough to be read on white, and to carry white text.
    QColor accent;
    /// Transparent where the design saves ink.
    QColor tint;

    [[nodiscard]] bool isCompact() const { return design == Design::Compact; }
    [[nodiscard]] bool isDecorated() const { return design == Design::Decorated; }
    [[nodiscard]] const DesignArt& art() const;
    [[nodiscard]] QFont font(Face face) const;
    [[nodiscard]] QColor colourOf(Face face) const;
    /// Like `drawFitted`, in the design's font and colour.
    void drawText(QPainter& painter, const QRectF& box, const QString& text, Face face, Qt::Alignment alignment) const;
    [[nodiscard]] qreal headingHeight() const { return isCompact() ? 23 : 32; }
    void drawHeading(QPainter& painter, qreal width, const QString& title, const QString& remark) const;
    void drawDie(QPainter& painter, const QRectF& square, Die die) const;
    /// What stands behind a value.
    void drawPlate(QPainter& painter, const QRectF& box) const;
    /// Around a card, a portrait or a page.
    void drawFrame(QPainter& painter, const QRectF& box) const;
};

} // namespace heldenhaus
