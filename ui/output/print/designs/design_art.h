#pragma once

#include "core/files/layout_file.h"
#include "ui/output/print/sheet_fonts.h"

#include <QColor>
#include <QPainterPath>
#include <QRectF>
#include <QString>

#include <functional>

class QPainter;

namespace heldenhaus {

struct SheetStyle;

/// All that makes one design look unlike another.
struct DesignArt {
    QFont title = sheetFont(Face::Title);
    QFont heading = sheetFont(Face::Heading);
    QFont value = sheetFont(Face::Value);
    Qt::Alignment titleAlignment = Qt::AlignLeft;
    /// Of the page. Cards always have one.
    bool hasFrame = false;
    bool hasSolidDice = false;
    /// With its rule at `bottom`. Gives where the title goes, and leaves the pen in that one's colour.
    QRectF (*drawHeading)(QPainter&, const SheetStyle&, qreal width, qreal bottom, qreal titleWidth) = nullptr;
    void (*drawPlate)(QPainter&, const SheetStyle&, const QRectF&) = nullptr;
    void (*drawFrame)(QPainter&, const SheetStyle&, const QRectF&) = nullptr;
    /// Below the name, ten pixels high. May be null.
    void (*drawFlourish)(QPainter&, const SheetStyle&, qreal width) = nullptr;
};

// plain_designs.cpp
DesignArt classicArt();
DesignArt compactArt();
DesignArt decoratedArt();
// One file for each.
DesignArt fantasyArt();
DesignArt frontierArt();
DesignArt presentArt();
DesignArt futureArt();

void drawLozenge(QPainter& painter, QPointF middle, qreal radius);
/// A rectangle with a quarter circle bitten out of each corner.
QPainterPath notched(const QRectF& box, qreal radius);
/// Calls `draw` in each corner, which is then the origin, with both axes pointing inward.
void inEachCorner(QPainter& painter, const QRectF& box, const std::function<void()>& draw);

} // namespace heldenhaus
