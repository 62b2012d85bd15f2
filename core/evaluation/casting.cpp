#include "core/evaluation/casting.h"

#include "core/base/algorithms.h"

#include <set>
#include <utility>

namespace heldenhaus {

namespace {

/// That of the background under which the power was learned, or else the caster's first.
TraitId castingSkill(const PowerId& power, const Character& character, const Sheet& sheet) {
    const PowerPick* pick = findBy(character.powers, &PowerPick::power, power);
    if (const Edge* background = pick != nullptr ? character.rules.arcaneBackground(pick->background) : nullptr) {
        return background->arcaneSkill;
    }
    const std::vector<TraitId>& skills = sheet.forNextEdge.arcaneSkills;
    return skills.empty() ? TraitId() : skills.front();
}

void addLimitations(Casting& casting, const Power& power, const std::vector<ModifierId>& chosen, const Setting& rules) {
    for (const ModifierId& id : chosen) {
        const PowerModifier* limitation = rules.powerModifiers.find(id);
        if (limitation == nullptr || !limitation->isLimitation || !appliesTo(*limitation, power) ||
            contains(casting.limitations, id)) {
            continue;
        }
        casting.limitations.push_back(id);
        casting.cost =
            std::max(casting.cost + limitation->leastCost(), std::min(power.cost, rules.constants.leastPowerCost));
        if (!limitation->range.empty()) {
            casting.range = limitation->range;
            casting.rangeInches.clear();
        }
    }
}

Casting castingWith(const Power& power, const std::vector<ModifierId>& limitations, const Character& character,
                    const Sheet& sheet) {
    const Setting& rules = character.rules;
    Casting casting{.power = power.id,
                    .usesPoints = !character.has(HouseRule::NoPowerPoints),
                    .cost = power.cost,
                    .varies = power.costVaries,
                    .range = power.range,
                    .duration = power.duration,
                    .lasts = power.lasts,
                    .damage = power.damage,
                    .area = power.area,
                    .modifiers = power.modifiers};
    for (const int factor : power.rangeFactors) {
        casting.rangeInches.push_back(factor * sheet.die(rules.constants.rangeAttribute).totalValue());
    }
    addLimitations(casting, power, limitations, rules);
    for (const auto& modifier : rules.powerModifiers) {
        const bool hasLostDistance = modifier->applies == ModifierScope::Distance && casting.rangeInches.empty();
        if (!modifier->isLimitation && appliesTo(*modifier, power) && !hasLostDistance) {
            casting.generalModifiers.push_back(modifier->id);
        }
    }
    if (!casting.usesPoints) {
        casting.waivedPoints = std::exchange(casting.cost, 0);
        casting.modifier = halfOf(-casting.waivedPoints);
    }
    return casting;
}

} // namespace

Casting castingOf(const Power& power, const Character& character, const Sheet& sheet) {
    const HeldPower* held = findBy(sheet.powers, &HeldPower::power, power.id);
    Casting casting =
        castingWith(power, held != nullptr ? held->limitations : std::vector<ModifierId>(), character, sheet);
    casting.skill = castingSkill(power.id, character, sheet);
    for (Duration& duration : casting.lasts) {
        duration.count *= sheet.derived.powerDuration.total;
    }
    return casting;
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

std::vector<Casting> itemCastingsOf(const Character& character, const Sheet& sheet) {
    std::vector<Casting> castings;
    std::set<ItemId> seen;
    for (const Possession& row : character.gear) {
        const Item* item = character.rules.items.find(row.item);
        if (item == nullptr || item->powers.empty() || row.placement == Placement::Stored ||
            !seen.insert(item->id).second) {
            continue;
        }
        for (const PowerId& id : item->powers) {
            const Power* power = character.rules.powers.find(id);
            if (power == nullptr) {
                continue;
            }
            Casting casting = castingWith(*power, {}, character, sheet);
            if (item->type == ItemType::Potion) {
                casting = {.power = id,
                           .duration = power->duration,
                           .lasts = power->lasts,
                           .damage = power->damage,
                           .isPotion = true};
            } else {
                // A weapon's skill is for striking with it.
                casting.skill = item->skill.empty() || item->type == ItemType::Weapon
                                    ? castingSkill({}, character, sheet)
                                    : item->skill;
            }
            casting.holder = item->id;
            castings.push_back(std::move(casting));
        }
    }
    return castings;
}

bool isPermitted(const PowerId& power, const Character& character, const Sheet& sheet) {
    bool hasBackground = false;
    for (const auto& edge : character.rules.edges) {
        if (edge->isArcaneBackground() && findBy(sheet.edges, &HeldEdge::edge, edge->id) != nullptr) {
            hasBackground = true;
            if (edge->permits(power)) {
                return true;
            }
        }
    }
    return !hasBackground;
}

std::vector<const PowerModifier*> modifiersFor(const Casting& casting, const Setting& rules) {
    std::vector<const PowerModifier*> all;
    all.reserve(casting.modifiers.size() + casting.generalModifiers.size());
    for (const PowerModifier& own : casting.modifiers) {
        all.push_back(&own);
    }
    for (const ModifierId& id : casting.generalModifiers) {
        all.push_back(rules.powerModifiers.find(id));
    }
    std::erase_if(
        all, [](const PowerModifier* each) { return each == nullptr || each->isLimitation || each->costs.empty(); });
    return all;
}

std::vector<ModifierInUse> chosenModifiers(const Combination& combination, const Casting& casting,
                                           const Setting& rules) {
    std::vector<ModifierInUse> chosen;
    std::size_t used = 0;
    for (const PowerModifier* each : modifiersFor(casting, rules)) {
        const auto times = static_cast<std::size_t>(std::ranges::count(combination, each->id));
        const auto isNamesake = [&](const ModifierInUse& other) { return other.modifier->id == each->id; };
        if (times > 0 && times <= each->costs.size() && std::ranges::none_of(chosen, isNamesake)) {
            chosen.push_back({each, times - 1});
            used += times;
        }
    }
    return used == combination.size() ? chosen : std::vector<ModifierInUse>();
}

Casting withModifiers(Casting casting, std::span<const ModifierInUse> chosen) {
    int& points = casting.usesPoints ? casting.cost : casting.waivedPoints;
    for (const auto& [modifier, strength] : chosen) {
        points += modifier->costs[strength];
    }
    casting.modifier = halfOf(-casting.waivedPoints);
    return casting;
}

} // namespace heldenhaus
