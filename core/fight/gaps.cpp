#include "core/fight/gaps.h"

#include "core/base/algorithms.h"
#include "core/evaluation/holdings/abilities.h"

namespace heldenhaus {
namespace {

bool hasOnlyWords(const Effects& effects) {
    return std::ranges::all_of(
        effects, [](const Effect& effect) { return std::holds_alternative<SituationalBonus>(effect.what); });
}

/// Such as an immunity to songs. For any weakness, the encounter says who has the means.
bool wardsAgainstTheUnknown(const Ability& ability) {
    return std::ranges::any_of(ability.effects, [&](const Effect& effect) {
        const auto* ward = std::get_if<Ward>(&effect.what);
        if (ward == nullptr || ward->type != WardType::Immunity) {
            return false;
        }
        return ward->kinds.empty() || !kindsListedIn(ability.pick.named()).areAll;
    });
}

} // namespace

std::vector<Gap> gapsOf(const Character& character, const Sheet& sheet, const Fighter& fighter) {
    std::vector<Gap> gaps;
    const auto leaveOut = [&](const std::string& id, const Text& name) {
        if (findBy(gaps, &Gap::name, name) == nullptr) {
            gaps.push_back({.id = id, .name = name});
        }
    };
    for (const HeldPower& held : sheet.powers) {
        const Power* power = character.rules.powers.find(held.power);
        const auto acts = [&](const Move& move) { return move.power == held.power && !move.feat->isByHand; };
        if (power != nullptr && std::ranges::none_of(fighter.moves, acts)) {
            leaveOut(power->id.str(), power->name);
        }
    }
    for (const HeldEdge& held : sheet.edges) {
        const Edge* edge = character.rules.edges.find(held.edge);
        const bool isPeaceful = edge == nullptr || edge->category == EdgeCategory::Social ||
                                (!edge->effects.empty() && edge->category != EdgeCategory::Combat);
        if (!isPeaceful && hasOnlyWords(edge->effects)) {
            leaveOut(edge->id.str(), edge->name);
        }
    }
    for (const auto& [ability, source] : abilitiesOf(character)) {
        if (ability.effects.empty() || wardsAgainstTheUnknown(ability)) {
            leaveOut((ability.pick.ability.empty() ? ability.id : ability.pick.ability).str(), ability.name);
        }
    }

    return gaps;
}

} // namespace heldenhaus
