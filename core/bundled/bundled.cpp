#include "core/bundled/bundled.h"

#include "core/bundled/embedded_files.h"
#include "core/bundled/plan_stock_fields.h"
#include "core/files/campaign/town_rules_json.h"
#include "core/files/setting_file.h"
#include "core/files/world_json.h"

#include <future>
#include <stdexcept>

namespace heldenhaus {

namespace {

/// Calls `read` with the root of each embedded file whose path begins so. A fault in one is the program's.
void readEmbedded(std::string_view prefix, const std::function<void(const EmbeddedFile&, const json::Node&)>& read) {
    for (const EmbeddedFile& file : embeddedFiles()) {
        try {
            if (file.path.starts_with(prefix)) {
                const json::Input root = json::parse(file.text);
                read(file, {.value = &root});
            }
        } catch (const json::Failure& failure) {
            const ReadError& error = failure.error();
            throw std::logic_error(std::string(file.path) + " at " + error.place + ": " + error.found + ' ' +
                                   error.expected);
        }
    }
}

TownRules embeddedTownRules(std::string_view prefix, const TownRules* usual) {
    json::Input all;
    readEmbedded(prefix, [&](const EmbeddedFile& /*file*/, const json::Node& root) { all.merge_patch(*root.value); });
    return json::readTownRules({.value = &all}, usual);
}

const SharedTownRules& usualTownRules() {
    static const SharedTownRules rules(embeddedTownRules("town/", nullptr));
    return rules;
}

/// A folder's `setting.json`, with the entries of the folder's other files.
SettingSource embeddedSetting(const EmbeddedFile& main) {
    SettingSource source = readSetting(main.text).value();
    readEmbedded(main.path.substr(0, main.path.find('/') + 1), [&](const EmbeddedFile& file, const json::Node& root) {
        if (file.path != main.path) {
            json::readCatalogues(root, source.own);
        }
    });
    return source;
}

/// Rooms and houses of the household have their names and sizes from its rules.
PlanStock embeddedPlanStock(const HouseholdRules& household) {
    PlanStock stock;
    readEmbedded("plans/symbols", [&](const EmbeddedFile& /*file*/, const json::Node& root) {
        json::ObjectReader(root).required("symbols", stock.symbols);
    });
    std::map<std::string, std::vector<Text>> lines;
    readEmbedded("plans/texts", [&](const EmbeddedFile& /*file*/, const json::Node& root) {
        json::ObjectReader(root).forEachMember(
            "texts", [&](const std::string& id, const json::Node& list) { json::read(list, lines[id]); });
    });
    readEmbedded("plans/spaces", [&](const EmbeddedFile& /*file*/, const json::Node& root) {
        json::ObjectReader(root).forEachElement("spaces", [&](const json::Node& each) {
            const auto id = each.value->at("id").get<std::string>();
            const auto room = household.rooms.share(id);
            SpaceType type =
                room ? SpaceType{.name = room->name, .size = room->size, .isHidden = room->isHidden} : SpaceType();
            json::read(each, type);
            type.lines = std::move(lines[id]);
            stock.types.put(std::move(type));
        });
    });
    readEmbedded("plans/blueprints", [&](const EmbeddedFile& /*file*/, const json::Node& root) {
        json::ObjectReader(root).forEachElement("blueprints", [&](const json::Node& each) {
            Blueprint blueprint;
            if (const auto house = household.houseTypes.share(each.value->at("id").get<std::string>())) {
                blueprint = {.name = house->name, .storeys = house->floors};
                for (const RoomTypeId& room : house->plan) {
                    blueprint.rooms.emplace_back(room.str());
                }
            }
            json::read(each, blueprint);
            stock.blueprints.put(std::move(blueprint));
        });
    });
    return stock;
}

} // namespace

const PlanStock& builtInPlanStock() {
    static const PlanStock stock = embeddedPlanStock(builtInTownRules().household);
    return stock;
}

const std::vector<SettingSource>& builtInSettings() {
    static const std::vector<SettingSource> sources = [] {
        std::vector<SettingSource> read;
        for (const EmbeddedFile& file : embeddedFiles()) {
            if (file.path.ends_with("/setting.json")) {
                read.push_back(embeddedSetting(file));
            }
        }
        // Bases come before what extends them.
        std::ranges::sort(read, {}, [](const SettingSource& source) {
            return std::tuple(!source.extends.empty(), source.extends != SettingId("core"), source.own.id);
        });
        return read;
    }();
    return sources;
}

SettingId defaultSettingId() { return SettingId("heldenhaus"); }

const TownRules& builtInTownRules() { return *usualTownRules(); }

const SharedTownRules& townRulesOfVersion1() {
    static const SharedTownRules rules(embeddedTownRules("frozen/town-version-1.json", &builtInTownRules()));
    return rules;
}

const Library& builtInLibrary() {
    static const Library library = [] {
        // The start of the program waits for this, so the town's rules are read meanwhile.
        std::future<SharedTownRules> town = std::async(std::launch::async, [] { return usualTownRules(); });
        SettingLibrary settings(builtInSettings());
        std::vector<BestiaryEntry> creatures;
        readEmbedded("bestiary/", [&](const EmbeddedFile& /*file*/, const json::Node& root) {
            json::ObjectReader(root).takeRequired("creatures").forEachElement([&](const json::Node& each) {
                creatures.push_back(json::readBestiaryEntry(each, builtInSettings().front().own.id, settings));
            });
        });
        std::ranges::sort(creatures, {}, &BestiaryEntry::id);
        WorldRules usual{.town = town.get()};
        readEmbedded("fight/", [&](const EmbeddedFile& /*file*/, const json::Node& root) {
            json::readFightRules(root, usual.fight);
        });
        std::map<SettingId, WorldRules> own;
        for (const SettingSource& source : builtInSettings()) {
            for (const std::string& layer : settings.layersOf(source, &SettingSource::fight)) {
                const json::Input value = json::parse(layer);
                json::readFightRules({.value = &value}, own.try_emplace(source.own.id, usual).first->second.fight);
            }
        }
        return Library(std::move(settings), std::move(creatures), std::move(usual), std::move(own), builtInPlanStock);
    }();
    return library;
}

const std::vector<Ability>& abilitiesOfBuiltInCreatures() {
    static const std::vector<Ability> abilities = [] {
        std::vector<Ability> own;
        for (const BestiaryEntry& creature : builtInLibrary().creatures()) {
            std::ranges::copy_if(creature.abilities, std::back_inserter(own),
                                 [](const Ability& each) { return each.pick.ability.empty(); });
        }
        return own;
    }();
    return abilities;
}

} // namespace heldenhaus
