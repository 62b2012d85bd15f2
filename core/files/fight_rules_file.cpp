#include "core/files/world_json.h"

namespace heldenhaus::json {

namespace {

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
