#include "core/evaluation/casting.h"

#include "core/base/algorithms.h"

namespace heldenhaus {

namespace {

/// That of the background under which the power was learned, or else the caster's first.
TraitId castingSkill(const PowerId& power, const Character& character, const Sheet& sheet) {
    const PowerPick* pick = findBy(character.powers, &PowerPick::power, power);
    const Edge* background = pick != nullptr ? character.rules.edges.find(pick->background) : nullptr;
    if (background != nullptr && background->isArcaneBackground()) {
        return background->arcaneSkill;
    }
    const std::vector<TraitId>& skills = sheet.forNextEdge.arcaneSkills;
    return skills.empty() ? TraitId() : skills.front();
}

} // namespace

Casting castingOf(const Power& power, const Character& character, const Sheet& sheet) {
    const bool usesPoints = !character.has(HouseRule::NoPowerPoints);
    return {.power = power.id,
            .skill = castingSkill(power.id, character, sheet),
            .usesPoints = usesPoints,
            .cost = usesPoints ? power.cost : 0,
            .modifier = usesPoints ? 0 : castingModifier(power),
            .varies = power.costVaries,
            .range = power.range,
            .duration = power.duration};
}

std::vector<Casting> castingsOf(const Character& character, const Sheet& sheet) {
    std::vector<Casting> castings;
    for (const HeldPower& held : sheet.powers) {
        // A file edited by hand can name a power that it does not define.
        Power undefined;
        undefined.id = held.power;
        const Power* power = character.rules.powers.find(held.power);
        castings.push_back(castingOf(power != nullptr ? *power : undefined, character, sheet));
    }
    return castings;
}

} // namespace heldenhaus
