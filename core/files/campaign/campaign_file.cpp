#include "core/files/campaign/campaign_file.h"

#include "core/bundled/bundled.h"
#include "core/campaign/consistency.h"
#include "core/files/campaign/encounter_fields.h"
#include "core/files/campaign/household_fields.h"
#include "core/files/campaign/real_day.h"
#include "core/files/campaign/rule_bounds.h"
#include "core/files/campaign/town_rules_fields.h"
#include "core/files/campaign/town_rules_file.h"
#include "core/files/campaign/town_rules_json.h"
#include "core/files/file_limits.h"
#include "core/files/old_versions.h"
#include "core/household/housekeeping.h"

#include <charconv>

namespace heldenhaus {
namespace json {

void fields(auto& io, Is<Errand> auto& errand) {
    io.optional("state", errand.state);
    io.optional("building", errand.building);
    io.optional("bounty", errand.bounty);
    io.optional("motive", errand.motive);
    io.optional("enemy", errand.enemy);
    io.bounded("days_left", errand.daysLeft, counter);
    io.bounded("foes_left", errand.foesLeft, notNegative);
    io.optional("succeeded", errand.succeeded);
    io.optional("waits_for_bed", errand.waitsForBed);
}

void fields(auto& io, Is<Adventurer> auto& adventurer) {
    io.required("id", adventurer.id);
    io.required("name", adventurer.name);
    io.required("class", adventurer.vocation);
    io.bounded("level", adventurer.level, {1, TownRules::highestLevel}, 1);
    io.bounded("xp", adventurer.xp, counter);
    io.bounded("hp", adventurer.hp, counter, 1);
    io.required("stats", adventurer.aptitudes);
    io.required("personality", adventurer.personality);
    io.amount("gold", adventurer.gold);
    io.optional("post", adventurer.post);
    io.optional("errand", adventurer.errand);
    io.optional("in_party", adventurer.inBand);
    io.optional("party_traits", adventurer.bandTraits);
    io.optional("loadout", adventurer.loadout);
    io.optional("alternative", adventurer.alternative);
    io.optional("archetype", adventurer.archetype);
    io.optional("female", adventurer.isFemale);
}

void fields(auto& io, Is<Building> auto& building) {
    io.required("id", building.id);
    io.required("name", building.name);
    io.required("type", building.type);
    io.bounded("condition", building.condition, {0, Building::whole}, Building::whole);
}

void fields(auto& io, Is<Bounty> auto& bounty) {
    io.required("id", bounty.id);
    io.required("name", bounty.name);
    io.required("kind", bounty.kind);
    io.amount("reward", bounty.reward);
    io.optional("fame", bounty.fame);
    io.optional("danger", bounty.danger);
    io.optional("distance", bounty.distance);
    io.optional("repeats", bounty.repeats);
    io.optional("enemy", bounty.enemy);
    io.optional("text", bounty.text);
    dayField(io, "deadline", bounty.deadline);
    io.optional("creature", bounty.creature);
    io.bounded("count", bounty.count, {1, mostCombatants}, 1);
    io.optional("for_players", bounty.isForPlayers);
    io.optional("patron", bounty.patron);
    io.optional("complication", bounty.complication);
    io.optional("encounter", bounty.encounter);
    io.optional("threat", bounty.isThreat);
    io.optional("house", bounty.house);
}

void fields(auto& io, Is<Place> auto& place) {
    io.required("id", place.id);
    io.required("name", place.name);
    io.optional("kind", place.blueprint);
    io.optional("plan", place.plan);
}

void fields(auto& io, Is<ChronicleEntry> auto& entry) {
    io.bounded("day", entry.day, counter);
    io.required("event", entry.occasion);
    io.optional("custom_event", entry.phrasing);
    io.optional("who", entry.who);
    io.optional("subject", entry.subject);
    io.optional("other", entry.other);
    io.optional("house", entry.house);
    io.optional("other_house", entry.otherHouse);
    io.optional("enemy", entry.enemy);
    io.optional("creature", entry.creature);
    io.optional("class", entry.vocation);
    io.amount("reward", entry.reward);
    io.bounded("amount", entry.amount, counter);
    io.bounded("hits", entry.hits, counter);
    io.bounded("hp_lost", entry.hpLost, counter);
    io.bounded("xp", entry.xp, counter);
    io.bounded("telling", entry.telling, notNegative);
    io.optional("text", entry.text);
    io.optional("pinned", entry.isPinned);
    io.optional("money", entry.money);
    changeFields(io, entry.changes);
    io.optional("rolled", entry.rolled);
    io.optional("critical", entry.isCritical);
    io.optional("room", entry.room);
    io.optional("rewritten", entry.isRewritten);
    io.optional("public", entry.isPublic);
    io.optional("log", entry.log);
}

void fields(auto& io, Is<Digest> auto& digest) {
    io.bounded("day", digest.day, counter);
    io.amount("rewards", digest.rewards);
    for (const Occasion occasion : allOf<Occasion>()) {
        const auto known = digest.counts.find(occasion);
        // NOLINTNEXTLINE(misc-const-correctness): a reader changes it.
        int count = known != digest.counts.end() ? known->second : 0;
        io.bounded(keyOf(occasion), count, counter);
        if constexpr (!std::is_const_v<std::remove_reference_t<decltype(digest)>>) {
            if (count > 0) {
                digest.counts[occasion] = count;
            }
        }
    }
}

void read(const Node& node, Random& random) {
    std::string digits;
    read(node, digits);
    const auto [end, error] = std::from_chars(digits.data(), std::to_address(digits.end()), random.state);
    if (error != std::errc() || end != std::to_address(digits.end())) {
        node.fail(ReadProblem::ExpectedWholeNumber);
    }
}

constexpr auto ageLimitKeys =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"courtship_age", "setting_courtship_age"},
                                                                  {"wedding_age", "setting_wedding_age"},
                                                                  {"children_age", "setting_children_age"}});

