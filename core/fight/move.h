#pragma once

#include "core/fight/strike.h"

namespace heldenhaus {

/// A feat or a power as one fighter can use it.
struct Move {
    Text name;
    Shared<Feat> feat;
    PowerId power;
    /// Its place among the power's uses.
    int use = 0;
    /// The potion or the wand.
    ItemId holder;
    /// Empty if it takes no roll.
    TraitId skill;
    int modifier = 0;
    /// The attribute that resists it, if that depends on the skill.
    TraitId linked;
    /// In the fighter's power points.
    int cost = 0;
    Draw draw;
    /// In inches.
    int range = 1;
    int rounds = 0;
    AreaOfEffect area = AreaOfEffect::None;
    /// Of a power that attacks.
    std::optional<Strike> strike;
    /// What its modifiers add for each target.
    std::vector<Move> riders;

    [[nodiscard]] bool isPower() const { return !power.empty(); }
    [[nodiscard]] bool isPotion() const { return !holder.empty() && skill.empty(); }
    /// It does damage without a roll or a price, as a swarm does, and so stands in for an attack.
    [[nodiscard]] bool isSure() const {
        return feat->trigger == Trigger::Action && feat->impact.damage && skill.empty() && feat->resistedBy.empty() &&
               feat->victim == Victim::Any && draw.amount == 0;
    }
};

inline Move moveOf(const Shared<Feat>& feat) {
    return {.name = feat->name,
            .feat = feat,
            .skill = feat->skill,
            .range = std::max(1, feat->range),
            .rounds = feat->rounds,
            .area = feat->area};
}

} // namespace heldenhaus
