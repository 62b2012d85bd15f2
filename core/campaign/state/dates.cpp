#include "core/campaign/state/dates.h"

#include <algorithm>
#include <functional>

namespace heldenhaus {

namespace {

/// Calls `onDate` for each day that is told as a date, and `onWait` for each that only starts or ends a wait.
void forEachDay(Campaign& campaign, const std::function<int(int)>& onDate, const std::function<int(int)>& onWait) {
    // Only a birth can lie before the calendar's first day.
    const auto move = [](auto& day, const std::function<int(int)>& by) {
        if (const std::optional<int> known = day) {
            day = std::max(0, by(*known));
        }
    };
    const auto moveAll = [&]<class T, class Day>(auto&& list, Day T::* member, const std::function<int(int)>& by) {
        for (T& each : list) {
            move(each.*member, by);
        }
    };
    move(campaign.day, onDate);
    move(campaign.lastSession, onDate);
    moveAll(campaign.chronicle.editAll(), &ChronicleEntry::day, onDate);
    moveAll(campaign.digests.editAll(), &Digest::day, onDate);
    moveAll(campaign.bounties.editAll(), &Bounty::deadline, onDate);
    moveAll(campaign.houseFights, &HouseFight::dueOn, onWait);
    moveAll(campaign.family.matches, &Match::feast, onWait);
    moveAll(campaign.family.matches, &Match::nextVisit, onWait);
    moveAll(campaign.family.matches, &Match::plannedBirth, onDate);
    moveAll(campaign.family.people.editAll(), &Person::died, onDate);
    for (Person& person : campaign.family.people.editAll()) {
        person.born = onDate(person.born);
    }
    for (House& house : campaign.houses.editAll()) {
        moveAll(house.ledger.editAll(), &LedgerEntry::day, onDate);
        moveAll(house.history.editAll(), &MonthRecord::day, onDate);
        moveAll(house.rooms.edit(), &Room::readyOn, onWait);
        moveAll(house.matters, &Matter::day, onWait);
        move(house.lastFeast, onWait);
        std::vector<EventMemory> heard = house.memory->records();
        std::ranges::for_each(heard, [&](EventMemory& each) { move(each.hearing.day, onWait); });
        house.memory = Shared(HouseMemory(heard));
    }
}

} // namespace

void moveToDay(Campaign& campaign, int day) {
    const auto shift = [by = day - campaign.day](int each) { return each + by; };
    forEachDay(campaign, shift, shift);
}

void keepDatesFrom(const Calendar& old, Campaign& campaign) {
    const Calendar& fresh = campaign.rules->calendar;
    const int yearBefore = old.daysPerYear();
    const int year = fresh.daysPerYear();
    const auto placeInYear = [&](int day) {
        const Date date = old.dateOf(day);
        return date.month > fresh.monthCount()
                   ? year - 1
                   : fresh.daysBefore(date.month) + std::min(date.day, fresh.daysIn(date.month)) - 1;
    };
    const int today = campaign.day;
    const auto onDate = [&](int day) {
        // A birthday that is still to come must not fall on today, which would add a year.
        const bool isLater = (((day % yearBefore) + yearBefore) % yearBefore) > today % yearBefore;
        return ((old.dateOf(day).year - 1) * year) + std::max(placeInYear(day), isLater ? placeInYear(today) + 1 : 0);
    };
    std::vector<int> ages;
    std::ranges::transform(campaign.family.people, std::back_inserter(ages),
                           [&](const Person& each) { return each.ageOn(today, yearBefore); });
    forEachDay(campaign, onDate, [by = onDate(today) - today](int day) { return day + by; });
    for (std::size_t index = 0; Person & each : campaign.family.people.editAll()) {
        const int nextBirthday = each.dayOfTurning(ages[index++] + 1, year);
        each.died = each.died.transform([&](int day) { return std::max(0, std::min(day, nextBirthday - 1)); });
    }
}

} // namespace heldenhaus
