#include "ui/kit/style/icon_shapes.h"

#include <QPainter>
#include <QPainterPath>

namespace heldenhaus {
namespace {

/// Each stroke is a list of x and y in turn.
QPainterPath strokes(std::initializer_list<std::vector<double>> all, QPainterPath path = {}) {
    for (const std::vector<double>& stroke : all) {
        path.moveTo(stroke.at(0), stroke.at(1));
        for (std::size_t x = 2; x < stroke.size(); x += 2) {
            path.lineTo(stroke.at(x), stroke.at(x + 1));
        }
    }
    return path;
}

QPainterPath circle(QPointF centre, double radius) {
    QPainterPath path;
    path.addEllipse(centre, radius, radius);
    return path;
}

QPainterPath sheetOfPaper() { return strokes({{13, 3, 6, 3, 6, 21, 18, 21, 18, 8, 13, 3, 13, 8, 18, 8}}); }

QPainterPath arrowBack() {
    QPainterPath path = strokes({{8, 5, 4, 9.5, 8, 14}, {4, 9.5, 15, 9.5}});
    path.arcTo(10, 9.5, 10, 10, 90, -180);
    path.lineTo(11, 19.5);
    return path;
}

QPainterPath bust() {
    QPainterPath path = circle({12, 8.5}, 4);
    path.moveTo(4, 21);
    path.cubicTo(4, 12, 20, 12, 20, 21);
    return path;
}

QPainterPath outlineOf(Icon name) {
    switch (name) {
    case Icon::New: return strokes({{12, 11.5, 12, 17.5}, {9, 14.5, 15, 14.5}}, sheetOfPaper());
    case Icon::Open: return strokes({{19, 11, 19, 7.5, 11, 7.5, 9, 5, 3, 5, 3, 19, 6, 11, 22, 11, 19, 19, 3, 19}});
    case Icon::Save:
        return strokes(
            {{4, 4, 17, 4, 20, 7, 20, 20, 4, 20, 4, 4}, {8, 4, 8, 9, 15, 9, 15, 4}, {8, 20, 8, 14, 16, 14, 16, 20}});
    case Icon::Undo: return arrowBack();
    case Icon::Redo: return QTransform(-1, 0, 0, 1, iconGrid, 0).map(arrowBack());
    case Icon::Print:
        return strokes({{7, 8, 7, 3.5, 17, 3.5, 17, 8},
                        {7, 17, 3.5, 17, 3.5, 8, 20.5, 8, 20.5, 17, 17, 17},
                        {7, 13.5, 17, 13.5, 17, 20.5, 7, 20.5, 7, 13.5}});
    case Icon::Pdf: return strokes({{12, 11, 12, 17.5}, {9, 15, 12, 18, 15, 15}}, sheetOfPaper());
    case Icon::Plus: return strokes({{12, 6, 12, 18}, {6, 12, 18, 12}});
    case Icon::Minus: return strokes({{6, 12, 18, 12}});
    case Icon::Up: return strokes({{12, 19, 12, 5}, {6, 11, 12, 5, 18, 11}});
    case Icon::Down: return strokes({{12, 5, 12, 19}, {6, 13, 12, 19, 18, 13}});
    case Icon::Close: return strokes({{7, 7, 17, 17}, {17, 7, 7, 17}});
    case Icon::Search: return strokes({{15, 15, 20, 20}}, circle({10.5, 10.5}, 6));
    case Icon::Error:
        return strokes({{8.5, 3, 15.5, 3, 21, 8.5, 21, 15.5, 15.5, 21, 8.5, 21, 3, 15.5, 3, 8.5, 8.5, 3},
                        {9, 9, 15, 15},
                        {15, 9, 9, 15}});
    case Icon::Warning: return strokes({{12, 3.5, 22, 20, 2, 20, 12, 3.5}, {12, 10, 12, 14.5}, {12, 17.2, 12, 17.3}});
    case Icon::Info: return strokes({{12, 11, 12, 16.5}, {12, 7.7, 12, 7.8}}, circle({12, 12}, 9));
    case Icon::Check: return strokes({{5, 12.5, 10, 17.5, 19, 6.5}});
    case Icon::Person: return bust();
    case Icon::More: return strokes({{6, 6, 12, 12, 6, 18}, {13, 6, 19, 12, 13, 18}});
    case Icon::Pointer: return strokes({{6, 3, 6, 19, 10, 15, 13, 21, 15.5, 20, 13, 14, 18.5, 14, 6, 3}});
    case Icon::Space: return strokes({{14, 19, 3, 19, 3, 5, 20, 5, 20, 12}, {20, 16, 20, 22}, {17, 19, 23, 19}});
    case Icon::Brush: return strokes({{4, 4, 12, 4, 12, 12, 20, 12, 20, 20, 4, 20, 4, 4}, {4, 12, 12, 12, 12, 20}});
    case Icon::Door: return strokes({{3, 21, 21, 21}, {7, 21, 7, 3, 17, 3, 17, 21}, {14, 12, 14, 13}});
    case Icon::Window: return strokes({{5, 4, 19, 4, 19, 20, 5, 20, 5, 4}, {12, 4, 12, 20}, {5, 11, 19, 11}});
    case Icon::Stairs: return strokes({{3, 20, 3, 16, 9, 16, 9, 10, 15, 10, 15, 4, 21, 4, 21, 20, 3, 20}});
    case Icon::Chair: return strokes({{7, 3, 7, 21}, {7, 13, 18, 13, 18, 21}, {7, 17, 18, 17}});
    case Icon::App: break;
    }
    return {};
}

QPen roundPen(const QColor& colour, double width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

/// The same as resources/desktop/heldenhaus.svg.
void drawEmblem(QPainter& painter) {
    painter.scale(iconGrid / 64.0, iconGrid / 64.0);
    const QColor teal(0x17656E);
    painter.setPen(roundPen(teal, 4));
    painter.setBrush(teal);
    painter.drawPath(strokes({{32, 4, 61, 25.5, 50, 59, 14, 59, 3, 25.5, 32, 4}}));
    painter.fillPath(strokes({{32, 15, 49, 31, 45, 31, 45, 50, 19, 50, 19, 31, 15, 31}}), QColor(0xF3F0EA));
    QPainterPath shield = strokes({{25, 37.5, 25, 31.5, 32, 29, 39, 31.5, 39, 37.5}});
    shield.cubicTo(39, 42, 35, 45, 32, 46.5);
    shield.cubicTo(29, 45, 25, 42, 25, 37.5);
    painter.fillPath(shield, QColor(0xD9962B));
}

} // namespace

void drawIcon(QPainter& painter, Icon name, const QColor& colour) {
    if (name == Icon::App) {
        drawEmblem(painter);
    } else {
        // The person stands in for a portrait, and so is drawn large.
        painter.strokePath(outlineOf(name), roundPen(colour, name == Icon::Person ? 1 : 1.8));
    }
}

} // namespace heldenhaus
