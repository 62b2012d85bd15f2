#include "core/files/campaign/town_rules_file.h"

#include "core/campaign/town_rules_check.h"
#include "core/files/campaign/town_rules_fields.h"
#include "core/files/campaign/town_rules_json.h"

namespace heldenhaus {
namespace json {
namespace {

void phrasingFields(auto& io, Is<Phrasing> auto& phrasing) {
    io.required("id", phrasing.id);
    io.optional("topic", phrasing.topic, Topic::Household);
    io.optional("milestone", phrasing.isMilestone);
    atMost(io, "lines", Phrasing::mostLines);
    filled(io, "lines", phrasing.lines);
}

/// A file spells a small event as the `odds` of its phrasing.
void oddsFields(auto& io, Is<HouseEvent> auto& event) {
    io.required("kind", event.kind);
    within(io, "weight", event.weight, {0, 1000});
    io.optional("when_low", event.whenLow);
    io.optional("when_high", event.whenHigh);
    io.optional("consequence", event.choices.front().success);
}

HouseEvent readSmallEvent(const Node& node, const EventId& id) {
    ObjectReader io(node);
    HouseEvent event{.id = id, .choices = {EventChoice()}};
    bool needsServants = false;
    oddsFields(io, event);
    io.optional("needs_servants", needsServants);
    io.rejectRest();
    if (needsServants) {
        event.needs.push_back(Need::Servant);
    }
    if (event.kind == Happening::SecretOut) {
        event.needs.push_back(Need::Secret);
    }
    return event;
}

void readPhrasing(const Node& node, TownRules& rules) {
    ObjectReader io(node);
    Phrasing phrasing;
    phrasingFields(io, phrasing);
    if (const auto odds = io.take("odds")) {
        rules.household.smallEvents.put(readSmallEvent(*odds, phrasing.id));
    }
    io.rejectRest();
    demand(!phrasing.id.empty(), node, BrokenRule::IdMissing);
    if (rules.phrasings.find(phrasing.id) != nullptr) {
        node.fail(ReadProblem::DuplicateId, phrasing.id.str());
    }
    rules.phrasings.put(std::move(phrasing));
}

void completePhrasings(Catalogue<Phrasing>& phrasings, const Catalogue<Phrasing>& usual) {
    for (const auto& known : usual) {
        const Phrasing* own = phrasings.find(known->id);
        if (own == nullptr) {
            phrasings.put(known);
        } else if (known->isMilestone && !own->isMilestone) {
            phrasings.put(Phrasing{own->id, own->topic, own->lines, true});
        }
    }
}

Output withoutEntries(TownRules rules) {
    rules.classes = {};
    rules.buildingTypes = {};
    rules.enemies = {};
    rules.phrasings = {};
    rules.household.houseTypes = {};
    rules.household.standings = {};
    rules.household.rooms = {};
    rules.household.events = {};
    return writeTownRules(rules);
}

void compareValues(const std::string& prefix, const Output& before, const Output& after,
                   std::vector<TownValueChange>& changes) {
    Output both = before;
    both.update(after);
    for (const auto& [key, any] : both.get_ref<const Output::object_t&>()) {
        const Output old = before.value(key, Output());
        const Output fresh = after.value(key, Output());
        if (old.is_object() && fresh.is_object()) {
            compareValues(prefix + key + '.', old, fresh, changes);
        } else if (old != fresh && old.is_number() && fresh.is_number()) {
            changes.push_back({.key = prefix + key, .before = old.get<double>(), .after = fresh.get<double>()});
        } else if (old != fresh) {
            changes.push_back({.key = prefix + key});
        }
    }
}

} // namespace

TownRules readTownRules(const Node& node, const TownRules* usual) {
    ObjectReader io(node);
    TownRules rules;
    townRuleFields(io, rules);
    if (const auto estate = io.take("estate")) {
        ObjectReader inner(*estate);
        estateFields(inner, rules.household);
        inner.rejectRest();
    }
    io.takeRequired("events").forEachElement([&](const Node& element) { readPhrasing(element, rules); });
    io.rejectRest();
    if (usual != nullptr) {
        completePhrasings(rules.phrasings, usual->phrasings);
    }
    if (auto fault = findInconsistency(rules)) {
        fault->place = Node{.parent = &node, .key = fault->place}.place();
        failWith(*fault);
    }
    return rules;
}

Output writeTownRules(const TownRules& rules) {
    Output phrasings = Output::array();
    for (const auto& phrasing : rules.phrasings) {
        ObjectWriter inner;
        phrasingFields(inner, *phrasing);
        if (const HouseEvent* event = rules.household.smallEvents.find(phrasing->id)) {
            ObjectWriter odds;
            oddsFields(odds, *event);
            odds.optional("needs_servants", contains(event->needs, Need::Servant));
            inner.put("odds", std::move(odds).result());
        }
        phrasings.push_back(std::move(inner).result());
    }
    ObjectWriter estate;
    estateFields(estate, rules.household);
    ObjectWriter io;
    townRuleFields(io, rules);
    io.put("estate", std::move(estate).result());
    io.put("events", std::move(phrasings));
    return std::move(io).result();
}

} // namespace json

std::vector<TownValueChange> valueChanges(const TownRules& before, const TownRules& after) {
    std::vector<TownValueChange> changes;
    json::compareValues({}, json::withoutEntries(before), json::withoutEntries(after), changes);
    return changes;
}

} // namespace heldenhaus
