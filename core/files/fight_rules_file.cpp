#include "core/files/rule_fields.h"
#include "core/files/world_json.h"

namespace heldenhaus::json {

void fields(ObjectReader& io, TableRow& row) {
    io.bounded("up_to", row.upTo = 1, {1, 1000});
    io.optional("name", row.name);
    io.optional("feats", row.feats);
    io.optional("rows", row.rows);
}

void fields(ObjectReader& io, RollTable& table) {
    io.required("dice", table.dice);
    const Node rows = io.takeRequired("rows");
    read(rows, table.rows);
    if (table.rows.empty()) {
        rows.fail(ReadProblem::ExpectedList);
    }
}

void fields(ObjectReader& io, Manoeuvre& manoeuvre) {
    io.required("id", manoeuvre.id);
    fields(io, manoeuvre.feat.edit());
}

namespace {

void readTables(ObjectReader& io, FightRules& rules) {
    for (const Manoeuvre& given : maybe<std::vector<Manoeuvre>>(io, "manoeuvres")) {
        Manoeuvre* known = findBy(rules.manoeuvres, &Manoeuvre::id, given.id);
        (known != nullptr ? *known : rules.manoeuvres.emplace_back()) = given;
    }
    io.optional("conviction", rules.conviction);
    io.optional("backlash", rules.backlash);
    io.optional("panic", rules.panic);
    io.optional("fear", rules.fear);
    io.optional("injuries", rules.injuries);
    io.optional("dynamic_backlash", rules.dynamicBacklash);
    io.optional("creative_combat", rules.creativeCombat);
}

void readCounts(ObjectReader& io, std::string_view key, std::vector<int>& counts) {
    if (const auto list = io.take(key)) {
        std::vector<int> given;
        list->forEachElement([&](const Node& each) { given.push_back(readInt(each, {1, 1000})); });
        // Those that it leaves out at the end stay.
        counts.resize(std::max(counts.size(), given.size()));
        std::ranges::copy(given, counts.begin());
    }
}

} // namespace

void readFightRules(const Node& node, FightRules& rules) {
    ObjectReader io(node);
    io.bounded("most_rounds", rules.mostRounds, {1, 200});
    io.bounded("joker_bonus", rules.jokerBonus, {-20, 20});
    io.bounded("most_gang_up", rules.mostGangUp, {0, 20});
    io.bounded("further_action", rules.furtherAction, {-20, 20});
    io.bounded("most_actions", rules.mostActions, {1, 5});
    io.bounded("wild_attack", rules.wildAttack, {-20, 20});
    io.bounded("recoil", rules.recoil, {-20, 20});
    io.bounded("medium_range", rules.mediumRange, {-20, 20});
    io.bounded("long_range", rules.longRange, {-20, 20});
    io.bounded("distracted", rules.distracted, {-20, 20});
    io.bounded("vulnerable", rules.vulnerable, {-20, 20});
    io.bounded("prone_in_melee", rules.proneInMelee, {-20, 20});
    io.bounded("prone_under_fire", rules.proneUnderFire, {-20, 20});
    io.bounded("raise_die_sides", rules.raiseDieSides, {2, 12});
    io.bounded("giant_sizes", rules.giantSizes, {0, 30});
    io.bounded("evasion", rules.evasion, {-20, 20});
    io.bounded("raise_die_step", rules.raiseDieStep, {0, 10});
    io.bounded("unarmed_defender", rules.unarmedDefender, {-20, 20});
    io.bounded("wound_cap", rules.woundCap, {1, 100});
    io.bounded("drop", rules.drop, {0, 20});
    io.bounded("off_hand", rules.offHand, {-20, 20});
    io.bounded("sweep", rules.sweep, {-20, 20});
    io.bounded("running", rules.running, {-20, 20});
    io.bounded("unsteady", rules.unsteady, {-20, 20});
    io.bounded("improvised", rules.improvised, {-20, 20});
    io.bounded("aim_bonus", rules.aimBonus, {0, 20});
    io.bounded("aim_relief", rules.aimRelief, {0, 20});
    io.bounded("limb_shot", rules.limbShot, {-20, 20});
    io.bounded("head_shot", rules.headShot, {-20, 20});
    io.bounded("head_damage", rules.headDamage, {0, 20});
    io.bounded("cover_step", rules.coverStep, {0, 20});
    io.bounded("light_step", rules.lightStep, {0, 20});
    io.bounded("low_card", rules.lowCard, {0, 20});
    io.bounded("most_support", rules.mostSupport, {0, 20});
    io.bounded("conviction_sides", rules.convictionSides, {2, 12});
    io.bounded("benny_points", rules.bennyPoints, {0, 20});
    io.bounded("maintaining", rules.maintaining, {0, 20});
    io.bounded("upkeep", rules.upkeep, {-20, 20});
    io.bounded("escape_by_strength", rules.escapeByStrength, {-20, 20});
    io.bounded("worse_fright", rules.worseFright, {0, 20});
    io.bounded("recharge", rules.recharge, {0, 20});
    io.bounded("healing_days", rules.healingDays, {1, 100});
    io.bounded("worst_healing_penalty", rules.worstHealingPenalty, {0, 20});
    io.optional("athletic_skill", rules.athleticSkill);
    io.optional("escape_attribute", rules.escapeAttribute);
    io.optional("focus_trait", rules.focusTrait);
    readTables(io, rules);
    io.optional("entangled_is_vulnerable", rules.entangledIsVulnerable);
    io.bounded("bennies_kept_for_soak", rules.benniesKeptForSoak, {0, 100});
    io.bounded("bennies_kept_from_rerolls", rules.benniesKeptFromRerolls, {0, 100});
    io.bounded("wounds_worth_healing", rules.woundsWorthHealing, {0, 100});
    io.bounded("easy_percent", rules.easyPercent, {0, 100});
    io.bounded("fair_percent", rules.fairPercent, {0, 100});
    io.bounded("hard_percent", rules.hardPercent, {0, 100});
    io.bounded("deadly_percent", rules.deadlyPercent, {0, 100});
    io.bounded("easy_down_percent", rules.easyDownPercent, {0, 100});
    io.bounded("harmless_percent", rules.harmlessPercent, {0, 100});
    io.bounded("stalemate_percent", rules.stalematePercent, {0, 100});
    io.bounded("fragile_percent", rules.fragilePercent, {0, 100});
    readCounts(io, "bullets_by_rate", rules.bulletsByRate);
    readCounts(io, "caught_by_area", rules.caughtByArea);
    std::ranges::copy(maybe<std::vector<std::string>>(io, "without_bearing"), std::back_inserter(rules.withoutBearing));
    io.rejectRest();
}

} // namespace heldenhaus::json
