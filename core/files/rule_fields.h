#pragma once

#include "core/json/objects.h"
#include "core/setting/combat/feat.h"
#include "core/setting/entries.h"

// The keys of effects and requirements.

namespace heldenhaus::json {

constexpr Bounds dieSteps{.least = -Die::topLevel, .most = Die::topLevel};

void fields(auto& io, Is<StatBonus> auto& bonus) {
    io.required("stat", bonus.stat);
    io.required("amount", bonus.amount);
    io.optional("stops_at", bonus.stopsAt);
}

void fields(auto& io, Is<TraitBonus> auto& bonus) {
    io.required("change", bonus.change);
    io.optional("trait", bonus.trait);
    io.required("amount", bonus.amount);
}

void fields(auto& io, Is<StartsUntrained> auto& effect) { io.required("skill", effect.skill); }

void fields(auto& io, Is<Relink> auto& effect) {
    io.required("skill", effect.skill);
    io.required("attribute", effect.attribute);
}

void fields(auto& io, Is<LinkedSkillPoints> auto& effect) {
    io.required("attribute", effect.attribute);
    io.required("amount", effect.amount);
}

void fields(auto& io, Is<Specialties> auto& effect) {
    io.required("skill", effect.skill);
    io.required("attribute", effect.attribute);
    io.bounded("steps", effect.steps, dieSteps, 1);
}

void fields(auto& io, Is<StartingMoney> auto& effect) { io.bounded("percent", effect.percent, {0, 100'000}, 100); }

void fields(auto& io, Is<GrantEdge> auto& grant) { io.required("edge", grant.edge); }

void fields(auto& io, Is<GrantHindrance> auto& grant) {
    io.required("hindrance", grant.hindrance);
    io.required("level", grant.level);
    io.optional("shown_only", grant.shownOnly);
}

void fields(auto& io, Is<GrantPower> auto& grant) { io.required("power", grant.power); }

/// The first of the three is the usual damage.
void damageByRangeField(ObjectReader& io, auto& damage, WeaponRules& rules) {
    if (const auto list = io.take("damage_by_range")) {
        std::vector<Damage> given;
        read(*list, given);
        if (given.size() != 3) {
            list->fail(ReadProblem::ExpectedThreeDamages);
        }
        damage = given[0];
        rules.fartherDamage = {given[1], given[2]};
    }
}

void damageByRangeField(auto& io, const std::optional<Damage>& damage, const WeaponRules& rules) {
    if (damage && rules.fartherDamage) {
        io.required("damage_by_range", std::vector{*damage, rules.fartherDamage->front(), rules.fartherDamage->back()});
    }
}

/// Of an item or a natural weapon, after its damage.
void weaponFields(auto& io, auto& weapon) {
    io.optional("area", weapon.area);
    io.bounded("reach", weapon.reach, notNegative);
    io.optional("to_hit", weapon.rules.toHit);
    damageByRangeField(io, weapon.damage, weapon.rules);
    io.bounded("reload", weapon.rules.reload, notNegative);
    io.optional("no_recoil", weapon.rules.noRecoil);
    io.optional("heavy", weapon.rules.isHeavy);
    io.optional("kinds", weapon.rules.kinds);
}

void fields(auto& io, Is<Ward> auto& ward) {
    io.required("ward", ward.type);
    io.optional("kinds", ward.kinds);
    io.optional("amount", ward.amount);
}

void fields(auto& io, Is<NaturalWeapon> auto& weapon) {
    io.required("name", weapon.name);
    io.required("damage", weapon.damage);
    io.bounded("ap", weapon.armorPiercing, notNegative);
    io.optional("unarmed", weapon.countsAsUnarmed);
    io.optional("skill", weapon.skill);
    io.optional("range", weapon.range);
    io.optional("ability", weapon.ability);
    weaponFields(io, weapon);
}

void fields(auto& io, Is<SituationalBonus> auto& bonus) {
    io.optional("traits", bonus.traits);
    io.optional("amount", bonus.amount);
    io.optional("reroll", bonus.reroll);
    io.required("situation", bonus.situation);
}

void fields(auto& io, Is<FightKnack> auto& effect) {
    io.required("knack", effect.knack);
    io.bounded("amount", effect.amount, {0, 20}, 1);
}

void fields(auto& io, Is<Effect> auto& effect);

void fields(auto& io, Is<Impact> auto& impact) {
    io.optional("gives", impact.gives);
    io.optional("ends", impact.ends);
    io.optional("wounds", impact.wounds);
    io.optional("fatigue", impact.fatigue);
    io.optional("mild", impact.isMild);
    io.optional("damage", impact.damage);
    io.optional("power_points", impact.powerPoints);
    io.optional("drains", impact.drains);
    io.optional("keeps_drained", impact.keepsDrained);
    io.optional("bennies", impact.bennies);
    io.optional("support", impact.support);
    io.optional("frightens", impact.frightens);
    io.optional("dispels", impact.dispels);
    io.optional("stabilises", impact.stabilises);
    io.optional("strikes", impact.strikes);
    io.optional("effects", impact.effects);
}

void fields(auto& io, Is<Feat> auto& feat) {
    io.optional("name", feat.name);
    io.optional("trigger", feat.trigger);
    io.optional("aim", feat.aim);
    io.optional("area", feat.area);
    io.bounded("range", feat.range, notNegative);
    io.optional("skill", feat.skill);
    io.optional("any_skill", feat.takesAnySkill);
    io.optional("resisted_by", feat.resistedBy);
    io.optional("opposed", feat.isOpposed);
    io.optional("resistance", feat.resistance);
    io.optional("raise_resistance", feat.raiseResistance);
    io.optional("kinds", feat.kinds);
    fields(io, feat.impact);
    io.optional("raise", feat.raise);
    io.bounded("rounds", feat.rounds, notNegative);
    io.optional("rolled_rounds", feat.rolledRounds);
    io.optional("shaken_off_by", feat.shakenOffBy);
    io.optional("until", feat.until);
    io.optional("victim", feat.victim);
    io.bounded("company", feat.company, notNegative);
    io.bounded("from_round", feat.fromRound, notNegative);
    io.bounded("percent", feat.percent, {1, 100}, 100);
    io.optional("once", feat.isOnce);
    io.bounded("points", feat.points, notNegative);
    io.optional("by_hand", feat.isByHand);
}

inline void fields(ObjectReader& io, GrantFeat& grant) { fields(io, grant.feat.edit()); }
inline void fields(ObjectWriter& io, const GrantFeat& grant) { fields(io, *grant.feat); }

void fields(auto& io, Is<Effect> auto& effect) {
    io.template tagged<EffectType>("type", effect.what);
    io.optional("when", effect.when);
    io.optional("group", effect.group);
    io.optional("per_rating", effect.perRating);
}

void fields(auto& io, Is<NeedsTrait> auto& need) {
    io.optional("trait", need.trait);
    io.required("die", need.die);
}

void fields(auto& io, Is<NeedsEdge> auto& need) {
    io.required("edge", need.edge);
    io.optional("same_detail", need.sameDetail);
}

void fields(auto& io, Is<NeedsHindrance> auto& need) { io.required("hindrance", need.hindrance); }
void fields(auto& io, Is<NeedsNoHindrance> auto& need) { io.required("hindrance", need.hindrance); }
void fields(auto& io, Is<NeedsFolk> auto& need) { io.required("folk", need.folk); }
void fields(auto& io, Is<NeedsRank> auto& need) { io.required("rank", need.rank); }
void fields(auto& /*io*/, Is<NeedsArcaneBackground> auto& /*need*/) {}
void fields(auto& io, Is<NeedsArcaneSkill> auto& need) { io.required("die", need.die); }
void fields(auto& /*io*/, Is<NeedsWildCard> auto& /*need*/) {}
void fields(auto& io, Is<NeedsAnyOf> auto& need) { io.required("of", need.options); }

void fields(auto& io, Is<Requirement> auto& requirement) {
    io.template tagged<RequirementType>("type", requirement.what);
}

} // namespace heldenhaus::json
