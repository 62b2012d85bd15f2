#include "ui/output/maps/symbol_drawing.h"

#include "core/bundled/bundled.h"

#include <QPainter>

namespace heldenhaus {
namespace {

QColor colourOf(Material material, MapStyle style) {
    if (style == MapStyle::Ink) {
        return material == Material::Black ? mapInk : QColor(Qt::white);
    }
    using enum Material;
    switch (material) {
    case Wood: return {0xC9A06A};
    case DarkWood: return {0x8F6540};
    case Stone: return {0xC4C0B6};
    case Metal: return {0x8D959C};
    case Linen: return {0xF6F0E1};
    case Red: return {0xB5524A};
    case Blue: return {0x5F7FA6};
    case Gold: return {0xE0B94F};
    case Leaf: return {0x8FB26A};
    case DarkLeaf: return {0x5F8A55};
    case Water: return {0x9CC7D9};
    case Fire: return {0xF09A3E};
    case Straw: return {0xE3CD86};
    case Soil: return {0x9A7B58};
    default: return mapInk;
    }
}

QPainterPath pathThrough(const QPolygonF& points, StrokeKind kind) {
    const auto at = [&](qsizetype index) { return points.at(index % points.size()); };
    const auto middle = [&](qsizetype index) { return (at(index) + at(index + 1)) / 2; };
    QPainterPath path(kind == StrokeKind::Blob ? middle(0) : at(0));
    const bool isOpen = kind == StrokeKind::Line || kind == StrokeKind::Curve;
    for (qsizetype index = 1; index < points.size() + (isOpen ? 0 : 1); ++index) {
        if (kind == StrokeKind::Cloud) {
            const QPointF edge = at(index) - at(index - 1);
            path.quadTo(middle(index - 1) + (QPointF(edge.y(), -edge.x()) * 0.45), at(index));
        } else if (kind == StrokeKind::Blob || (kind == StrokeKind::Curve && index + 1 < points.size())) {
            path.quadTo(at(index), middle(index));
        } else {
            path.lineTo(at(index));
        }
    }
    if (!isOpen) {
        path.closeSubpath();
    }
    return path;
}

QPainterPath pathOf(const SymbolStroke& stroke) {
    const std::vector<double>& numbers = stroke.numbers;
    QPainterPath path;
    if (stroke.kind == StrokeKind::Box) {
        const qreal radius = numbers.size() > 4 ? numbers[4] : 0;
        path.addRoundedRect(numbers[0], numbers[1], numbers[2], numbers[3], radius, radius);
        return path;
    }
    if (stroke.kind == StrokeKind::Oval) {
        path.addEllipse({numbers[0], numbers[1]}, numbers[2], numbers[3]);
        return path;
    }
    QPolygonF points;
    for (std::size_t index = 0; index + 1 < numbers.size(); index += 2) {
        points << QPointF(numbers[index], numbers[index + 1]);
    }
    return pathThrough(points, stroke.kind);
}

} // namespace

void paintSymbol(QPainter& painter, const Symbol& symbol, MapStyle style) {
    constexpr qreal decimetre = 0.1 / metresPerSquare;
    static const std::vector<SymbolStroke> unknown{{StrokeKind::Box, Material::Linen, {1.5, 1.5, 7, 7}},
                                                   {StrokeKind::Line, Material::None, {1.5, 1.5, 8.5, 8.5}}};
    const QTransform before = painter.worldTransform();
    painter.scale(decimetre, decimetre);
    for (const SymbolStroke& stroke : symbol.strokes.empty() ? unknown : symbol.strokes) {
        const bool isLine = stroke.kind == StrokeKind::Line || stroke.kind == StrokeKind::Curve;
        painter.setPen(mapPen(isLine ? 0.3 : 0.45));
        painter.setBrush(stroke.material == Material::None ? QBrush() : QBrush(colourOf(stroke.material, style)));
        painter.drawPath(pathOf(stroke));
    }
    painter.setWorldTransform(before);
}

void paintPiece(QPainter& painter, const Piece& piece, MapStyle style) {
    const Symbol& symbol = builtInPlanStock().symbolOf(piece);
    const QTransform before = painter.worldTransform();
    painter.translate(metresToRect(builtInPlanStock().frameOf(piece)).center());
    painter.rotate(90.0 * static_cast<int>(piece.back));
    painter.translate(-metresToRect({0, 0, symbol.size.width, symbol.size.height}).center());
    paintSymbol(painter, symbol, style);
    painter.setWorldTransform(before);
}

} // namespace heldenhaus
