#include "core/fight/tracker/spoils.h"

#include "core/fight/strikes.h"

namespace heldenhaus {
namespace {

/// Opened packs are poured together. A wand stays, even without its points.
void gather(Spoil& spoil, int pieces, int used) {
    const bool isWand = spoil.item.powerPoints > 0;
    const int inOne = spoil.item.type == ItemType::Ammunition ? std::max(1, spoil.item.shots) : 1;
    // A gun's first load came from no pack.
    spoil.lacks += isWand ? used : static_cast<int>(std::min<std::int64_t>(used, std::int64_t{pieces} * inOne));
    const int emptied = isWand ? 0 : spoil.lacks / inOne;
    spoil.lacks -= emptied * inOne;
    spoil.quantity = std::min(spoil.quantity + pieces - emptied, Possession::mostPieces);
}

} // namespace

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
            Spoil* same = findBy(spoils, &Spoil::item, *item);
            gather(same != nullptr ? *same : spoils.emplace_back(*item, 0), piecesAtHand(item->id, character),
                   used != nullptr ? used->amount : 0);
        }
    }
    std::erase_if(spoils, [](const Spoil& each) { return each.quantity == 0; });
    return spoils;
}

} // namespace heldenhaus
