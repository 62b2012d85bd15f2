#include "core/base/algorithms.h"
#include "core/bundled/bundled.h"
#include "core/files/campaign/town_layers.h"
#include "core/files/world_json.h"

namespace heldenhaus {

namespace {

using Faults = std::vector<WorldFault>;

/// Calls `read` for each, as it would stand in its file, and notes what it throws.
void readEach(const JsonLayers& layers, WorldPart part, const SettingId& setting, Faults& faults,
              const std::function<void(const json::Node&)>& read) {
    const std::string_view key = part == WorldPart::Creature ? "creatures" : "fight";
    const json::Node root;
    const json::Node list{.parent = &root, .key = key};
    for (std::size_t index = 0; index < layers.size(); ++index) {
        const json::Input value = json::parse(layers[index]);
        try {
            read(part == WorldPart::Creature ? json::Node{.value = &value, .parent = &list, .index = index}
                                             : root.member(key, value));
        } catch (const json::Failure& failure) {
            faults.push_back({setting, part, failure.error()});
        }
    }
}

} // namespace

LoadedLibrary libraryWith(const std::vector<SettingSource>& own) {
    if (own.empty()) {
        return {.library = builtInLibrary()};
    }
    std::vector<SettingSource> sources = builtInSettings();
    std::erase_if(sources, [&](const SettingSource& shipped) {
        return std::ranges::any_of(own, [&](const SettingSource& each) { return each.own.id == shipped.own.id; });
    });
    sources.insert(sources.end(), own.begin(), own.end());
    SettingLibrary settings(std::move(sources));

    const WorldRules& usual = builtInLibrary().rulesOf({});
    std::vector<BestiaryEntry> creatures = builtInLibrary().creatures();
    std::map<SettingId, WorldRules> rules;
    for (const SettingSource& shipped : builtInSettings()) {
        rules[shipped.own.id] = builtInLibrary().rulesOf(shipped.own.id);
    }
    Faults faults;
    for (const SettingSource& source : own) {
        const SettingId& id = source.own.id;
        WorldRules& world = rules[id] = usual;
        if (const ReadResult<SharedTownRules> town = townRulesOf(source, settings)) {
            world.town = *town;
        } else {
            faults.push_back({id, WorldPart::Town, town.error()});
        }
        readEach(settings.layersOf(source, &SettingSource::fight), WorldPart::Fight, id, faults,
                 [&](const json::Node& node) {
                     FightRules changed = world.fight;
                     json::readFightRules(node, changed);
                     world.fight = changed;
                 });
        readEach(settings.find(id) ? source.creatures : JsonLayers(), WorldPart::Creature, id, faults,
                 [&](const json::Node& node) {
                     BestiaryEntry entry = json::readBestiaryEntry(node, id, settings);
                     if (findBy(creatures, &BestiaryEntry::id, entry.id) != nullptr) {
                         node.fail(ReadProblem::DuplicateId, entry.id.str());
                     }
                     creatures.push_back(std::move(entry));
                 });
    }
    std::ranges::sort(creatures, {}, &BestiaryEntry::id);
    return {.library = Library(std::move(settings), std::move(creatures), usual, std::move(rules), builtInPlanStock),
            .faults = std::move(faults)};
}

} // namespace heldenhaus
