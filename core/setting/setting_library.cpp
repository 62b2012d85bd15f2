#include "core/setting/setting_library.h"

#include "core/base/algorithms.h"

namespace heldenhaus {

SettingLibrary::SettingLibrary(std::vector<SettingSource> sources) {
    for (SettingSource& added : sources) {
        if (source(added.own.id) == nullptr) {
            m_sources.push_back(std::move(added));
        }
    }
    for (const SettingSource& each : m_sources) {
        if (auto base = baseOf(each)) {
            m_settings.push_back(std::make_shared<const Setting>(extended(*std::move(base), each)));
        }
    }
}

std::shared_ptr<const Setting> SettingLibrary::find(const SettingId& id) const {
    const auto* found = findBy(m_settings, &Setting::id, id);
    return found != nullptr ? *found : nullptr;
}

std::shared_ptr<const Setting> SettingLibrary::findNamed(std::string_view words) const {
    if (auto byId = find(SettingId(slug(words)))) {
        return byId;
    }
    const auto* found = findIf(
        m_settings, [&](const auto& setting) { return isNamedBy({.name = setting->name}, setting->id.str(), words); });
    return found != nullptr ? *found : nullptr;
}

const SettingSource* SettingLibrary::source(const SettingId& id) const {
    return findIf(m_sources, [&](const SettingSource& each) { return each.own.id == id; });
}

std::expected<Setting, SettingFinding> SettingLibrary::baseOf(const SettingSource& source) const {
    std::vector<const SettingSource*> chain{&source};
    while (!chain.back()->extends.empty()) {
        const SettingId& next = chain.back()->extends;
        if (std::ranges::any_of(chain, [&](const SettingSource* link) { return link->own.id == next; })) {
            return std::unexpected(SettingFinding{.fault = SettingFault::ExtendsCycle, .key = next.str()});
        }
        chain.push_back(this->source(next));
        if (chain.back() == nullptr) {
            return std::unexpected(SettingFinding{.fault = SettingFault::UnknownBase, .key = next.str()});
        }
    }
    for (const ConstantField& field : constantFields()) {
        if (!chain.back()->givenConstants.contains(field.key)) {
            return std::unexpected(
                SettingFinding{.fault = SettingFault::MissingConstant, .key = std::string(field.key)});
        }
    }
    Setting base;
    for (; chain.size() > 1; chain.pop_back()) {
        base = extended(std::move(base), *chain.back());
    }
    return base;
}

std::vector<SettingFinding> SettingLibrary::check(const SettingSource& source) const {
    const auto base = baseOf(source);
    return base ? checkSetting(*base, source) : std::vector{base.error()};
}

JsonLayers SettingLibrary::layersOf(const SettingSource& source, JsonLayers SettingSource::* kind) const {
    JsonLayers layers;
    std::size_t depth = 0;
    for (const SettingSource* each = &source; each != nullptr && depth++ <= m_sources.size();
         each = this->source(each->extends)) {
        layers.insert(layers.begin(), (each->*kind).begin(), (each->*kind).end());
    }
    return layers;
}

} // namespace heldenhaus
