#pragma once

#include "core/character/character.h"
#include "core/files/campaign/household_rules_fields.h"

namespace heldenhaus::json {

void fields(auto& io, Is<RatingChange> auto& change) {
    io.required("rating", change.rating);
    optionalWithin(io, "add", change.add, {0, 10'000});
    optionalWithin(io, "times", change.times, {0, 10}, 1);
}

void fields(auto& io, Is<ClassAbility> auto& ability) {
    within(io, "level", ability.level, {1, TownRules::highestLevel});
    io.required("name", ability.name);
    atMost(io, "changes", 10);
    io.required("changes", ability.changes);
}

void fields(auto& io, Is<ArchetypeGift> auto& gift) {
    within(io, "level", gift.level, {1, TownRules::highestLevel});
    for (const std::string_view list : {"traits", "edges", "powers", "items"}) {
        atMost(io, list, 20);
    }
    io.optional("traits", gift.traits);
    io.optional("edges", gift.edges);
    io.optional("powers", gift.powers);
    io.optional("items", gift.items);
}

void fields(auto& io, Is<AdventurerClass> auto& entry) {
    idAndName(io, entry);
    io.optional("feminine", entry.feminine);
    io.required("building", entry.building);
    io.required("duty", entry.duty);
    io.required("primary", entry.primary);
    io.required("secondary", entry.secondary);
    io.optional("attack_from", entry.attackFrom);
    within(io, "reach", entry.reach, {0, 1000});
    within(io, "stats", entry.aptitudes, {0, highestAptitude});
    within(io, "personality", entry.personality, share);
    atMost(io, "abilities", TownRules::highestLevel);
    io.required("abilities", entry.abilities);
    io.required("role", entry.role);
    within(io, "unit", entry.unit, {0, 1'000'000});
    optionalWithin(io, "spell_damage_per_int", entry.spellDamagePerInt, {0, 1000});
    atMost(io, "archetype", 20);
    io.required("archetype", entry.archetype);
}

void fields(auto& io, Is<BuildingType> auto& type) {
    idAndName(io, type);
    io.optional("lodges_all", type.lodgesAll);
}

void fields(auto& io, Is<Enemy> auto& enemy) {
    idAndName(io, enemy);
    io.required("object", enemy.object);
    within(io, "danger", enemy.danger, share);
    within(io, "hp", enemy.hp, {1, 1'000'000});
    within(io, "attack", enemy.attack, {0, 1'000'000});
    within(io, "defence", enemy.defence, {0, 1'000'000});
    within(io, "reach", enemy.reach, {0, 1000});
    within(io, "xp", enemy.xp, {0, 100'000});
    within(io, "raid_damage", enemy.raidDamage, {0, Building::whole});
    io.optional("retired", enemy.isRetired);
    io.optional("creature", enemy.creature);
}

void fields(auto& io, Is<AttributeMapping> auto& mapping) {
    io.required("attribute", mapping.attribute);
    io.required("from", mapping.from);
    atMost(io, "steps_at", 10);
    within(io, "steps_at", mapping.stepsAt, {0, highestAptitude});
}

void fields(auto& io, Is<CombatRules> auto& rules) {
    within(io, "most_stars", rules.mostStars, {1, 10});
    within(io, "most_items", rules.mostItems, {0, 10});
    within(io, "hp_per_star", rules.hpPerStar, {1, 10});
    within(io, "damage_per_star", rules.damagePerStar, {1, 10});
    within(io, "resist_to_double", rules.resistToDouble, {1, 1'000'000});
    within(io, "most_casts", rules.mostCasts, {0, 100});
    within(io, "least_mana_cost", rules.leastManaCost, {1, 1000});
    within(io, "spell_cap_in_autos", rules.spellCapInAutos, {0, 1000});
    within(io, "mana_gain", rules.manaGain, {0, 1000});
    atMost(io, "mechanic_tokens", 100);
    io.required("mechanic_tokens", rules.mechanicTokens);
}

void fields(auto& io, Is<FoeName> auto& foe) {
    idAndName(io, foe);
    io.required("object", foe.object);
}

void fields(auto& io, Is<FeastDay> auto& feast) {
    within(io, "day", feast.day, {1, 1000});
    io.required("name", feast.name);
}

void fields(auto& io, Is<Month> auto& month) {
    io.required("name", month.name);
    within(io, "days", month.days, {1, 1000});
    io.optional("feasts", month.feasts);
}

void fields(auto& io, Is<Notice> auto& notice) {
    io.required("name", notice.name);
    io.optional("text", notice.text);
    io.required("kind", notice.kind);
    io.required("creature", notice.creature);
    io.bounded("count", notice.count, {1, 100}, 1);
}

void fields(auto& io, Is<DriveHindrance> auto& each) {
    io.required("drive", each.drive);
    within(io, "range", each.range, share);
    io.required("hindrance", each.hindrance);
}

void fields(auto& io, Is<EconomyRules> auto& rules) {
    smallAmount(io, "opening_treasury", rules.openingTreasury);
    smallAmount(io, "monthly_taxes", rules.monthlyTaxes);
    smallAmount(io, "recruit_price", rules.recruitPrice);
    smallAmount(io, "building_price", rules.buildingPrice);
    within(io, "spent_share", rules.spentShare, share);
    within(io, "town_share", rules.townShare, share);
    within(io, "notice_chance", rules.noticeChance, share);
    within(io, "fame", rules.fame, share);
    within(io, "reward", rules.reward, {0, 1'000'000});
    within(io, "distance", rules.distance, {0, Bounty::farthest});
    within(io, "threat", rules.threat, {1, 1'000'000});
    within(io, "most_open", rules.mostOpen, {0, 100});
    within(io, "days_to_deadline", rules.daysToDeadline, {1, 10000});
    within(io, "guard_xp", rules.guardXp, {0, 100000});
    within(io, "repair_xp", rules.repairXp, {0, 100000});
    within(io, "wear", rules.wear, {0, 100});
    io.optional("notices", rules.notices);
    io.optional("patrons", rules.patrons);
    io.optional("complications", rules.complications);
}

inline void monthsField(ObjectReader& io, std::vector<Month>& months) {
    if (io.take("months")) {
        atMost(io, "months", 100);
        filled(io, "months", months);
    }
}

inline void monthsField(ObjectWriter& io, const std::vector<Month>& months) { io.optional("months", months); }

/// All but the estate and the events.
void townRuleFields(auto& io, Is<TownRules> auto& rules) {
    within(io, "days_per_month", rules.calendar.daysPerMonth, {1, 100});
    within(io, "months_per_year", rules.calendar.monthsPerYear, {1, 100});
    within(io, "most_years_at_once", rules.mostYearsAtOnce, {1, 100});
    within(io, "chronicle_length", rules.chronicleLength, {100, mostListEntries});

    within(io, "first_level_xp", rules.firstLevelXp, {1, 1'000'000});
    within(io, "level_xp_growth", rules.levelXpGrowth, {1, 10});
    within(io, "top_level", rules.topLevel, {1, TownRules::highestLevel});
    within(io, "primary_per_level", rules.primaryPerLevel, {0, 1000});
    within(io, "secondary_per_level", rules.secondaryPerLevel, {0, 1000});
    within(io, "hp_per_level", rules.hpPerLevel, {0, 1000});
    within(io, "critical_per_luck", rules.criticalPerLuck, share);
    within(io, "base_repair", rules.baseRepair, {0, 100});
    within(io, "hits_per_kill_xp", rules.hitsPerKillXp, {1, 1000});
    within(io, "bounty_xp", rules.bountyXp, {0, 1'000'000});

    within(io, "reward_scale", rules.rewardScale, {1, 1'000'000});
    within(io, "curiosity_weight", rules.curiosityWeight, {0, 100});
    within(io, "distance_weight", rules.distanceWeight, {0, 100});
    within(io, "wounded_danger_weight", rules.woundedDangerWeight, {0, 100});
    within(io, "least_attraction", rules.leastAttraction, {-100, 100});
    within(io, "wounded_below", rules.woundedBelow, share);

    within(io, "beds", rules.beds, {1, 100});
    within(io, "healing_per_day", rules.healingPerDay, {0.001, 1});
    within(io, "rests_below", rules.restsBelow, share);
    within(io, "distance_per_day", rules.distancePerDay, {0.1, Bounty::farthest});
    within(io, "exploring_days", rules.exploringDays, {1, 1000});
    within(io, "foes_to_defend", rules.foesToDefend, {1, 100});
    within(io, "roam_chance", rules.roamChance, share);
    within(io, "roam_danger", rules.roamDanger, share);
    within(io, "raid_chance", rules.raidChance, share);
    within(io, "condition_per_repair", rules.conditionPerRepair, {0, 100});

    within(io, "hit_chance", rules.hitChance, share);
    within(io, "enemy_hit_chance", rules.enemyHitChance, share);
    within(io, "damage_spread", rules.damageSpread, share);
    within(io, "critical_factor", rules.criticalFactor, {1, 10});
    within(io, "reach_per_free_strike", rules.reachPerFreeStrike, {1, 1000});
    within(io, "most_rounds", rules.mostRounds, {1, 200});
    within(io, "flees_below", rules.fleesBelow, share);

    within(io, "speed_per_agility", rules.speedPerAgility, {0, 100});
    within(io, "armor_per_defence", rules.armorPerDefence, {0, 100});
    within(io, "resist_per_int", rules.resistPerInt, {0, 100});
    io.required("combat", rules.combat);
    io.required("household", rules.household);
    io.required("sayings", rules.household.sayings);
    within(io, "advances_per_level", rules.advancesPerLevel, {0, 4});
    atMost(io, "attribute_mappings", 20);
    io.required("attribute_mappings", rules.attributeMappings);
    filled(io, "building_types", rules.buildingTypes);
    filled(io, "classes", rules.classes);
    filled(io, "enemies", rules.enemies);
    filled(io, "given_names", rules.givenNames);
    filled(io, "bynames", rules.bynames);
    io.optional("female_names", rules.femaleNames);
    io.optional("foe_names", rules.foeNames);
    io.optional("weekdays", rules.calendar.weekdays);
    monthsField(io, rules.calendar.months);
    io.optional("year_name", rules.calendar.yearName);
    io.optional("economy", rules.economy);
    io.optional("drive_hindrances", rules.driveHindrances);
}

} // namespace heldenhaus::json
