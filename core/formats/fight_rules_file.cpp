#include "core/base/algorithms.h"
#include "core/fight/fight_rules.h"
#include "core/formats/embedded_files.h"
#include "core/formats/json_objects.h"

namespace heldenhaus {

const FightRules& builtInFightRules() {
    static const FightRules rules = [] {
        const auto files = embeddedFiles();
        const json::Input root = json::parse(findBy(files, &EmbeddedFile::path, "fight/rules.json")->text);
        const json::Node node{.value = &root};
        json::ObjectReader io(node);
        FightRules read;
        io.required("most_rounds", read.mostRounds);
        io.required("joker_bonus", read.jokerBonus);
        io.required("most_gang_up", read.mostGangUp);
        io.required("further_action", read.furtherAction);
        io.required("most_actions", read.mostActions);
        io.required("wild_attack", read.wildAttack);
        io.required("recoil", read.recoil);
        io.required("medium_range", read.mediumRange);
        io.required("long_range", read.longRange);
        io.required("distracted", read.distracted);
        io.required("vulnerable", read.vulnerable);
        io.required("prone_in_melee", read.proneInMelee);
        io.required("prone_under_fire", read.proneUnderFire);
        io.required("raise_die_sides", read.raiseDieSides);
        io.required("giant_sizes", read.giantSizes);
        io.required("evasion", read.evasion);
        io.required("bullets_by_rate", read.bulletsByRate);
        io.required("caught_by_area", read.caughtByArea);
        io.required("recovery_trait", read.recoveryTrait);
        io.required("soak_trait", read.soakTrait);
        io.required("evasion_trait", read.evasionTrait);
        io.required("raise_die_step", read.raiseDieStep);
        io.required("bennies_kept_for_soak", read.benniesKeptForSoak);
        io.required("bennies_kept_from_rerolls", read.benniesKeptFromRerolls);
        io.required("wounds_worth_healing", read.woundsWorthHealing);
        io.required("easy_percent", read.easyPercent);
        io.required("fair_percent", read.fairPercent);
        io.required("hard_percent", read.hardPercent);
        io.required("deadly_percent", read.deadlyPercent);
        io.required("harmless_percent", read.harmlessPercent);
        io.required("stalemate_percent", read.stalematePercent);
        io.required("fragile_percent", read.fragilePercent);
        io.rejectRest();
        return read;
    }();
    return rules;
}

} // namespace heldenhaus
