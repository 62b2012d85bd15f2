#include "core/library/library.h"

#include "core/base/algorithms.h"

namespace heldenhaus {

const WorldRules& Library::rulesOf(const SettingId& setting) const {
    const auto own = m_own.find(setting);
    return own != m_own.end() ? own->second : m_usual;
}

const BestiaryEntry* Library::findCreature(std::string_view words) const {
    const BestiaryEntry* byId = findBy(m_creatures, &BestiaryEntry::id, CreatureId(std::string(words)));
    return byId != nullptr ? byId : findIf(m_creatures, [&](const BestiaryEntry& entry) {
        return isNamedBy(entry, entry.id.str(), words);
    });
}

} // namespace heldenhaus
