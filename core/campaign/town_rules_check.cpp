#include "core/campaign/town_rules_check.h"

#include "core/campaign/state/rule_check.h"
#include "core/campaign/town/steps.h"

#include <map>

namespace heldenhaus {
namespace {

double xpToTop(const TownRules& rules) {
    double sum = 0;
    double price = rules.firstLevelXp;
    for (int level = 1; level < rules.topLevel; ++level) {
        sum += price;
        price *= rules.levelXpGrowth;
    }
    return sum;
}

bool staysInRange(const AdventurerClass& entry) {
    EnumArray<Rating, double> sums;
    EnumArray<Rating, double> factors;
    sums.values.fill(highestAptitude);
    factors.values.fill(1);
    for (const ClassAbility& ability : entry.abilities) {
        for (const RatingChange& change : ability.changes) {
            sums[change.rating] += change.add;
            factors[change.rating] *= std::max(1.0, change.times);
        }
    }
    return std::ranges::all_of(allOf<Rating>(),
                               [&](Rating rating) { return sums[rating] * factors[rating] <= highestRating; });
}

std::vector<EventId> followersOf(const HouseEvent& event) {
    std::vector<EventId> followers;
    for (const EventChoice& choice : event.choices) {
        followers.insert(followers.end(), {choice.success.next, choice.failure.next});
    }
    std::erase(followers, EventId());
    return followers;
}

/// Takes away the events that nothing leads to, again and again. What stays is a loop, or follows one.
CampaignFault faultInChains(const Catalogue<HouseEvent>& events) {
    std::map<EventId, int> leadingTo;
    for (const auto& event : events) {
        for (const EventId& next : followersOf(*event)) {
            ++leadingTo[next];
        }
    }
    std::vector<const HouseEvent*> free;
    for (const auto& event : events) {
        if (!leadingTo.contains(event->id)) {
            free.push_back(event.get());
        }
    }
    while (!free.empty()) {
        const std::vector<EventId> followers = followersOf(*free.back());
        free.pop_back();
        for (const EventId& next : followers) {
            if (--leadingTo[next] == 0) {
                leadingTo.erase(next);
                free.push_back(events.find(next));
            }
        }
    }
    std::string ids;
    for (const auto& [id, count] : leadingTo) {
        ids += (ids.empty() ? "" : ", ") + id.str();
    }
    return firstFailed({{"estate.events", ids.empty(), BrokenRule::EventChainLoops, ids}});
}

CampaignFault faultInEvents(const HouseholdRules& household) {
    using enum BrokenRule;

    const auto isKnown = [&](const EventId& id) { return id.empty() || household.events.find(id) != nullptr; };
    for (const auto& event : household.smallEvents) {
        if (const EventId& next = event->choices.front().success.next; !isKnown(next)) {
            return firstFailed({{"events", false, UnknownEvent, next.str()}});
        }
    }
    for (const auto& event : household.events) {
        const std::vector<EventId> followers = followersOf(*event);
        const auto unknown = std::ranges::find_if_not(followers, isKnown);
        const std::string place = "estate.events[" + event->id.str() + "]";
        if (CampaignFault fault =
                firstFailed({{place, !event->choices.empty(), EmptyList},
                             {place, event->choices.empty() || event->choices.back().cost == Money{}, DefaultCosts},
                             {place, unknown == followers.end(), UnknownEvent,
                              unknown == followers.end() ? std::string_view() : unknown->str()}})) {
            return fault;
        }
    }
    return faultInChains(household.events);
}

CampaignFault faultInClasses(const TownRules& rules) {
    using enum BrokenRule;
    for (const auto& entry : rules.classes) {
        if (CampaignFault fault = firstFailed({
                {"building", rules.buildingTypes.find(entry->building) != nullptr, UnknownBuildingType,
                 entry->building.str()},
                {"stats.hp", entry->aptitudes[Aptitude::Hp].least >= 1, AptitudeOutOfRange, highestAptitude},
                {"abilities", staysInRange(*entry), RatingTooHigh, highestRating},
            })) {
            fault->place = "classes[" + entry->id.str() + "]." + fault->place;
            return fault;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Inconsistency> findInconsistency(const TownRules& rules) {
    using enum BrokenRule;
    const std::vector<ScoreBand>& bands = rules.household.bands;
    const bool bandsRise = !bands.empty() && bands.front().from == 0 &&
                           std::ranges::adjacent_find(bands, std::greater_equal(), &ScoreBand::from) == bands.end();
    const auto fitsBands = [&](const std::vector<Text>& sayings) { return sayings.size() == bands.size(); };
    const auto isBlank = [](const std::string& name) { return trimmed(name).empty(); };
    return firstFailed({
                           {"days_per_month", rules.calendar.daysPerYear() >= Calendar::shortestYear, YearTooShort,
                            Calendar::shortestYear},
                           {"days_per_month", rules.calendar.daysPerYear() <= Calendar::longestYear, YearTooLong,
                            Calendar::longestYear},
                           {"level_xp_growth", xpToTop(rules) <= mostXpAtOnce, LevelsTooDear, mostXpAtOnce},
                           {"household.bands", bandsRise, BandsOutOfOrder},
                           {"sayings", std::ranges::all_of(rules.household.sayings.values, fitsBands),
                            SayingForEachBand, static_cast<int>(bands.size())},
                           {"enemies", findBy(rules.enemies, &Enemy::isRetired, false) != nullptr, AllEnemiesRetired},
                           {"given_names", std::ranges::none_of(rules.givenNames, isBlank), EmptyText},
                       })
        .or_else([&] { return faultInClasses(rules); })
        .or_else([&] { return faultInEvents(rules.household); });
}

} // namespace heldenhaus
