#include "core/fight/tracker/borrowing.h"

namespace heldenhaus {

bool mayBorrow(const TrackedFight& fight, int who, const Edge& edge) {
    const Participant& user = fight.participant(who);
    const auto isIt = [&](const Marker& each) { return each.target == who && each.what->name == edge.name; };
    // One that names a weapon cannot be had for a moment.
    if (!user.fighter().rules[HouseRule::HighAdventure] || edge.category != EdgeCategory::Combat ||
        edge.detail != DetailKind::None || !belongsTo(edge, user.character().rules.constants.eras)) {
        return false;
    }
    Standing standing = user.sheet().forNextEdge;
    standing.rank = user.sheet().rank;
    standing.dice.clear();
    for (const TraitLine& trait : user.sheet().traits) {
        standing.dice.emplace_back(trait.id, Die{.level = Die::topLevel});
    }
    return std::ranges::none_of(fight.markers, isIt) && !isAlreadyHeld(standing.edges, edge, {}) &&
           unmetRequirements(edge, standing).empty();
}

} // namespace heldenhaus
