#include "core/campaign/house/household_days.h"

#include "core/base/algorithms.h"
#include "core/character/character.h"

#include <numeric>

namespace heldenhaus {

void recordAbout(Campaign& campaign, Occasion occasion, const Person& a, const Person& b, const std::string& child,
                 const EventId& phrasing) {
    record(campaign, {.occasion = occasion,
                      .who = a.name,
                      .subject = child,
                      .other = b.name,
                      .house = homeOf(a, b),
                      .otherHouse = b.house != homeOf(a, b) ? b.house : HouseId(),
                      .phrasing = phrasing});
}

HouseholdDays::HouseholdDays(Campaign& campaign)
    : m_campaign(&campaign), m_rules(&*campaign.rules), m_stakes(stakesOf(campaign)),
      m_limits(ageLimitsOf(campaign.family)), m_houses(campaign.houses.editAll()), m_homes(campaign.houses.size()) {
    for (std::size_t index = 0; const House& house : campaign.houses) {
        m_homes[index].aims = aimsOf(house, m_rules->household);
        m_places[house.id] = index++;
    }
    const Family& family = campaign.family;
    const Kinship kinship(family, m_rules->household);
    std::map<PersonId, std::size_t> positions;
    for (const Person& each : family.people) {
        positions.emplace(each.id, positions.size());
    }
    m_couples.reserve(family.matches.size());
    for (const Match& match : family.matches) {
        const Person* a = kinship.person(match.a);
        const Person* b = kinship.person(match.b);
        Couple& couple = m_couples.emplace_back(Couple{.match = m_couples.size(),
                                                       .a = positions[match.a],
                                                       .b = positions[match.b],
                                                       .born = std::max(a->born, b->born)});
        for (const Person* child : kinship.childrenOf(match.a)) {
            if (contains(child->parents, match.b)) {
                ++couple.children;
                couple.lastBirth = std::max(couple.lastBirth.value_or(child->born), child->born);
            }
        }
        if (const auto home = m_places.find(homeOf(*a, *b)); home != m_places.end()) {
            m_homes[home->second].couples.push_back(&couple);
        }
        if (match.feast || match.plannedBirth) {
            m_waiting.push_back(&couple);
        }
    }
    for (const Person& each : family.people) {
        m_names.insert(each.name);
        if (const auto home = m_places.find(each.house); home != m_places.end() && !each.died) {
            m_homes[home->second].births.push_back(each.born);
        }
    }
    for (std::size_t index = 0; index < m_homes.size(); ++index) {
        if (const Person* owner = kinship.person(campaign.houses[index].ownerPerson)) {
            m_homes[index].owner = positions[owner->id];
        }
    }
}

void HouseholdDays::passDay() {
    m_hasNews = false;
    for (std::size_t index = 0; index < m_houses.size(); ++index) {
        drift(m_houses[index], m_homes[index].aims, m_rules->household);
        if (m_homes[index].dueOn <= m_campaign->day) {
            keepDates(m_houses[index], m_homes[index]);
        }
    }
    settleDueFights();
    for (Couple* couple : m_waiting) {
        keepAppointments(*couple);
    }
    if (const int days = m_rules->calendar.daysOfEndedMonth(m_campaign->day); days > 0) {
        endMonths(days);
    }
}

bool HouseholdDays::areOfAge(const Couple& couple, int age) const {
    return couple.born + (age * m_rules->calendar.daysPerYear()) <= m_campaign->day;
}

void HouseholdDays::keepAppointments(Couple& couple) {
    Match& match = m_campaign->family.matches[couple.match];
    if (match.feast && *match.feast + m_rules->household.feastDays <= m_campaign->day &&
        areOfAge(couple, m_limits[AgeLimit::Wedding])) {
        marry(match, Occasion::Married);
    }
    if (match.plannedBirth && *match.plannedBirth <= m_campaign->day &&
        areOfAge(couple, m_limits[AgeLimit::Children]) && m_campaign->family.people.size() < mostListEntries) {
        match.plannedBirth.reset();
        addChild(match, Occasion::Born);
    }
}

HouseholdDays::Couple& HouseholdDays::coupleOf(const Match& match) {
    return m_couples.at(static_cast<std::size_t>(&match - m_campaign->family.matches.data()));
}

void HouseholdDays::marry(Match& match, Occasion occasion) {
    const Couple& couple = coupleOf(match);
    match.stage = Stage::Married;
    match.stepsLeft = 0;
    match.feast.reset();
    SharedList<Person>& people = m_campaign->family.people;
    people.edit(couple.a).suitorOf = people.edit(couple.b).suitorOf = {};
    // Whoever has no house moves in, and brings the dowry.
    if (const auto home = m_places.find(homeOf(people[couple.a], people[couple.b])); home != m_places.end()) {
        House& house = m_houses[home->second];
        for (Person* each : {&people.edit(couple.a), &people.edit(couple.b)}) {
            each->house = each->house.empty() ? house.id : each->house;
            if (const Money dowry = std::min(std::exchange(each->dowry, {}), largest<Money> - house.treasury);
                dowry > Money{}) {
                book(house, {.day = m_campaign->day,
                             .kind = Booking::Dowry,
                             .amount = dowry,
                             .about = Shared(sameInBoth(each->name))});
            }
        }
    }
    recordAbout(*m_campaign, occasion, people[couple.a], people[couple.b]);
}

std::string HouseholdDays::drawChildName() {
    constexpr int tries = 20;
    std::string name = m_campaign->random.pick(m_rules->givenNames);
    for (int attempt = 0; attempt < tries && m_names.contains(name); ++attempt) {
        name = m_campaign->random.pick(m_rules->givenNames);
    }
    return *m_names.insert(name).first;
}

void HouseholdDays::addChild(const Match& match, Occasion occasion, const EventId& phrasing) {
    Couple& couple = coupleOf(match);
    SharedList<Person>& people = m_campaign->family.people;
    people.add({.id = PersonId(nextIdIn(*m_campaign, "person")),
                .name = drawChildName(),
                .born = m_campaign->day,
                .house = homeOf(people[couple.a], people[couple.b]),
                .parents = {match.a, match.b}});
    if (const auto home = m_places.find(people.back().house); home != m_places.end()) {
        m_homes[home->second].births.push_back(m_campaign->day);
    }
    ++couple.children;
    couple.lastBirth = m_campaign->day;
    m_hasNews = m_hasNews || m_stakes != nullptr;
    recordAbout(*m_campaign, occasion, people[couple.a], people[couple.b], people.back().name, phrasing);
}

bool HouseholdDays::mayHaveChildByChance(const Couple& couple) const {
    const HouseholdRules& rules = m_rules->household;
    const Match& match = m_campaign->family.matches[couple.match];
    const int limit = m_limits[AgeLimit::Children];
    return match.stage == Stage::Married && !match.plannedBirth && areOfAge(couple, limit) &&
           !areOfAge(couple, limit + rules.yearsOfBirths) && couple.children < rules.mostChildren &&
           (!couple.lastBirth || *couple.lastBirth + rules.daysBetweenBirths <= m_campaign->day) &&
           m_campaign->family.people.size() < mostListEntries;
}

} // namespace heldenhaus
