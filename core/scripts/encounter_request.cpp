#include "core/scripts/encounter_request.h"

#include "core/scripts/encounter_script.h"
#include "core/scripts/plan_script.h"
#include "core/scripts/script_values.h"

namespace heldenhaus {

namespace {

std::vector<RequestedContingent> sidesIn(json::ObjectReader& io) {
    std::vector<RequestedContingent> members;
    for (const Side side : allOf<Side>()) {
        io.forEachElement(keyOf(side), [&](const json::Node& node) {
            json::ObjectReader inner(node);
            RequestedContingent& each = members.emplace_back(
                RequestedContingent{.side = side, .creature = json::maybe<std::string>(inner, "creature")});
            each.archetype = each.creature.empty() ? json::need<std::string>(inner, "archetype") : std::string();
            inner.bounded("count", each.count, {1, mostCombatants}, 1);
            inner.optional("templates", each.templates);
            inner.optional("name", each.name);
            inner.rejectRest();
        });
    }
    return members;
}

} // namespace

std::expected<CampaignStep, CampaignObjection> json::addEncounter(ObjectReader& io) {
    return AddEncounter{.encounter = {.name = need<std::string>(io, "name"),
                                      .notes = maybe<std::string>(io, "notes"),
                                      .distance = maybeCount(io, "distance").value_or(Encounter::usualDistance),
                                      .plan = io.take("space") ? planIn(io) : PlanId(),
                                      .space = maybe<SpaceId>(io, "space"),
                                      .withMeans = maybe<std::vector<std::string>>(io, "with_means")},
                        .members = sidesIn(io),
                        .language = maybe<Language>(io, "language")};
}

ReadResult<EncounterRequest> readEncounterRequest(std::string_view bytes) {
    return json::readDocument(bytes, [](json::ObjectReader& io) {
        EncounterRequest request{.members = sidesIn(io)};
        io.optional("setting", request.setting);
        io.bounded("distance", request.distance, {0, Encounter::farthest});
        io.passOver({"name", "comment"});
        io.rejectRest();
        return request;
    });
}

std::string writeForecast(const Lineup& lineup, const FightForecast& forecast, const FightRules& rules,
                          const std::vector<std::string>& warnings, const std::vector<std::string>& notModelled) {
    json::Output heroes = json::Output::array();
    for (std::size_t index = 0; index < lineup.size(); ++index) {
        if (lineup[index].side == Side::Heroes) {
            heroes.push_back({{"name", lineup[index].who.character().profile[ProfileField::Name]},
                              {"count", lineup[index].count},
                              {"risk", forecast.riskOf(lineup, index)}});
        }
    }
    const auto impasse = impasseIn(lineup, forecast, rules);
    return json::print(
        {{"fights", forecast.fights},
         {"heroes_win", forecast.heroesWin()},
         {"foes_win", forecast.share(forecast.wins[Side::Foes])},
         {"undecided", forecast.undecided()},
         {"any_hero_down", forecast.share(forecast.anyHeroDown)},
         {"mean_rounds", forecast.meanRounds()},
         {"margin", forecast.margin()},
         {"verdict", impasse ? keyOf(*impasse) : keyOf(difficultyOf(forecast, rules))},
         {"unsure", !leftOutOf(lineup, rules).empty()},
         {"cost",
          {{"wounds", forecast.share(forecast.wounds)},
           {"bennies", forecast.share(forecast.bennies)},
           {"power_points", forecast.share(forecast.powerPoints)}}},
         {"heroes", heroes},
         {"used", json::listOf(forecast.ploys,
                               [&](const auto& each) {
                                   return json::Output{
                                       {"who", lineup[each.first].who.character().profile[ProfileField::Name]},
                                       {"what", each.second.in(Language::English)}};
                               })},
         {"warnings", warnings},
         {"not_modelled", notModelled}});
}

} // namespace heldenhaus
