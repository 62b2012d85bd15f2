#include "core/campaign/household_days.h"

#include "core/base/algorithms.h"
#include "core/character/character.h"

#include <numeric>

namespace heldenhaus {

namespace {

int likelihoodOf(const HappeningOdds& odds, const EnumArray<Measure, int>& scores) {
    int reach = middleScore;
    if (odds.whenLow) {
        reach = topScore - scores[*odds.whenLow];
    } else if (odds.whenHigh) {
        reach = scores[*odds.whenHigh];
    }
    return odds.weight * reach * reach;
}

} // namespace

void recordAbout(Campaign& campaign, Event event, const Person& a, const Person& b, const std::string& child,
                 const EventId& customEvent) {
    record(campaign, {.event = event,
                      .who = a.name,
                      .subject = child,
                      .other = b.name,
                      .house = homeOf(a, b),
                      .otherHouse = b.house != homeOf(a, b) ? b.house : HouseId(),
                      .customEvent = customEvent});
}

HouseholdDays::HouseholdDays(Campaign& campaign, const TownRules& rules)
    : m_campaign(&campaign), m_rules(&rules), m_limits(ageLimitsOf(campaign.family)),
      m_couplesAtHome(campaign.houses.size()) {
    std::map<HouseId, std::size_t> houses;
    for (const House& house : campaign.houses) {
        houses[house.id] = m_aims.size();
        m_aims.push_back(aimsOf(house, rules.household));
    }
    const Family& family = campaign.family;
    const Kinship kinship(family, rules.household);
    m_couples.reserve(family.matches.size());
    for (const Match& match : family.matches) {
        const Person* a = kinship.person(match.a);
        const Person* b = kinship.person(match.b);
        Couple& couple = m_couples.emplace_back(Couple{.match = m_couples.size(),
                                                       .a = static_cast<std::size_t>(a - family.people.data()),
                                                       .b = static_cast<std::size_t>(b - family.people.data())});
        for (const Person* child : kinship.childrenOf(match.a)) {
            if (contains(child->parents, match.b)) {
                ++couple.children;
                couple.lastBirth = std::max(couple.lastBirth.value_or(child->born), child->born);
            }
        }
        if (const auto home = houses.find(homeOf(*a, *b)); home != houses.end()) {
            m_couplesAtHome[home->second].push_back(&couple);
        }
        if (match.feast || match.plannedBirth) {
            m_waiting.push_back(&couple);
        }
    }
    for (const Person& each : family.people) {
        m_names.insert(each.name);
    }
}

void HouseholdDays::passDay() {
    std::vector<House>& houses = m_campaign->houses;
    for (std::size_t index = 0; index < houses.size(); ++index) {
        drift(houses[index], m_aims[index], m_rules->household);
    }
    for (Couple* couple : m_waiting) {
        keepAppointments(*couple);
    }
    if (m_campaign->day % m_rules->daysPerMonth != 0) {
        return;
    }
    for (std::size_t index = 0; index < houses.size(); ++index) {
        endMonth(houses[index], m_couplesAtHome[index]);
        m_aims[index] = aimsOf(houses[index], m_rules->household);
    }
}

bool HouseholdDays::areOfAge(const Couple& couple, int age) const {
    const std::vector<Person>& people = m_campaign->family.people;
    return std::max(people[couple.a].born, people[couple.b].born) + (age * m_rules->daysPerYear()) <= m_campaign->day;
}

void HouseholdDays::keepAppointments(Couple& couple) {
    Match& match = m_campaign->family.matches[couple.match];
    if (match.feast && *match.feast + m_rules->household.feastDays <= m_campaign->day &&
        areOfAge(couple, m_limits[AgeLimit::Wedding])) {
        marry(match, Event::Married);
    }
    if (match.plannedBirth && *match.plannedBirth <= m_campaign->day &&
        areOfAge(couple, m_limits[AgeLimit::Children]) && m_campaign->family.people.size() < mostListEntries) {
        match.plannedBirth.reset();
        addChild(match, Event::Born);
    }
}

HouseholdDays::Couple& HouseholdDays::coupleOf(const Match& match) {
    return m_couples.at(static_cast<std::size_t>(&match - m_campaign->family.matches.data()));
}

void HouseholdDays::marry(Match& match, Event event) {
    const Couple& couple = coupleOf(match);
    match.stage = Stage::Married;
    match.stepsLeft = 0;
    match.feast.reset();
    recordAbout(*m_campaign, event, m_campaign->family.people[couple.a], m_campaign->family.people[couple.b]);
}

std::string HouseholdDays::drawChildName() {
    constexpr int tries = 20;
    std::string name = m_campaign->random.pick(m_rules->givenNames);
    for (int attempt = 0; attempt < tries && m_names.contains(name); ++attempt) {
        name = m_campaign->random.pick(m_rules->givenNames);
    }
    return *m_names.insert(name).first;
}

void HouseholdDays::addChild(const Match& match, Event event, const EventId& customEvent) {
    Couple& couple = coupleOf(match);
    std::vector<Person>& people = m_campaign->family.people;
    people.push_back({.id = PersonId(nextIdIn(*m_campaign, "person")),
                      .name = drawChildName(),
                      .born = m_campaign->day,
                      .house = homeOf(people[couple.a], people[couple.b]),
                      .parents = {match.a, match.b}});
    ++couple.children;
    couple.lastBirth = m_campaign->day;
    recordAbout(*m_campaign, event, people[couple.a], people[couple.b], people.back().name, customEvent);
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

void HouseholdDays::endMonth(House& house, const std::vector<Couple*>& couples) {
    const HouseholdRules& rules = m_rules->household;
    closeMonth(house, m_campaign->day, rules);
    if (house.unpaidMonths == 1) {
        record(*m_campaign, {.event = Event::WagesUnpaid, .subject = house.name, .house = house.id});
    }
    for (const Couple* couple : couples) {
        if (Match& match = m_campaign->family.matches[couple->match]; match.stage == Stage::Married) {
            match.satisfaction =
                movedToward(match.satisfaction, house.history.back().scores[Measure::Comfort], rules.satisfactionStep);
        }
    }
    if (m_campaign->events && m_campaign->random.chance(rules.eventChance)) {
        drawEvent(house, couples);
    }
    if (std::ssize(house.history) > std::int64_t{2} * rules.historyLength) {
        trimRecords(house, rules);
    }
}

void HouseholdDays::drawEvent(House& house, const std::vector<Couple*>& couples) {
    std::vector<Couple*> parents;
    std::ranges::copy_if(couples, std::back_inserter(parents),
                         [&](const Couple* couple) { return mayHaveChildByChance(*couple); });
    std::vector<Secret*> secrets;
    for (Secret& secret : house.secrets) {
        if (!secret.isOut) {
            secrets.push_back(&secret);
        }
    }
    const std::vector<HappeningOdds>& table = m_rules->household.happenings;
    std::vector<std::uint64_t> reached;
    std::uint64_t total = 0;
    for (const HappeningOdds& odds : table) {
        const bool isPossible = (house.servants > 0 || !odds.needsServants) &&
                                (odds.happening != Happening::SecretOut || !secrets.empty()) &&
                                (odds.happening != Happening::Birth || !parents.empty());
        if (isPossible) {
            total += static_cast<std::uint64_t>(likelihoodOf(odds, house.history.back().scores));
        }
        reached.push_back(total);
    }
    if (total == 0) {
        return;
    }
    Random& random = m_campaign->random;
    const HappeningOdds& drawn =
        *(table.begin() + (std::ranges::upper_bound(reached, random.next() % total) - reached.begin()));
    const Event event = eventOf(drawn.happening);
    const EventId custom = drawn.event != idOf(event) ? drawn.event : EventId();
    if (drawn.happening == Happening::Birth) {
        addChild(m_campaign->family.matches[random.pick(parents)->match], event, custom);
        return;
    }
    ChronicleEntry entry{.event = event, .subject = house.name, .house = house.id, .customEvent = custom};
    if (drawn.happening == Happening::SecretOut) {
        Secret& secret = *random.pick(secrets);
        secret.isOut = true;
        entry.other = secret.text;
    }
    record(*m_campaign, std::move(entry));
}

} // namespace heldenhaus
