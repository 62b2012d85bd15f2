#include "core/formats/town_rules_file.h"

#include "core/campaign/town_rules_check.h"
#include "core/formats/embedded_files.h"
#include "core/formats/town_rules_fields.h"

namespace heldenhaus {
namespace json {
namespace {

void readEvent(const Node& node, TownRules& rules) {
    ObjectReader io(node);
    EventEntry event;
    std::optional<HappeningOdds> odds;
    eventFields(io, event, odds);
    io.rejectRest();
    demand(!event.id.empty(), node, BrokenRule::IdMissing);
    if (rules.events.find(event.id) != nullptr) {
        node.fail(ReadProblem::DuplicateId, event.id.str());
    }
    if (odds) {
        odds->event = event.id;
        rules.household.happenings.push_back(*odds);
    }
    rules.events.put(std::move(event));
}

/// The embedded files whose paths begin with `prefix`, as one object.
TownRules readEmbeddedTownRules(std::string_view prefix) {
    auto result = catchingErrors([&] {
        Input root = Input::object();
        for (const EmbeddedFile& file : embeddedFiles()) {
            if (file.path.starts_with(prefix)) {
                root.merge_patch(parse(file.text));
            }
        }
        return readTownRules(Node{.value = &root});
    });
    if (!result) {
        throw std::logic_error("broken town rules at " + result.error().place + ": " + result.error().found + ' ' +
                               result.error().expected);
    }
    return *std::move(result);
}

Output withoutEntries(TownRules rules) {
    rules.classes = {};
    rules.buildingTypes = {};
    rules.enemies = {};
    rules.events = {};
    rules.household.houseTypes = {};
    rules.household.standings = {};
    rules.household.estate.rooms = {};
    rules.household.estate.events = {};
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

TownRules readTownRules(const Node& node) {
    ObjectReader io(node);
    TownRules rules;
    townRuleFields(io, rules);
    io.takeRequired("events").forEachElement([&](const Node& element) { readEvent(element, rules); });
    io.rejectRest();
    if (auto fault = findInconsistency(rules)) {
        fault->place = Node{.parent = &node, .key = fault->place}.place();
        failWith(*fault);
    }
    return rules;
}

Output writeTownRules(const TownRules& rules) {
    std::map<EventId, std::optional<HappeningOdds>> oddsById;
    for (const HappeningOdds& odds : rules.household.happenings) {
        oddsById[idOf(odds)] = odds;
    }
    Output events = Output::array();
    for (const auto& event : rules.events) {
        ObjectWriter eventIo;
        eventFields(eventIo, *event, oddsById[event->id]);
        events.push_back(std::move(eventIo).result());
    }
    ObjectWriter io;
    townRuleFields(io, rules);
    io.put("events", std::move(events));
    return std::move(io).result();
}

} // namespace json

const TownRules& builtInTownRules() {
    static const TownRules rules = json::readEmbeddedTownRules("town/");
    return rules;
}

const SharedTownRules& townRulesOfVersion1() {
    static const SharedTownRules rules(json::readEmbeddedTownRules("frozen/town-version-1.json"));
    return rules;
}

const ChronicleLines& builtInChronicleLines() {
    static const ChronicleLines lines = [] {
        ChronicleLines all;
        for (const Event event : allOf<Event>()) {
            all[event] = eventOf({.event = event}, builtInTownRules()).lines;
        }
        return all;
    }();
    return lines;
}

std::vector<TownValueChange> valueChanges(const TownRules& before, const TownRules& after) {
    std::vector<TownValueChange> changes;
    json::compareValues({}, json::withoutEntries(before), json::withoutEntries(after), changes);
    return changes;
}

} // namespace heldenhaus
