#pragma once

#include "core/evaluation/standing.h"

namespace heldenhaus {

struct ActiveEffect {
    const Effect* effect = nullptr;
    Source source;
    /// The weapon or trait that the character named for it.
    std::string detail;
    /// False where a larger effect of its group counts in its place.
    bool counts = true;
    /// The rank at which its edge was taken.
    Rank takenAt = Rank::Novice;
};

/// The edges and hindrances that were chosen up to some moment.
struct Picks {
    std::vector<HeldEdge> edges;
    std::vector<HeldHindrance> hindrances;
};

/// What prices and requirements see must not depend on what is worn.
enum class GearUse : std::uint8_t { Ignored, Counted };

/// All that a character has at one moment, with what each thing brings along. Points into the character.
struct Holdings {
    std::vector<HeldEdge> edges;
    std::vector<HeldHindrance> hindrances;
    std::vector<std::pair<PowerId, Source>> grantedPowers;
    /// Picks that add nothing, as the character has them anyway.
    std::vector<HeldEdge> redundantEdges;
    std::vector<HeldHindrance> grantedHindrances;
    bool hasInnateBackground = false;
    /// Some effects lay past the limits, and are left out.
    bool isCutShort = false;
    std::vector<ActiveEffect> effects;

    [[nodiscard]] Sum<int> bonus(Stat stat) const;

    /// Calls `visit(what, active)` for each effect of one type.
    template <class What, class Visitor> void forEach(const Visitor& visit) const {
        for (const ActiveEffect& active : effects) {
            if (const auto* what = std::get_if<What>(&active.effect->what)) {
                visit(*what, active);
            }
        }
    }
};

/// Equal for two mentions of one hindrance. The detail tells them apart only if the hindrance asks for one.
using HindranceKey = std::pair<HindranceId, std::string>;
HindranceKey hindranceKey(const Setting& rules, const HindranceId& id, std::string_view detail);

/// None if the hindrance is unknown or lacks that level.
const Effects& effectsAt(const Setting& rules, const HindranceId& id, HindranceLevel level);

Picks creationPicks(const Character& character);
Holdings gatherHoldings(const Character& character, const Picks& picks, GearUse gearUse);

/// Takes those edges and hindrances out of creation's picks that the folk or another pick brings anyway.
void dropBroughtPicks(Character& character);

/// The definitions of what is worn or in hand.
std::vector<const Item*> equippedItems(const Character& character);

/// Whether an edge's detail means this weapon. No detail means any.
bool meansWeapon(const std::string& detail, const Item& item);

} // namespace heldenhaus
