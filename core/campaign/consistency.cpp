#include "core/campaign/consistency.h"

#include "core/campaign/house/courtship.h"
#include "core/campaign/town/errand_check.h"
#include "core/household/benefits.h"

#include <charconv>

namespace heldenhaus {
namespace {

bool isShare(double value) { return value >= 0 && value <= 1; }

CampaignFault faultInLoadout(std::string_view key, const Loadout& loadout, const CombatRules& rules) {
    return firstFailed({
        {key, loadout.stars >= 1 && loadout.stars <= rules.mostStars, BrokenRule::StarsOutOfRange, rules.mostStars},
        {key, std::ssize(loadout.items) <= rules.mostItems, BrokenRule::TooManyItems, rules.mostItems},
    });
}

CampaignFault faultInValues(const Adventurer& each, const TownRules& rules) {
    using enum BrokenRule;
    const auto isAptitude = [](int value) { return value >= 0 && value <= highestAptitude; };
    if (CampaignFault fault = firstFailed({
            {"class", rules.classes.find(each.vocation) != nullptr, UnknownClass, each.vocation.str()},
            {"level", each.level <= rules.topLevel, AboveTopLevel, rules.topLevel},
            {"stats", each.aptitudes[Aptitude::Hp] > 0 && std::ranges::all_of(each.aptitudes.values, isAptitude),
             AptitudeOutOfRange, highestAptitude},
            {"personality", std::ranges::all_of(each.personality.values, isShare), NoShare},
        })) {
        return fault;
    }
    const int mostXp = std::max(0, xpToLeave(each.level, rules) - 1);
    const int maxHp = maxHpOf(each, rules);
    return firstFailed({{"xp", each.xp <= mostXp, XpBeyondLevel, mostXp}})
        .or_else([&] { return faultInLoadout("loadout", each.loadout, rules.combat); })
        .or_else([&] { return faultInLoadout("alternative", each.alternative, rules.combat); })
        .or_else([&] { return firstFailed({{"hp", each.hp <= maxHp, HpAboveMaximum, maxHp}}); });
}

/// An id must be unique, and stay so when the next ones are handed out.
struct IdCheck {
    int lastNumber = 0;
    BrokenRule ifHigher = BrokenRule::IdAboveLastNumber;
    std::set<std::string_view> seen;

