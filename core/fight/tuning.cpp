#include "core/fight/tuning.h"

#include "core/evaluation/casting.h"

namespace heldenhaus {
namespace {

bool addsRecipient(const PowerModifier& modifier) {
    return std::ranges::any_of(modifier.tunings, &Tuning::addsRecipient);
}

std::vector<PowerModifier> allModifiersFor(const Move& move, const Participant& user) {
    const Setting& rules = user.character().rules;
    const Power* power = rules.powers.find(move.power);
    if (power == nullptr || !move.holder.empty()) {
        return {};
    }
    const Casting casting = castingOf(*power, user.character(), user.sheet());
    std::vector<PowerModifier> modifiers = casting.modifiers;
    for (const ModifierId& id : casting.generalModifiers) {
        modifiers.push_back(*rules.powerModifiers.find(id));
    }
    std::erase_if(modifiers, [&](const PowerModifier& each) {
        return !each.tunings.empty() && each.tunings.front().onlyFor.value_or(move.use) != move.use;
    });
    return modifiers;
}

void changeImpacts(Move& move, const std::function<void(Impact&)>& change) {
    Feat& feat = move.feat.edit();
    change(feat.impact);
    if (feat.raise) {
        change(*feat.raise);
    }
}

void tuneDice(auto& damage, const Tuning& tuning) {
    damage.count += tuning.damageDice;
    damage.sides = tuning.damageSides > 0 ? tuning.damageSides : damage.sides;
}

void tune(Impact& impact, const Tuning& tuning) {
    if (impact.damage) {
        tuneDice(*impact.damage, tuning);
    }
    for (Effect& effect : impact.effects) {
        if (auto* bonus = std::get_if<StatBonus>(&effect.what)) {
            bonus->amount += tuning.stronger;
            bonus->stat = tuning.stat.value_or(bonus->stat);
        } else if (auto* grant = std::get_if<GrantFeat>(&effect.what)) {
            tune(grant->feat.edit().impact, tuning);
        }
    }
}

void tune(Strike& strike, const Tuning& tuning) {
    for (DamageRoll& damage : strike.damage.values) {
        tuneDice(damage, tuning);
    }
    strike.armorPiercing += tuning.armorPiercing;
    strike.isHeavy = strike.isHeavy || tuning.isHeavy;
    for (int& inches : strike.range) {
        inches *= tuning.rangeFactor;
    }
}

Impact lingering(const Strike& strike) {
    const DamageRoll& first = strike.damage[RangeBand::Short];
    // A d4 has no smaller die, so the sum is lowered.
    const Damage again{.count = first.count, .sides = std::max(4, first.sides - 2), .bonus = first.sides > 4 ? 0 : -2};
    const Feat burn{.trigger = Trigger::Turn, .aim = Aim::Self, .kinds = strike.kinds, .impact = {.damage = again}};
    return {.effects = {{.what = GrantFeat{Shared(burn)}}}};
}

void tune(Move& move, const Tuning& tuning, const Text& name) {
    move.area = tuning.area == AreaOfEffect::None ? move.area : tuning.area;
    move.range *= tuning.rangeFactor;
    move.feat.edit().resistance += tuning.resistance;
    changeImpacts(move, [&](Impact& impact) { tune(impact, tuning); });
    if (move.strike) {
        tune(*move.strike, tuning);
        move.strike->area = move.area;
    }
    if (tuning.adds || (tuning.lingers && move.strike)) {
        const Feat rider{.name = tuning.name.empty() ? name : tuning.name,
                         .aim = Aim::Ally,
                         .impact = tuning.adds ? *tuning.adds : lingering(*move.strike),
                         .rounds = std::max(1, move.rounds)};
        Move& added = move.riders.emplace_back(moveOf(Shared(rider)));
        // What lasts as long as the power ends with it.
        added.power = move.rounds > 0 ? move.power : PowerId();
    }
}

void nameTrait(Move& move, const TraitId& trait, const Participant& user) {
    if (move.feat->takesAnySkill) {
        const TraitLine* line = user.sheet().trait(trait);
        move.skill = trait;
        move.linked = line == nullptr || line->isAttribute() ? trait : line->linked;
        return;
    }
    changeImpacts(move, [&](Impact& impact) {
        for (Effect& effect : impact.effects) {
            if (auto* bonus = std::get_if<TraitBonus>(&effect.what); bonus != nullptr && bonus->trait.empty()) {
                bonus->trait = trait;
            }
        }
    });
    if (const Described* entry = user.character().rules.find(refTo(trait))) {
        const auto in = [&](Language language) {
            return move.name.in(language) + " (" + entry->name.in(language) + ')';
        };
        move.name = {.en = in(Language::English), .de = in(Language::German)};
    }
}

} // namespace

std::vector<PowerModifier> modifiersFor(const Move& move, const Participant& user) {
    std::vector<PowerModifier> modifiers = allModifiersFor(move, user);
    std::erase_if(modifiers, addsRecipient);
    return modifiers;
}

int strengthsOf(const PowerModifier& modifier) {
    return static_cast<int>(std::max({modifier.costs.size(), modifier.tunings.size(), std::size_t{1}}));
}

int costOf(const PowerModifier& modifier, int strength) {
    return modifier.costs.empty()
               ? 0
               : modifier.costs[std::min(static_cast<std::size_t>(strength), modifier.costs.size() - 1)];
}

bool takesSeveral(const Move& move, const Participant& user) {
    return move.area != AreaOfEffect::None || move.feat->aim == Aim::AllFoes || move.feat->aim == Aim::Followers ||
           move.feat->isByHand || std::ranges::any_of(allModifiersFor(move, user), addsRecipient);
}

Move tuned(Move move, const MoveChoice& choice, const Participant& user) {
    int points = 0;
    for (const PowerModifier& modifier : allModifiersFor(move, user)) {
        const ChosenModifier* chosen = findBy(choice.modifiers, &ChosenModifier::id, modifier.id);
        if (addsRecipient(modifier)) {
            points += modifier.leastCost() * std::max(0, choice.targets - 1);
        } else if (chosen != nullptr) {
            const int strength = std::clamp(chosen->strength, 0, strengthsOf(modifier) - 1);
            points += costOf(modifier, strength);
            if (strength < std::ssize(modifier.tunings)) {
                tune(move, modifier.tunings[static_cast<std::size_t>(strength)], modifier.name);
            }
        }
    }
    int harder = 0;
    if (const Power* power = user.character().rules.powers.find(move.power);
        power != nullptr && user.fighter().rules[HouseRule::NoPowerPoints]) {
        harder = halfOf(-power->cost - std::exchange(points, 0)) - halfOf(-power->cost);
    }
    move.cost += points;
    move.modifier += harder;
    if (move.strike) {
        move.strike->cost += points;
        move.strike->roll.modifier += harder;
    }
    if (move.feat->asksTrait()) {
        nameTrait(move, choice.trait, user);
    }
    return move;
}

} // namespace heldenhaus
