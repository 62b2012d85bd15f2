#include "core/fight/encounter.h"

#include "core/fight/forms.h"

namespace heldenhaus {
namespace {

Participant underRules(const Participant& who, const std::vector<HouseRule>& rules) {
    if (std::ranges::all_of(rules, [&](HouseRule rule) { return who.character().has(rule); })) {
        return who;
    }
    Character character = who.character();
    std::ranges::copy_if(rules, std::back_inserter(character.houseRules),
                         [&](HouseRule rule) { return !who.character().has(rule); });
    return Participant(std::move(character));
}

} // namespace

Lineup mustered(const Lineup& lineup, const std::vector<HouseRule>& settingRules) {
    // Companions come last, so that the others keep their places.
    Lineup all = lineup;
    for (const Contingent& owner : lineup) {
        for (const Companion& companion : owner.who.character().companions) {
            all.push_back(
                {.who = Participant(*companion.character), .count = companion.count * owner.count, .side = owner.side});
        }
    }
    for (Contingent& each : all) {
        each.who = underRules(each.who, settingRules);
    }
    return all;
}

Lineup lineupOf(const Encounter& encounter, Lineup party, const std::vector<HouseRule>& settingRules) {
    const Shared means(Influence{.name = {.en = "Has the means", .de = "Hat das Mittel"},
                                 .effects = {{.what = FightKnack{Knack::BaneAttacks}}}});
    party.insert(party.end(), encounter.members.begin(), encounter.members.end());
    Lineup all = mustered(party, settingRules);
    for (Contingent& each : all) {
        if (each.side == Side::Heroes &&
            contains(encounter.withMeans, each.who.character().profile[ProfileField::Name])) {
            each.who = influenced(each.who, {means});
        }
    }
    return all;
}

} // namespace heldenhaus