    CampaignFault faultIn(const std::string& id) {
        int number = 0;
        std::from_chars(std::to_address(id.begin() + static_cast<std::ptrdiff_t>(id.rfind('-') + 1)),
                        std::to_address(id.end()), number);
        return firstFailed({{"id", !id.empty(), BrokenRule::IdMissing},
                            {"id", seen.insert(id).second, BrokenRule::IdTwice, id},
                            {"id", number <= lastNumber, ifHigher, lastNumber}});
    }
};

template <class List, class Check>
CampaignFault faultInList(std::string_view key, const List& list, IdCheck& ids, const Check& check) {
    for (const auto& thing : list) {
        if (CampaignFault fault = ids.faultIn(thing.id.str()).or_else([&] { return check(thing); })) {
            fault->place = std::string(key).append("[").append(thing.id.str()).append("].").append(fault->place);
            return fault;
        }
    }
    return std::nullopt;
}

CampaignFault faultInBounty(const Bounty& each, const TownRules& rules) {
    using enum BrokenRule;
    return firstFailed({
        {"fame", isShare(each.fame), NoShare},
        {"danger", isShare(each.danger), NoShare},
        {"enemy", each.enemy.empty() || rules.enemies.find(each.enemy) != nullptr, UnknownEnemy, each.enemy.str()},
        {"distance", isShare(each.distance / Bounty::farthest), TooFar, static_cast<int>(Bounty::farthest)},
    });
}

CampaignFault faultInEstate(const House& house, const HouseholdRules& rules) {
    using enum BrokenRule;
    std::set<RoomId> ids;
    for (const Room& room : *house.rooms) {

        if (CampaignFault fault =
                firstFailed({{"rooms", rules.rooms.find(room.type) != nullptr, UnknownRoom, room.type.str()},
                             {"rooms", ids.insert(room.id).second, IdTwice, room.id.str()},
                             {"rooms", house.plan->find(room.id) != nullptr, RoomWithoutSpace, room.id.str()}})) {
            return fault;
        }
    }
    for (const Matter& matter : house.matters) {
        if (CampaignFault fault = firstFailed(
                {{"matters", rules.events.find(matter.event) != nullptr, UnknownEvent, matter.event.str()}})) {
            return fault;
        }
    }
    return firstFailed({{"roles", servantsWithRoles(house) <= house.servants, MoreRolesThanServants, house.servants}});
}

CampaignFault faultInHouse(const House& each, const HouseholdRules& rules) {
    using enum BrokenRule;
    return firstFailed({
        {"type", rules.houseTypes.find(each.type) != nullptr, UnknownHouseType, each.type.str()},
        {"standing", rules.standings.find(each.standing) != nullptr, UnknownStanding, each.standing.str()},
        {"notables", std::ssize(each.notables) <= House::mostNotables, TooManyNotables, House::mostNotables},
        {"notables", findBy(each.notables, &Notable::name, "") == nullptr, EmptyText},
        {"secrets", findBy(each.secrets, &Secret::text, "") == nullptr, EmptyText},
    });
}

/// A campaign that was built by hand gets its servants' ids only with its first step.
CampaignFault faultInNotables(const House& house, IdCheck& ids) {
    if (findBy(house.notables, &Notable::id, NotableId()) != nullptr) {
        return std::nullopt;
    }
    return faultInList("notables", house.notables, ids, [](const Notable& /*each*/) { return CampaignFault(); });
}

CampaignFault faultInPerson(const Person& each, int today, const std::set<HouseId>& houses) {
    using enum BrokenRule;
    return firstFailed({
        {"born", each.born <= each.died.value_or(today), each.died ? DiedBeforeBirth : BornInFuture, today},
        {"died", each.died.value_or(0) <= today, DiedInFuture, today},
        {"house", each.house.empty() || houses.contains(each.house), UnknownHouse, each.house.str()},
    });
}

} // namespace

std::optional<Inconsistency> findInconsistency(const Campaign& campaign, const TownRules& rules) {
    const auto inList = [&](std::string_view key, const auto& list, const auto& check) {
        IdCheck ids{.lastNumber = campaign.lastNumber};
        return faultInList(key, list, ids, check);
    };
    const auto building = [&](const Building& each) {
        return firstFailed({{"type", rules.buildingTypes.find(each.type) != nullptr, BrokenRule::UnknownBuildingType,
                             each.type.str()}});
    };
    const auto bounty = [&](const Bounty& each) { return faultInBounty(each, rules); };
    const auto values = [&](const Adventurer& each) { return faultInValues(each, rules); };
    ErrandCheck errands(campaign, rules);
    const auto errand = [&](const Adventurer& each) { return errands.faultIn(each); };
    std::set<HouseId> houses;
    IdCheck notableIds{.lastNumber = campaign.lastNotableNumber, .ifHigher = BrokenRule::NotableIdAboveLastNumber};
    const auto house = [&](const House& each) {
        houses.insert(each.id);
        return faultInHouse(each, rules.household)
            .or_else([&] { return faultInEstate(each, rules.household); })
            .or_else([&] { return faultInNotables(each, notableIds); });
    };
    const auto place = [&](const Place& each) {
        return firstFailed({{"id", !houses.contains(HouseId(each.id.str())), BrokenRule::IdTwice, each.id.str()}});
    };
    const auto person = [&](const Person& each) { return faultInPerson(each, campaign.day, houses); };
    const auto asInconsistency = [](const FamilyFault& fault) {
        return Inconsistency{.place = fault.place, .rule = fault.rule, .detail = fault.objection.subject};
    };
    return inList("buildings", campaign.buildings, building)
        .or_else([&] { return inList("bounties", campaign.bounties, bounty); })
        .or_else([&] { return inList("fallen", campaign.fallen, values); })
        .or_else([&] { return inList("adventurers", campaign.adventurers, values); })
        .or_else([&] { return inList("adventurers", campaign.adventurers, errand); })
        .or_else([&] { return inList("houses", campaign.houses, house); })
        .or_else([&] { return inList("plans", campaign.places, place); })
        .or_else([&] { return inList("people", campaign.family.people, person); })
        .or_else([&] { return firstFamilyFault(campaign, rules).transform(asInconsistency); });
}

} // namespace heldenhaus
