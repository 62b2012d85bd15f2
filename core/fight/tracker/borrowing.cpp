#include "core/fight/tracker/borrowing.h"

namespace heldenhaus {

bool mayBorrow(const Participant& who, const Edge& edge) {
    // One that names a weapon cannot be had for a moment.
    if (!who.fighter().rules[HouseRule::HighAdventure] || edge.category != EdgeCategory::Combat ||
        edge.detail != DetailKind::None || !belongsTo(edge, who.character().rules.constants.eras)) {
        return false;
    }
    Standing standing = who.sheet().forNextEdge;
    standing.rank = who.sheet().rank;
    standing.dice.clear();
    for (const TraitLine& trait : who.sheet().traits) {
        standing.dice.emplace_back(trait.id, Die{.level = Die::topLevel});
    }
    return !isAlreadyHeld(standing.edges, edge, {}) && unmetRequirements(edge, standing).empty();
}

} // namespace heldenhaus
