#include "core/evaluation/abilities.h"

#include "core/evaluation/holdings.h"

#include <algorithm>

namespace heldenhaus {

bool HeldAbility::onlyGrants() const {
    const auto isGrant = [](const Effect& effect) {
        return std::holds_alternative<GrantEdge>(effect.what) || std::holds_alternative<GrantHindrance>(effect.what);
    };
    return from.origin == Origin::Entry && !ability.effects.empty() && std::ranges::all_of(ability.effects, isGrant);
}

std::vector<HeldAbility> abilitiesOf(const Character& character) {
    std::vector<HeldAbility> held;
    if (const Folk* folk = character.rules.folks.find(character.creation.folk)) {
        if (!folk->effects.empty()) {
            held.push_back({{.name = folk->name, .effects = folk->effects, .id = AbilityId(folk->id.str())},
                            entrySource(folk->id)});
        }
        for (const Ability& ability : folk->abilities) {
            held.push_back({ability, entrySource(folk->id)});
        }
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
        held.push_back({ability, {.origin = Origin::SpecialAbility, .label = ability.name}});
    }
    return held;
}

} // namespace heldenhaus