void campaignFields(auto& io, Is<Campaign> auto& campaign) {
    io.optional("name", campaign.name);
    io.required("setting", campaign.setting);
    io.optional("events", campaign.events, true);
    io.optional("allows_death", campaign.allowsDeath);
    io.optional("economy", campaign.hasEconomy);
    io.amount("treasury", campaign.treasury);
    io.optional("dies_of_age", campaign.diesOfAge);
    io.optional("stops_at_events", campaign.stopsAtEvents, true);
    io.optional("language", campaign.language);
    io.optional("currency", campaign.currency);
    io.bounded("last_session", campaign.lastSession, counter);
    io.bounded("day", campaign.day, {0, Campaign::lastDay});
    io.bounded("last_number", campaign.lastNumber, counter);
    io.bounded("last_notable_number", campaign.lastNotableNumber, counter);
    io.optional("adventurers", campaign.adventurers);
    io.optional("fallen", campaign.fallen);
    io.optional("buildings", campaign.buildings);
    io.optional("bounties", campaign.bounties);
    io.optional("party", campaign.party);
    io.bounded("bennies", campaign.pool, {0, mostBennies});
    io.optional("heroes_roll", campaign.habits.rollsOwnDice[Side::Heroes]);
    io.optional("foes_roll", campaign.habits.rollsOwnDice[Side::Foes]);
    io.optional("real_cards", campaign.habits.dealsOwnCards);
    io.optional("setting_rules", campaign.settingRules);
    io.optional("own_calendar", campaign.own.hasCalendar);
    io.optional("own_currency", campaign.own.hasCurrency);
    io.optional("own_events", campaign.own.events);
    io.optional("houses", campaign.houses);
    io.optional("house_fights", campaign.houseFights);
    io.optional("deliveries", campaign.deliveries);
    io.optional("plans", campaign.places);
    io.optional("people", campaign.family.people);
    io.optional("matches", campaign.family.matches);
    for (const AgeLimit limit : allOf<AgeLimit>()) {
        constexpr Bounds ages{.least = adultAge, .most = highestAgeLimit};
        io.bounded(ageLimitKeys.at(static_cast<std::size_t>(limit)).first, campaign.family.ownLimits[limit], ages,
                   adultAge);
        io.bounded(ageLimitKeys.at(static_cast<std::size_t>(limit)).second, campaign.family.settingLimits[limit], ages,
                   adultAge);
    }
    io.optional("combat_items", campaign.keptItems);
    io.optional("party_traits", campaign.keptTraits);
    io.optional("chronicle", campaign.chronicle);
    io.optional("digests", campaign.digests);
}

constexpr std::string_view campaignFormat = "heldenhaus-campaign";
constexpr int campaignVersion = 3;

/// What comes before `campaignFields`, and is read in a way of its own.
void campaignHead(ObjectWriter& io, const Campaign& campaign) {
    io.header(campaignFormat, campaignVersion);
    io.required("random", std::to_string(campaign.random.state));
    if (campaign.liveClock) {
        io.required("live_clock", toString(*campaign.liveClock));
    }
}

} // namespace json

ReadResult<Campaign> readCampaign(std::string_view bytes) {
    return json::catchingErrors([&] {
        json::Input root = json::parse(bytes);
        const json::Node node{.value = &root};
        json::ObjectReader io(node);
        Campaign campaign;
        const int version = io.header(json::campaignFormat, json::campaignVersion);
        if (version == 1) {
            json::migrateCampaignOfVersion1(root);
            campaign.rules = townRulesOfVersion1();
        } else {
            campaign.rules = SharedTownRules(json::readTownRules(io.takeRequired("rules"), &builtInTownRules()));
        }
        if (version <= 2) {
            json::migrateCampaignOfVersion2(root);
        }
        json::read(io.takeRequired("random"), campaign.random);
        if (const auto clock = io.take("live_clock")) {
            std::string date;
            json::read(*clock, date);
            campaign.liveClock = parseRealDay(date);
            if (!campaign.liveClock) {
                clock->fail(ReadProblem::ExpectedDate);
            }
        }
        json::campaignFields(io, campaign);
        json::readEncounters(io, campaign);
        io.rest(campaign.unknown);
        // A treasury that was changed in a text editor is taken at its word, and the ledger says so.
        for (House& house : campaign.houses.editAll()) {
            if (const Money gap = house.treasury - ledgerSum(house); gap != Money{}) {
                house.ledger.add({.day = campaign.day, .kind = Booking::Correction, .amount = gap});
            }
        }
        numberNotables(campaign);
        if (const auto fault = findInconsistency(campaign, *campaign.rules)) {
            json::failWith(*fault);
        }
        return campaign;
    });
}

std::string writeCampaign(const Campaign& campaign) {
    json::ObjectWriter io;
    json::campaignHead(io, campaign);
    json::campaignFields(io, campaign);
    json::writeEncounters(io, campaign);
    io.put("rules", json::writeTownRules(*campaign.rules));
    io.rest(campaign.unknown);
    return json::printWithRecords(std::move(io).result());
}

FileExtent extentOf(const Campaign& campaign) {
    FileExtent extent;
    json::ObjectWriter io(extent);
    json::campaignHead(io, campaign);
    json::campaignFields(io, campaign);
    io.rest(campaign.unknown);
    json::addValue(extent, std::move(io).result());
    json::addEncounters(extent, campaign);
    json::addList(extent, campaign.rules.extent([](const TownRules& rules) {
        FileExtent own;
        json::addValue(own, json::writeTownRules(rules));
        return own;
    }));
    return extent;
}

} // namespace heldenhaus
