#pragma once

#include "core/files/campaign/plan_fields.h"
#include "core/floor_plan/plan_stock.h"

namespace heldenhaus::json {

// The files in `settings/plans/` are only ever read.

inline void read(const Node& node, SymbolStroke& stroke) {
    const std::vector<Node> parts = tupleIn(node, 6, 200);
    read(parts[0], stroke.kind);
    read(parts[1], stroke.material);
    for (const Node& number : std::span(parts).subspan(2)) {
        read(number, stroke.numbers.emplace_back());
    }
}

inline void fields(ObjectReader& io, Symbol& symbol) {
    io.required("id", symbol.id);
    io.required("name", symbol.name);
    io.required("group", symbol.group);
    io.required("width", symbol.size.width);
    io.required("height", symbol.size.height);
    io.required("shapes", symbol.strokes);
    io.optional("tall", symbol.isTall);
    io.optional("flat", symbol.isFlat);
    io.optional("opaque", symbol.blocksSight);
    io.optional("light", symbol.light);
}

inline void fields(ObjectReader& io, UsualPiece& usual) {
    io.required("symbols", usual.symbols);
    io.optional("spot", usual.spot);
    io.optional("most", usual.most);
    io.optional("squares_each", usual.squaresEach);
    io.optional("percent", usual.percent);
}

/// What it leaves out stays.
inline void fields(ObjectReader& io, SpaceType& type) {
    io.required("id", type.id);
    io.optional("name", type.name);
    io.optional("width", type.size.width);
    io.optional("height", type.size.height);
    io.optional("enclosure", type.enclosure);
    io.optional("ground", type.ground);
    io.optional("level", type.level);
    io.optional("passage", type.passage);
    io.optional("beside", type.beside);
    io.optional("windows", type.hasWindows);
    io.optional("grand", type.isGrand);
    io.optional("back_door", type.hasBackDoor);
    io.optional("locked", type.isLocked);
    io.optional("round", type.isRound);
    io.optional("furniture", type.furniture);
}

/// Likewise.
inline void fields(ObjectReader& io, Blueprint& blueprint) {
    io.required("id", blueprint.id);
    io.optional("name", blueprint.name);
    io.optional("massing", blueprint.massing);
    io.optional("storeys", blueprint.storeys);
    io.optional("depths", blueprint.depths);
    io.optional("wings", blueprint.wings);
    io.optional("size_percent", blueprint.sizePercent);
    io.optional("symmetric_percent", blueprint.symmetricPercent);
    io.optional("turrets_percent", blueprint.turretsPercent);
    io.optional("double_from", blueprint.doubleFrom);
    io.optional("rooms", blueprint.rooms);
    io.optional("spares", blueprint.spares);
    io.optional("fillers", blueprint.fillers);
    io.optional("grounds", blueprint.grounds);
}

} // namespace heldenhaus::json
