#include "core/bundled/bundled.h"
#include "core/campaign/town/band.h"
#include "core/files/campaign/household_fields.h"
#include "core/files/campaign/real_day.h"
#include "core/files/campaign/town_fields.h"
#include "core/files/campaign/town_rules_file.h"
#include "core/household/housekeeping.h"
#include "core/scripts/campaign_script.h"
#include "core/scripts/fight_script.h"
#include "core/scripts/plan_script.h"

namespace heldenhaus {
namespace json {
namespace {

/// A bounty whose name another has too goes by its id.
Output attractionsOf(const Adventurer& adventurer, const Campaign& campaign) {
    Output totals = Output::object();
    for (const Bounty& bounty : campaign.bounties) {
        totals[totals.contains(bounty.name) ? bounty.id.str() : bounty.name] =
            attractionOf(adventurer, bounty, *campaign.rules).total();
    }
    return totals;
}

Output summaryOf(const Adventurer& each, const Campaign& campaign, const CombatProfile& profile) {
    const TownRules& rules = *campaign.rules;
    Output summary{{"id", each.id.str()},
                   {"name", each.name},
                   {"class", each.vocation.str()},
                   {"level", each.level},
                   {"xp", each.xp},
                   {"xp_to_next", xpToLeave(each.level, rules)},
                   {"hp", each.hp},
                   {"max_hp", maxHpOf(each, rules)},
                   {"state", keyOf(each.errand.state)},
                   {"stats", write(each.aptitudes)},
                   {"personality", write(each.personality)}};
    for (const Rating rating : {Rating::Attack, Rating::Defence, Rating::Dodge, Rating::Critical, Rating::Repair}) {
        summary[std::string(keyOf(rating))] = ratingOf(each, rating, rules);
    }
    summary["gold"] = write(each.gold);
    summary["attraction"] = attractionsOf(each, campaign);
    summary["profile"] = {{"ehp", profile.ehp}, {"dps", profile.dps}, {"spell_dps", profile.spellDps}};
    return summary;
}

Output summaryOf(const Building& building, const Campaign& campaign) {
    const Output lodgers = listOf(lodgersOf(campaign, building.id), &Adventurer::name);
    Output guards = Output::array();
    for (const Adventurer& each : campaign.adventurers) {
        if (each.post == building.id) {
            guards.push_back(each.name);
        }
    }
    return {{"id", building.id.str()},         {"name", building.name}, {"type", building.type.str()},
            {"condition", building.condition}, {"lodgers", lodgers},    {"guards", guards}};
}

Output summaryOf(const Bounty& bounty, const Campaign& campaign) {
    const Adventurer* taker = takerOf(campaign, bounty.id);
    return {{"id", bounty.id.str()},
            {"name", bounty.name},
            {"kind", keyOf(bounty.kind)},
            {"reward", write(bounty.reward)},
            {"taken_by", taker != nullptr ? Output(taker->name) : Output()}};
}

Output summaryOf(const House& house, const Campaign& campaign) {
    const HouseholdRules& rules = campaign.rules->household;
    const ExpectedStaff staff = expectedStaff(house, rules);
    Output summary{{"id", house.id.str()},
                   {"name", house.name},
                   {"type", house.type.str()},
                   {"standing", house.standing.str()},
                   {"owner", house.owner},
                   {"condition", house.condition},
                   {"servants", house.servants},
                   {"expected_min", staff.least},
                   {"expected_max", staff.most()},
                   {"quality", house.quality},
                   {"pay", keyOf(house.pay)},
                   {"monthly_cost", write(monthlyCost(house, rules))},
                   {"income", write(house.income)},
                   {"treasury", write(house.treasury)},
                   {"unpaid_months", house.unpaidMonths}};
    summary.update(write(measuresOf(house, rules)));
    summary["secret_modifier"] = secretModifier(house, rules);
    summary["feast_modifier"] = feastModifier(house, rules);
    summary["money_runs_out"] = write(outlookOf(house, campaign).moneyRunsOut);
    summary["debt"] = write(house.debt);
    for (const Trouble trouble : allOf<Trouble>()) {
        summary[std::string(keyOf(trouble))] = house.troubles[trouble];
    }
    summary["roles"] = write(house.roles);
    summary["rooms"] = listOf(*house.rooms, [&](const Room& room) { return roomSummary(room, house, rules); });
    summary["plan"] = planSummary(*house.plan, rules);
    summary["matters"] = Output::array();
    for (const Matter& matter : house.matters) {
        if (matter.day <= campaign.day) {
            summary["matters"].push_back(matter.event.str());
        }
    }
    summary["notables"] = listOf(house.notables, [](const Notable& notable) {
        return Output{{"id", notable.id.str()}, {"name", notable.name}, {"role", notable.role}};
    });
    return summary;
}

Output summaryOf(const Person& person, const Kinship& kinship, const Campaign& campaign) {
    const Match* bond = kinship.bondOf(person.id);
    const std::string_view unattached = person.died ? "dead" : "single";
    return {{"id", person.id.str()},
            {"name", person.name},
            {"age", person.ageOn(campaign.day, campaign.rules->calendar.daysPerYear())},
            {"house", person.house.empty() ? Output() : write(person.house)},
            {"status", bond != nullptr ? keyOf(bond->stage) : unattached},
            {"partner", bond != nullptr ? Output(kinship.person(bond->partnerOf(person.id))->name) : Output()},
            {"satisfaction", bond != nullptr && bond->stage == Stage::Married ? Output(bond->satisfaction) : Output()},
            {"children", kinship.childrenOf(person.id).size()}};
}

std::vector<BonusGiver> giversIn(ObjectReader& io, std::string_view listKey, std::string_view numbersKey) {
    std::vector<BonusGiver> givers;
    io.forEachElement(listKey, [&](const Node& element) {
        ObjectReader giverIo(element);
        BonusGiver& giver = givers.emplace_back();
        giverIo.optional("name", giver.name);
        numbersField(giverIo, numbersKey, giver.numbers);
    });
    return givers;
}

} // namespace
} // namespace json

std::string writeCampaignSummary(const Campaign& campaign, const Setting* setting, const Lineup& party) {
    using json::Output;
    const TownRules& rules = *campaign.rules;
    const Catalogue<CombatItem> items = combatItemsOf(campaign, setting);
    const std::vector<BandTraitState> traits = bandTraitStates(campaign, setting);
    const Kinship kinship(campaign.family, rules.household);
    const auto summarise = [&](const auto& each) { return json::summaryOf(each, campaign); };
    Output summary{{"name", campaign.name}, {"day", campaign.day}};
    summary["adventurers"] = json::listOf(campaign.adventurers, [&](const Adventurer& each) {
        return json::summaryOf(
            each, campaign, combatProfile(profileRequestFor(each, each.loadout, items, traits, rules), rules.combat));
    });
    summary["fallen"] = json::listOf(campaign.fallen, &Adventurer::name);
    summary["buildings"] = json::listOf(campaign.buildings, summarise);
    summary["bounties"] = json::listOf(campaign.bounties, summarise);
    summary["houses"] = json::listOf(campaign.houses, summarise);
    summary["house_fights"] = json::listOf(campaign.houseFights, [&](const HouseFight& each) {
        return Output{{"id", each.id.str()},
                      {"house", each.house.str()},
                      {"name", each.foes.name.in(campaign.language)},
                      {"due_on", each.dueOn},
                      {"encounter", each.encounter.str()}};
    });
    summary["deliveries"] = json::listOf(campaign.deliveries, [&](const Delivery& each) {
        return Output{{"from", each.from.in(campaign.language)},
                      {"kind", each.age ? "age" : keyOf(each.keepsake.kind)},
                      {"name", each.keepsake.name.in(campaign.language)},
                      {"cash", json::write(each.keepsake.cash)}};
    });
    summary["plans"] = json::listOf(campaign.places, [&](const Place& each) {
        return Output{
            {"id", each.id.str()}, {"name", each.name}, {"plan", json::planSummary(*each.plan, rules.household)}};
    });
    summary["people"] = json::listOf(campaign.family.people,
                                     [&](const Person& each) { return json::summaryOf(each, kinship, campaign); });
    summary["encounters"] = json::listOf(campaign.encounters, [](const Encounter& each) {
        return Output{{"id", each.id.str()}, {"name", each.name}, {"combatants", headCount(each.members)}};
    });
    summary["economy"] = campaign.hasEconomy;
    summary["treasury"] = json::write(campaign.treasury);
    summary["party"] = json::partySummary(campaign, party);
    summary["bennies"] = campaign.pool;
    summary["fight"] = json::fightSummary(campaign);
    summary["age_limits"] =
        json::write(ageLimitsOf(campaign.family, setting != nullptr ? &setting->constants : nullptr));
    summary["live_clock"] = campaign.liveClock ? Output(toString(*campaign.liveClock)) : Output();
    return json::print(summary);
}

ReadResult<ProfileRequest> readProfileRequest(std::string_view bytes) {
    return json::readDocument(bytes, [](json::ObjectReader& io) {
        ProfileRequest request{.items = json::giversIn(io, "items", "effects"),
                               .traits = json::giversIn(io, "traits", "variables")};
        // A unit may come with values that the model has no use for.
        const json::Node unit = io.takeRequired("unit");
        json::ObjectReader unitIo(unit);
        json::fields(unitIo, request.unit);
        io.bounded("stars", request.stars, {1, builtInTownRules().combat.mostStars});
        io.optional("role", request.role);
        io.optional("spell_cap", request.spellCap);
        return request;
    });
}

std::string writeProfile(const CombatProfile& profile) {
    return json::print({{"ehp", profile.ehp},
                        {"dps", profile.dps},
                        {"spell_dps", profile.spellDps},
                        {"bonuses", json::write(profile.bonuses)},
                        {"modelled_items", json::write(profile.modelledItems)},
                        {"recognised_traits", json::write(profile.recognisedTraits)}});
}

} // namespace heldenhaus
