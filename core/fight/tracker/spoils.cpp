#include "core/fight/tracker/spoils.h"

#include "core/fight/strikes.h"

namespace heldenhaus {

std::vector<Spoil> spoilsOf(const TrackedFight& fight) {
    std::vector<Spoil> spoils;
    for (int who = 0; fight.has(who); ++who) {
        if (fight.contingentOf(who).side != Side::Foes || fight.stands(who) || fight.at(who).vitals.fate > Fate::Dead) {
            continue;
        }
        const Character& character = fight.contingentOf(who).who.character();
        const HeroState state = fight.stateOf(who);
        for (const auto& item : character.rules.items) {
            const Store* used = findBy(state.used, &Store::item, item->id);
            // A pack counts until its last round is gone, and a wand even without its points.
            const int gone = used == nullptr || item->powerPoints > 0
                                 ? 0
                                 : used->amount / (item->type == ItemType::Ammunition ? std::max(1, item->shots) : 1);
            const int left = piecesAtHand(item->id, character) - gone;
            Spoil* same = findBy(spoils, &Spoil::item, *item);
            if (left > 0 && same != nullptr) {
                same->quantity = std::min(same->quantity + left, Possession::mostPieces);
            } else if (left > 0) {
                spoils.push_back({*item, left});
            }
        }
    }
    return spoils;
}

} // namespace heldenhaus
