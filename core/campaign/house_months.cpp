#include "core/base/algorithms.h"
#include "core/campaign/household_days.h"

#include <limits>
#include <utility>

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

HouseFate HouseholdDays::fateOf(House& house, const Home& home) {
    Family& family = m_campaign->family;
    Owners owners{.owner = home.owner ? &family.people[*home.owner] : nullptr};
    for (const Couple* couple : home.couples) {
        if (Match& match = family.matches[couple->match];
            match.stage == Stage::Married && (couple->a == home.owner || couple->b == home.owner)) {
            owners.marriage = &match;
        }
    }
    return {*m_campaign, house, owners};
}

void HouseholdDays::keepDates(House& house, Home& home) {
    const HouseholdRules& rules = m_rules->household;
    const int today = m_campaign->day;
    bool hasChanged = false;
    for (Room& room : house.rooms) {
        if (finishWork(room, today)) {
            record(*m_campaign, house,
                   {.event = Event::RoomReady,
                    .other = nameOf(room, rules, m_campaign->language),
                    .room = room.id,
                    .isPublic = room.isHidden ? std::optional(false) : std::nullopt});
            hasChanged = true;
        }
    }
    const auto isOverdue = [&](const Matter& matter) { return matter.day + rules.estate.daysToDecide <= today; };
    while (const Matter* matter = findIf(house.matters, isOverdue)) {
        fateOf(house, home)
            .decide(static_cast<std::size_t>(matter - house.matters.data()),
                    rules.estate.events.find(matter->event)->choices.size() - 1, {}, Event::LeftAlone);
        hasChanged = true;
    }
    home.aims = hasChanged ? aimsOf(house, rules) : home.aims;
    home.dueOn = std::numeric_limits<int>::max();
    for (const Room& room : house.rooms) {
        home.dueOn = std::min(home.dueOn, room.readyOn.value_or(home.dueOn));
    }
    for (const Matter& matter : house.matters) {
        m_hasNewMatter = m_hasNewMatter || matter.day == today;
        home.dueOn = std::min(home.dueOn, matter.day + (matter.day > today ? 0 : rules.estate.daysToDecide));
    }
}

void HouseholdDays::tendFamilyAndServants(House& house, Home& home) {
    const HouseholdRules& rules = m_rules->household;
    house.ownerSatisfaction = middleScore;
    for (const Couple* couple : home.couples) {
        if (Match& match = m_campaign->family.matches[couple->match]; match.stage == Stage::Married) {
            match.satisfaction =
                movedToward(match.satisfaction, house.history.back().scores[Measure::Comfort], rules.satisfactionStep);
            house.ownerSatisfaction =
                couple->a == home.owner || couple->b == home.owner ? match.satisfaction : house.ownerSatisfaction;
        }
    }
    std::erase_if(home.births, [&](int born) {
        return born + (rules.estate.nurseryAge * m_rules->daysPerYear()) <= m_campaign->day;
    });
    house.youngChildren = static_cast<int>(home.births.size());
    if (rules.estate.leavesBelow == 0 || !m_campaign->events) {
        return;
    }
    for (Notable& notable : house.notables) {
        notable.loyalty = movedToward(notable.loyalty, house.loyalty, 1);
    }
    if (const Notable* sullen =
            findIf(house.notables, [&](const Notable& each) { return each.loyalty < rules.estate.leavesBelow; })) {
        record(*m_campaign, house, {.event = Event::ServantLeft, .who = sullen->name});
        fateOf(house, home).loseServant(sullen->id);
    }
}

void HouseholdDays::endMonth(House& house, Home& home) {
    const HouseholdRules& rules = m_rules->household;
    const int days = daysOfEndedMonth(m_campaign->day, *m_rules);
    const double share = static_cast<double>(days) / daysOfUsualMonth;
    closeMonth(house, m_campaign->day, days, rules);
    if (house.unpaidMonths == 1) {
        record(*m_campaign, house, {.event = Event::WagesUnpaid});
    }
    tendFamilyAndServants(house, home);
    if (m_campaign->events && m_campaign->random.chance(share * rules.eventChance)) {
        drawEvent(house, home);
    }
    if (m_campaign->events && rules.estate.eventChance > 0 &&
        m_campaign->random.chance(share * rules.estate.eventChance)) {
        fateOf(house, home).drawMatter(house.history.back().scores);
    }
    keepDates(house, home);
    if (std::ssize(house.history) > std::int64_t{2} * rules.historyLength) {
        trimRecords(house, rules);
    }
}

void HouseholdDays::drawEvent(House& house, Home& home) {
    std::vector<Couple*> parents;
    std::ranges::copy_if(home.couples, std::back_inserter(parents),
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
    ChronicleEntry entry{.event = event, .customEvent = custom};
    HouseFate fate = fateOf(house, home);
    if (drawn.happening == Happening::SecretOut) {
        Secret& secret = *random.pick(secrets);
        entry.other = secret.text;
        fate.expose(secret, entry);
    }
    fate.suffer(drawn.consequence, {}, {}, entry);
    record(*m_campaign, house, std::move(entry));
}

} // namespace heldenhaus
