#include "core/base/algorithms.h"
#include "core/campaign/house/household_days.h"

#include <limits>
#include <utility>

namespace heldenhaus {
namespace {

void expectMonthEnd(const House& house) {
    constexpr std::size_t usualBookings = 6;
    house.ledger.expectRecords(usualBookings);
    house.history.expectRecords(1);
    house.memory->expectUse();
    prefetch(std::span(*house.rooms));
    prefetch(std::span(house.matters));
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
    for (std::size_t index = 0; index < house.rooms->size(); ++index) {
        if (finishWork(house, index, today)) {
            const Room& room = (*house.rooms)[index];
            record(*m_campaign, house,
                   {.occasion = Occasion::RoomReady,
                    .other = nameOf(room, house, rules, m_campaign->language),
                    .room = room.id,
                    .isPublic = house.spaceOf(room).isHidden ? std::optional(false) : std::nullopt});
            hasChanged = true;
        }
    }
    const auto isOverdue = [&](const Matter& matter) { return matter.day + rules.daysToDecide <= today; };
    while (const Matter* matter = findIf(house.matters, isOverdue)) {
        const Consequence& result =
            fateOf(house, home)
                .decide(static_cast<std::size_t>(matter - house.matters.data()),
                        rules.events.find(matter->event)->choices.size() - 1, {}, Occasion::LeftAlone);
        m_hasNews = m_hasNews || (m_stakes != nullptr && (result.foes || contains(result.acts, Act::ExposesSecret)));
        hasChanged = true;
    }
    home.aims = hasChanged ? aimsOf(house, rules) : home.aims;
    home.dueOn = std::numeric_limits<int>::max();
    for (const Room& room : *house.rooms) {
        home.dueOn = std::min(home.dueOn, room.readyOn.value_or(home.dueOn));
    }
    for (const Matter& matter : house.matters) {
        m_hasNews = m_hasNews || matter.day == today;
        home.dueOn = std::min(home.dueOn, matter.day + (matter.day > today ? 0 : rules.daysToDecide));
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
        return born + (rules.nurseryAge * m_rules->calendar.daysPerYear()) <= m_campaign->day;
    });
    house.youngChildren = static_cast<int>(home.births.size());
    if (rules.leavesBelow == 0 || !m_campaign->events) {
        return;
    }
    for (Notable& notable : house.notables) {
        if (m_stakes != nullptr && !notable.leaning) {
            notable.leaning = notable.loyalty - house.loyalty;
        }
        notable.loyalty = movedToward(notable.loyalty, inScoreRange(house.loyalty + notable.leaning.value_or(0)), 1);
    }
    if (const Notable* sullen =
            findIf(house.notables, [&](const Notable& each) { return each.loyalty < rules.leavesBelow; })) {
        record(*m_campaign, house, {.occasion = Occasion::ServantLeft, .who = sullen->name});
        fateOf(house, home).loseServant(sullen->id);
    }
}

void HouseholdDays::endMonths(int days) {
    // Many houses outgrow the processor's caches. Asking for several at once lets the waits overlap.
    constexpr std::size_t together = 16;
    for (std::size_t index = 0; index < m_houses.size(); ++index) {
        if (index % together == 0) {
            std::ranges::for_each(std::span(m_houses).subspan(index, std::min(together, m_houses.size() - index)),
                                  expectMonthEnd);
        }
        endMonth(m_houses[index], m_homes[index], days);
        m_homes[index].aims = aimsOf(m_houses[index], m_rules->household);
    }
}

void HouseholdDays::endMonth(House& house, Home& home, int days) {
    const HouseholdRules& rules = m_rules->household;
    const double share = static_cast<double>(days) / Calendar::usualDays;
    const EnumArray<Trouble, bool> before = house.troubles;
    closeMonth(house, m_campaign->day, days, rules, m_stakes);
    tellOfTroubles(house, home, before);
    if (house.unpaidMonths == 1) {
        record(*m_campaign, house, {.occasion = Occasion::WagesUnpaid});
    }
    tendFamilyAndServants(house, home);
    if (m_campaign->events && m_campaign->random.chance(share * rules.smallEventChance)) {
        drawSmallEvent(house, home);
    }
    if (m_campaign->events && rules.eventChance > 0 && m_campaign->random.chance(share * rules.eventChance)) {
        fateOf(house, home).drawMatter();
    }
    keepDates(house, home);
    if (std::ssize(house.history) > std::int64_t{2} * rules.historyLength) {
        trimRecords(house, rules);
    }
}

void HouseholdDays::drawSmallEvent(House& house, Home& home) {
    std::vector<Couple*> parents;
    std::ranges::copy_if(home.couples, std::back_inserter(parents),
                         [&](const Couple* couple) { return mayHaveChildByChance(*couple); });
    HouseFate fate = fateOf(house, home);
    EventUrn urn = fate.urnOf(m_rules->household.smallEvents);
    if (parents.empty()) {
        urn.removeAll(Happening::Birth);
    }
    Random& random = m_campaign->random;
    const HouseEvent* drawn = urn.takeOne(random);
    if (drawn == nullptr) {
        return;
    }
    const Occasion occasion = occasionOf(drawn->kind);
    ChronicleEntry entry{.occasion = occasion, .phrasing = drawn->id != idOf(occasion) ? drawn->id : EventId()};
    if (drawn->kind == Happening::Birth) {
        addChild(m_campaign->family.matches[random.pick(parents)->match], occasion, entry.phrasing);
        return;
    }
    if (drawn->kind == Happening::SecretOut) {
        Secret& secret = *pickAmong(house.secrets, random, [](const Secret& each) { return !each.isOut; });
        entry.other = secret.text;
        fate.expose(secret, entry);
        m_hasNews = m_hasNews || m_stakes != nullptr;
    }
    fate.suffer(drawn->choices.front().success, {}, {}, entry);
    record(*m_campaign, house, std::move(entry));
}

} // namespace heldenhaus
