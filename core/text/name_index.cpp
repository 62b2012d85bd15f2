#include "core/text/name_index.h"

namespace heldenhaus {

NameIndex::NameIndex(const Setting& setting) : m_setting(&setting) {
    forEachEntryType([&]<class E>() {
        for (const auto& entry : setting.of<E>()) {
            add(E::kind, entry->name.en, entry->id.str());
            add(E::kind, entry->name.de, entry->id.str());
        }
        for (const auto& entry : setting.of<E>()) {
            add(E::kind, entry->id.str(), entry->id.str());
            for (const std::string& alias : entry->aliases) {
                add(E::kind, alias, entry->id.str());
            }
        }
    });
}

void NameIndex::add(EntryKind kind, std::string_view name, const std::string& id) {
    const std::string key = nameKey(name);
    if (key.empty()) {
        return;
    }
    m_ids[kind].emplace(key, id);
    if (kind == EntryKind::Edge && namesArcaneBackground(name)) {
        for (const char* prefix : {"ah", "ab", "arkanerhintergrund", "arcanebackground"}) {
            m_ids[kind].emplace(prefix + nameKey(splitBracket(name).inside), id);
        }
    }
}

const Attribute* NameIndex::attributeLike(std::string_view name) const {
    constexpr std::size_t letters = 3;
    const std::string key = nameKey(name);
    if (const auto* exact = find<Attribute>(name); exact != nullptr || key.size() < letters - 1) {
        return exact;
    }
    for (const auto& attribute : m_setting->attributes) {
        for (const Language language : allOf<Language>()) {
            if (nameKey(attribute->name.in(language)).starts_with(key.substr(0, letters))) {
                return attribute.get();
            }
        }
    }
    return nullptr;
}

TraitId NameIndex::trait(std::string_view name) const {
    if (const auto* attribute = find<Attribute>(name)) {
        return attribute->id;
    }
    const auto* skill = find<Skill>(name);
    return skill != nullptr ? skill->id : TraitId();
}

bool namesArcaneBackground(std::string_view name) {
    return isAnyOf(name.substr(0, name.find_first_of("(:")), {"ah", "ab", "arkanerhintergrund", "arcanebackground"});
}

} // namespace heldenhaus
