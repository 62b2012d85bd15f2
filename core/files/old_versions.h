#pragma once

#include "core/json/text.h"

#include <algorithm>

namespace heldenhaus::json {

/// A file keeps any key that its version does not know. One that now has a meaning stays under another name.
inline void renameOwnKeys(Input& object, std::initializer_list<std::string> keys) {
    for (const std::string& key : keys) {
        if (object.is_object() && object.contains(key)) {
            object["own_" + key] = std::move(object[key]);
            object.erase(key);
        }
    }
}

/// Calls `visit` for each element of the list under `key`, if there is one.
void forEachIn(Input& object, std::string_view key, const auto& visit) {
    if (const auto list = object.find(key); list != object.end() && list->is_array()) {
        std::for_each(list->begin(), list->end(), visit);
    }
}

inline void renameInEach(Input& object, std::string_view list, std::initializer_list<std::string> keys) {
    forEachIn(object, list, [&](Input& each) { renameOwnKeys(each, keys); });
}

// Each brings a file of that version up to the next.
void migrateArchetypeOfVersion2(Input& archetype);
void migrateCampaignOfVersion1(Input& campaign);
void migrateCampaignOfVersion2(Input& campaign);
void migrateSettingOfVersion1(Input& setting);
void migrateSettingOfVersion2(Input& setting);

} // namespace heldenhaus::json
