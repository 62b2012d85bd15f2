#include "core/evaluation/holdings/abilities.h"

#include "core/character/rule_book.h"
#include "core/evaluation/holdings/holdings.h"

#include <algorithm>

namespace heldenhaus {

AbilityContest::AbilityContest(const Character& character, const std::vector<const CreatureTemplate*>& templates) {
    if (const Folk* folk = character.folk()) {
        enter(folk->abilities);
    }
    enter(character.abilities);
    for (const CreatureTemplate* each : templates) {
        enter(each->abilities);
    }
}

void AbilityContest::enter(const std::vector<Ability>& abilities) {
    const auto strengthOf = [](const AbilityPick& pick) {
        const Damage damage = pick.damage.value_or(Damage());
        return std::pair(std::abs(pick.rating.value_or(0)), (damage.count * (damage.sides + 1)) + (2 * damage.bonus));
    };
    for (const Ability& ability : abilities) {
        if (ability.pick.ability.empty()) {
            continue;
        }
        const Ability*& strongest = m_strongest[{ability.pick.ability, slug(ability.pick.named())}];
        if (strongest == nullptr || strengthOf(ability.pick) > strengthOf(strongest->pick)) {
            strongest = &ability;
        }
    }
}

bool AbilityContest::counts(const Ability& ability) const {
    return ability.pick.ability.empty() ||
           m_strongest.at({ability.pick.ability, slug(ability.pick.named())}) == &ability;
}

bool HeldAbility::onlyGrants() const {
    const auto isGrant = [](const Effect& effect) {
        return std::holds_alternative<GrantEdge>(effect.what) || std::holds_alternative<GrantHindrance>(effect.what);
    };
    return from.origin == Origin::Entry && !ability.effects.empty() && std::ranges::all_of(ability.effects, isGrant);
}

std::vector<HeldAbility> abilitiesOf(const Character& character) {
    const AbilityContest contest(character, templatesOf(character));
    std::vector<HeldAbility> held;
    const auto addAbilitiesOf = [&](const auto& holder) {
        for (const Ability& ability : holder.abilities) {
            if (contest.counts(ability)) {
                held.push_back({ability, entrySource(holder.id)});
            }
        }
    };
    if (const Folk* folk = character.folk()) {
        if (!folk->effects.empty()) {
            held.push_back({{.name = folk->name, .effects = folk->effects, .id = AbilityId(folk->id.str())},
                            entrySource(folk->id)});
        }
        addAbilitiesOf(*folk);
    }
    for (const SlotChoice& choice : character.creation.choices) {
        // A chosen edge or trait shows in its own place.
        if (const SlotOption* option = chosenOption(character, choice);
            option != nullptr && option->pick == Pick::Nothing) {
            held.push_back({{.name = option->name, .effects = option->effects, .id = AbilityId(option->id.str())},
                            {.origin = Origin::Choice, .entry = refTo(character.creation.folk)}});
        }
    }
    for (const Ability& ability : character.abilities) {
        if (contest.counts(ability)) {
            held.push_back({ability, sourceOf(ability)});
        }
    }
    for (const CreatureTemplate* each : templatesOf(character)) {
        addAbilitiesOf(*each);
    }
    return held;
}

} // namespace heldenhaus
