#include "core/files/campaign/town_layers.h"

#include "core/base/algorithms.h"
#include "core/bundled/bundled.h"
#include "core/files/campaign/town_rules_json.h"

namespace heldenhaus {

namespace {

using json::Input;

bool holdsEntries(const Input& list) {
    return list.is_array() && !list.empty() &&
           std::ranges::all_of(list, [](const Input& each) { return each.is_object() && each.contains("id"); });
}

auto entryLike(auto& list, const Input& entry) {
    return std::find_if(list.begin(), list.end(), [&](const Input& each) { return each.at("id") == entry.at("id"); });
}

void layOver(Input& base, const Input& layer) {
    if (base.is_object() && layer.is_object()) {
        for (const auto& [key, value] : layer.get_ref<const Input::object_t&>()) {
            layOver(base[key], value);
        }
    } else if (holdsEntries(base) && holdsEntries(layer)) {
        for (const Input& entry : layer) {
            const auto old = entryLike(base, entry);
            if (entry.value("removed", Input(false)) != true) {
                (old != base.end() ? *old : base.emplace_back()) = entry;
            } else if (old != base.end()) {
                base.erase(old);
            }
        }
    } else {
        base = layer;
    }
}

Input differenceOf(const Input& base, const Input& edited) {
    Input layer;
    if (base.is_object() && edited.is_object()) {
        Input both = base;
        both.update(edited);
        for (const auto& [key, any] : both.get_ref<const Input::object_t&>()) {
            if (const Input old = base.value(key, Input()), fresh = edited.value(key, Input()); old != fresh) {
                layer[key] = differenceOf(old, fresh);
            }
        }
    } else if (holdsEntries(base) && holdsEntries(edited)) {
        layer = Input::array();
        for (const Input& entry : base) {
            if (entryLike(edited, entry) == edited.end()) {
                layer.push_back({{"id", entry.at("id")}, {"removed", true}});
            }
        }
        for (const Input& entry : edited) {
            if (!contains(base, entry)) {
                layer.push_back(entry);
            }
        }
        // Only the order differs.
        layer = layer.empty() ? edited : layer;
    } else {
        layer = edited;
    }
    return layer;
}

Input asJson(const TownRules& rules) { return json::parse(json::writeTownRules(rules).dump()); }

} // namespace

ReadResult<SharedTownRules> townRulesOf(const SettingSource& source, const SettingLibrary& library) {
    const std::vector<std::string> layers = library.layersOf(source, &SettingSource::town);
    if (layers.empty()) {
        return SharedTownRules(builtInTownRules());
    }
    return json::catchingErrors([&] {
        Input merged = asJson(builtInTownRules());
        for (const std::string& layer : layers) {
            layOver(merged, json::parse(layer));
        }
        const json::Node root{.value = &merged};
        return SharedTownRules(json::readTownRules(root.member("town", merged), &builtInTownRules()));
    });
}

std::vector<std::string> townLayersBetween(const TownRules& base, const TownRules& edited) {
    const Input layer = differenceOf(asJson(base), asJson(edited));
    return layer.is_null() ? std::vector<std::string>() : std::vector{layer.dump()};
}

} // namespace heldenhaus
