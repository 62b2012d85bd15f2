#include "core/campaign/house/succession.h"

#include "core/base/algorithms.h"

namespace heldenhaus {

const Person* heirOf(const House& house, const Family& family) {
    const Match* marriage = findIf(family.matches, [&](const Match& match) {
        return match.stage == Stage::Married && match.involves(house.ownerPerson);
    });
    const Person* best = nullptr;
    const auto claimOf = [&](const Person& person) {
        return std::tuple(person.id == house.heir, contains(person.parents, house.ownerPerson),
                          marriage != nullptr && marriage->involves(person.id), -person.born);
    };
    for (const Person& person : family.people) {
        const auto [isNamed, isChild, isSpouse, age] = claimOf(person);
        if (!person.died && person.id != house.ownerPerson && (isNamed || isChild || isSpouse) &&
            (best == nullptr || claimOf(person) > claimOf(*best))) {
            best = &person;
        }
    }
    return best;
}

void handOver(House& house, const Person* owner, const HouseholdRules& rules) {
    if (!house.ownerPerson.empty() && (owner == nullptr || owner->id != house.ownerPerson)) {
        for (Secret& secret : house.secrets) {
            secret.isAffair = false;
        }
        std::erase_if(house.matters,
                      [&](const Matter& matter) { return rules.events.find(matter.event)->isOfTheHeart(); });
        house.archetype.clear();
        house.ownerSatisfaction = middleScore;
    }
    if (owner != nullptr && owner->id == house.heir) {
        house.heir = {};
    }
    house.ownerPerson = owner != nullptr ? owner->id : PersonId();
    house.owner = owner != nullptr ? owner->name : "";
    house.archetype = owner != nullptr && !owner->archetype.empty() ? owner->archetype : house.archetype;
}

void nameOwner(Campaign& campaign, House& house, const std::string& given) {
    const std::string name(trimmed(given));
    const Person* owner = findBy(campaign.family.people, &Person::id, house.ownerPerson);
    const Person* namesake =
        findIf(campaign.family.people, [&](const Person& each) { return each.name == name && !each.died; });
    if (owner == nullptr) {
        house.owner = given;
    } else if (name.empty() || (namesake != nullptr && name != owner->name)) {
        handOver(house, namesake, campaign.rules->household);
    } else {
        campaign.family.people.edit(*owner).name = name;
        for (House& each : campaign.houses.editAll()) {
            each.owner = each.ownerPerson == house.ownerPerson ? name : each.owner;
        }
    }
}

void passAway(Campaign& campaign, Person& person) {
    person.died = campaign.day;
    record(campaign, {.occasion = Occasion::PassedAway, .who = person.name, .house = person.house});
    for (House& house : campaign.houses.editAll()) {
        house.heir = house.heir == person.id ? PersonId() : house.heir;
        // A house from before owners were members names its owner only.
        if (house.ownerPerson.empty() && house.id == person.house && house.owner == person.name) {
            house.ownerPerson = person.id;
        }
        if (house.ownerPerson != person.id) {
            continue;
        }
        const Person* heir = heirOf(house, campaign.family);
        handOver(house, heir, campaign.rules->household);
        if (heir != nullptr) {
            record(campaign, house, {.occasion = Occasion::Inherited, .who = heir->name, .other = person.name});
        }
    }
    std::erase_if(campaign.family.matches, [&](const Match& match) { return match.involves(person.id); });
}

bool letTheOldDie(Campaign& campaign) {
    const TownRules& rules = *campaign.rules;
    const HouseholdRules& household = rules.household;
    const int year = rules.calendar.daysPerYear();
    bool hasHappened = false;
    for (const Person& person : campaign.family.people) {
        // The yearly chance grows with the square of the years past old age.
        const double late = 1.0 * (person.ageOn(campaign.day, year) - household.oldAge) / household.yearsToCertainDeath;
        if (household.oldAge > 0 && !person.died && late > 0 &&
            campaign.random.chance(late * late / rules.calendar.monthCount())) {
            passAway(campaign, campaign.family.people.edit(person));
            hasHappened = true;
        }
    }
    return hasHappened;
}

} // namespace heldenhaus
