#include "core/fight/forecast/ploys.h"

#include "core/fight/tuning.h"

namespace heldenhaus {
namespace {

/// Each modifier that acts by itself, as their combinations would be too many to try.
std::vector<MoveChoice> modifierChoices(const Move& move, const Participant& user) {
    // Unchanged, a power that attacks is one of the attacks.
    std::vector<MoveChoice> choices(move.strike ? 0 : 1);
    for (const PowerModifier& modifier : modifiersFor(move, user)) {
        for (int strength = 0; const Tuning& tuning : modifier.tunings) {
            const bool isForDamage = tuning.isHeavy || tuning.armorPiercing > 0 || tuning.lingers;
            if (!tuning.adds.has_value() ? tuning.rangeFactor == 1 && (move.strike || !isForDamage)
                                         : tuning.onlyFor.has_value()) {
                choices.push_back({.modifiers = {{modifier.id, strength}}});
            }
            ++strength;
        }
    }
    return choices;
}

/// As many as it can pay for.
int mostRecipients(const Move& move, MoveChoice choice, const Participant& user, int allies) {
    constexpr int most = 4;
    if (move.feat->aim != Aim::Ally || !move.isPower() || move.feat->impact.effects.empty() ||
        !takesSeveral(move, user)) {
        return 1;
    }
    choice.targets = std::min(most, allies);
    while (choice.targets > 1 && tuned(move, choice, user).cost > user.fighter().powerPoints) {
        --choice.targets;
    }
    return choice.targets;
}

} // namespace

std::vector<Ploy> ploysOf(const Lineup& lineup, std::size_t contingent) {
    const Participant& user = lineup[contingent].who;
    const Constants& constants = user.character().rules.constants;
    int allies = 0;
    for (const Contingent& each : lineup) {
        allies += each.side == lineup[contingent].side ? each.count : 0;
    }
    std::vector<Ploy> ploys;
    const auto add = [&](std::size_t origin, const MoveChoice& choice, bool isOnce) {
        if (Move move = tuned(user.fighter().moves[origin], choice, user); move.cost <= user.fighter().powerPoints) {
            ploys.push_back({contingent, origin, std::move(move), choice.targets, isOnce});
        }
    };
    for (std::size_t origin = 0; origin < user.fighter().moves.size(); ++origin) {
        const Move& move = user.fighter().moves[origin];
        const Feat& feat = *move.feat;
        if (feat.trigger != Trigger::Action || feat.isByHand || feat.takesAnySkill || move.isSure()) {
            continue;
        }
        for (MoveChoice choice : modifierChoices(move, user)) {
            for (const TraitId& trait : feat.asksTrait()
                                            ? std::vector{constants.parrySkill, constants.toughnessAttribute}
                                            : std::vector<TraitId>(1)) {
                choice.trait = trait;
                choice.targets = 1;
                add(origin, choice, false);
                choice.targets = mostRecipients(move, choice, user, allies);
                if ((feat.isHostile() && !move.strike) || choice.targets > 1) {

                    add(origin, choice, true);
                }
            }
        }
    }
    return ploys;
}

} // namespace heldenhaus
