#include "core/campaign/rule_adoption.h"

#include "core/campaign/general_steps.h"
#include "core/campaign/house/courtship.h"
#include "core/campaign/house/reasons.h"
#include "core/campaign/state/dates.h"
#include "core/campaign/state/edit.h"
#include "core/campaign/town/errand_check.h"
#include "core/campaign/town_rules_check.h"

#include <cmath>
#include <set>

namespace heldenhaus {
namespace {

template <class E> void keepEntry(Catalogue<E>& target, const Catalogue<E>& source, const typename E::Key& id) {
    if (auto entry = source.share(id.str()); entry && target.find(id) == nullptr) {
        target.put(std::move(entry));
    }
}

void keepEnemy(TownRules& rules, const TownRules& old, const EnemyId& id) {
    if (const Enemy* enemy = old.enemies.find(id); enemy != nullptr && rules.enemies.find(id) == nullptr) {
        Enemy retired = *enemy;
        retired.isRetired = true;
        rules.enemies.put(std::move(retired));
    }
}

/// With the sequels that they lead to.
void keepOwnEvents(Catalogue<HouseEvent>& events, const Catalogue<HouseEvent>& old, std::vector<EventId> wanted) {
    const std::vector<EventId> own = wanted;
    std::set<EventId> seen;
    for (std::size_t index = 0; index < wanted.size(); ++index) {
        const auto event = old.share(wanted[index].str());
        if (event && seen.insert(event->id).second && (contains(own, event->id) || events.find(event->id) == nullptr)) {
            events.put(event);
            for (const EventChoice& choice : event->choices) {
                wanted.insert(wanted.end(), {choice.success.next, choice.failure.next});
            }
        }
    }
}

/// What the offered rules have comes first, and what is kept follows in its old order. Adopting twice then changes
/// nothing.
template <class E> void putInOldOrder(Catalogue<E>& entries, const Catalogue<E>& old, const Catalogue<E>& offered) {
    Catalogue<E> ordered = offered;
    for (const auto& entry : old) {
        keepEntry(ordered, entries, entry->id);
    }
    entries = std::move(ordered);
}

void bringWithinRules(Adventurer& adventurer, const TownRules& rules) {
    adventurer.level = std::min(adventurer.level, rules.topLevel);
    // XP that now buys a level does so.
    gainXp(adventurer, 0, rules);
    for (Loadout* loadout : {&adventurer.loadout, &adventurer.alternative}) {
        loadout->stars = std::min(loadout->stars, rules.combat.mostStars);
        loadout->items.resize(std::min(loadout->items.size(), static_cast<std::size_t>(rules.combat.mostItems)));
    }
}

template <class E> Text nameOfEntry(const E& entry) { return entry.name; }
Text nameOfEntry(const Phrasing& entry) { return sameInBoth(entry.id.str()); }

std::optional<HouseEvent> smallEventOf(const EventId& id, const TownRules& rules) {
    const HouseEvent* event = rules.household.smallEvents.find(id);
    return event != nullptr ? std::optional(*event) : std::nullopt;
}

template <class E> bool isAlike(const E& old, const E& fresh, const TownRules& before, const TownRules& after) {
    if constexpr (std::is_same_v<E, Phrasing>) {
        return old == fresh && smallEventOf(old.id, before) == smallEventOf(old.id, after);
    } else {
        return old == fresh;
    }
}

} // namespace

TownRules rulesAfterAdopting(const Campaign& campaign, const TownRules& offered) {
    const TownRules& old = *campaign.rules;
    TownRules rules = offered;
    if (campaign.own.hasCalendar) {
        rules.calendar = old.calendar;
    }
    keepOwnEvents(rules.household.events, old.household.events, campaign.own.events);
    for (const auto* list : {&campaign.adventurers, &campaign.fallen}) {
        for (const Adventurer& each : *list) {
            keepEntry(rules.classes, old.classes, each.vocation);
            keepEnemy(rules, old, each.errand.enemy);
        }
    }
    for (const ChronicleEntry& entry : campaign.chronicle) {
        keepEntry(rules.classes, old.classes, entry.vocation);
        keepEntry(rules.phrasings, old.phrasings, entry.phrasing);
        keepEnemy(rules, old, entry.enemy);
    }
    for (const Bounty& bounty : campaign.bounties) {
        keepEnemy(rules, old, bounty.enemy);
    }
    for (const Building& building : campaign.buildings) {
        keepEntry(rules.buildingTypes, old.buildingTypes, building.type);
    }
    for (const auto& each : rules.classes) {
        keepEntry(rules.buildingTypes, old.buildingTypes, each->building);
    }
    for (const House& house : campaign.houses) {
        keepEntry(rules.household.houseTypes, old.household.houseTypes, house.type);
        keepEntry(rules.household.standings, old.household.standings, house.standing);
        for (const Room& room : *house.rooms) {
            keepEntry(rules.household.rooms, old.household.rooms, room.type);
        }
    }
    putInOldOrder(rules.household.rooms, old.household.rooms, offered.household.rooms);
    putInOldOrder(rules.classes, old.classes, offered.classes);
    putInOldOrder(rules.buildingTypes, old.buildingTypes, offered.buildingTypes);
    putInOldOrder(rules.enemies, old.enemies, offered.enemies);
    putInOldOrder(rules.phrasings, old.phrasings, offered.phrasings);
    putInOldOrder(rules.household.houseTypes, old.household.houseTypes, offered.household.houseTypes);
    putInOldOrder(rules.household.standings, old.household.standings, offered.household.standings);
    return rules;
}

bool differsFrom(const Campaign& campaign, const TownRules& offered) {
    return &*campaign.rules != &offered && *campaign.rules != offered &&
           *campaign.rules != rulesAfterAdopting(campaign, offered);
}

std::optional<CampaignObjection> adoptRules(Campaign& campaign, const TownRules& offered) {
    const SharedTownRules old = std::exchange(campaign.rules, SharedTownRules(rulesAfterAdopting(campaign, offered)));
    const TownRules& rules = *campaign.rules;
    // Its own events can close a loop with the new ones.
    if (const auto fault = campaign.own.events.empty() ? std::nullopt : findInconsistency(rules)) {
        return CampaignObjection{.reason = CampaignReason::RulesBroken, .fault = fault};
    }
    if (auto objection = checkRange("year", old->calendar.dateOf(campaign.day).year, 1,
                                    std::floor(1.0 * Campaign::lastDay / rules.calendar.daysPerYear()))) {
        return objection;
    }
    if (old->calendar != rules.calendar) {
        keepDatesFrom(old->calendar, campaign);
    }
    for (auto* list : {&campaign.adventurers, &campaign.fallen}) {
        for (Adventurer& each : list->editAll()) {
            bringWithinRules(each, rules);
        }
    }
    for (House& house : campaign.houses.editAll()) {
        std::erase_if(house.matters,
                      [&](const Matter& matter) { return rules.household.events.find(matter.event) == nullptr; });
    }
    ErrandCheck errands(campaign, rules);
    for (Adventurer& each : campaign.adventurers.editAll()) {
        if (errands.faultIn(each)) {
            each.errand = {};
            each.post = {};
        }
    }
    return objectionToFamily(campaign);
}

CampaignVerdict perform(CampaignEdit& edit, const AdoptTownRules& step) {
    const SharedTownRules offered = step.rules.value_or(edit.library->rulesOf(edit.campaign.setting).town);
    if (!differsFrom(edit.campaign, *offered)) {
        return std::nullopt;
    }
    if (auto objection = adoptRules(edit.campaign, *offered)) {
        return objection;
    }
    return edit.ask({.reason = CampaignReason::RulesWouldChange, .offered = offered});
}

std::vector<TownEntryChange> entryChanges(const Campaign& campaign, const TownRules& offered) {
    const TownRules& before = *campaign.rules;
    const TownRules after = rulesAfterAdopting(campaign, offered);
    std::vector<TownEntryChange> changes;
    const auto compare = [&](TownEntryKind kind, const auto& entriesIn) {
        for (const auto& old : entriesIn(before)) {
            const auto* fresh = entriesIn(after).find(old->id);
            if (fresh == nullptr) {
                changes.push_back({kind, TownEntryFate::Removed, nameOfEntry(*old)});
            } else if (entriesIn(offered).find(old->id) == nullptr) {
                changes.push_back({kind, TownEntryFate::KeptInUse, nameOfEntry(*old)});
            } else if (!isAlike(*old, *fresh, before, after)) {
                changes.push_back({kind, TownEntryFate::Changed, nameOfEntry(*old)});
            }
        }
        for (const auto& fresh : entriesIn(after)) {
            if (entriesIn(before).find(fresh->id) == nullptr) {
                changes.push_back({kind, TownEntryFate::Added, nameOfEntry(*fresh)});
            }
        }
    };
    compare(TownEntryKind::Class, std::mem_fn(&TownRules::classes));
    compare(TownEntryKind::BuildingType, std::mem_fn(&TownRules::buildingTypes));
    compare(TownEntryKind::Enemy, std::mem_fn(&TownRules::enemies));
    compare(TownEntryKind::HouseType, [](const TownRules& rules) -> const auto& { return rules.household.houseTypes; });
    compare(TownEntryKind::Standing, [](const TownRules& rules) -> const auto& { return rules.household.standings; });
    compare(TownEntryKind::Event, std::mem_fn(&TownRules::phrasings));
    compare(TownEntryKind::Room, [](const TownRules& rules) -> const auto& { return rules.household.rooms; });
    compare(TownEntryKind::HouseEvent, [](const TownRules& rules) -> const auto& { return rules.household.events; });
    return changes;
}

} // namespace heldenhaus
