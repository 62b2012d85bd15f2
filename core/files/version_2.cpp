#include "core/files/old_versions.h"

namespace heldenhaus::json {

void migrateCampaignOfVersion2(Input& campaign) {
    renameOwnKeys(campaign, {"characters", "portraits"});
    forEachIn(campaign, "houses", [](Input& house) { renameInEach(house, "matters", {"private"}); });
    forEachIn(campaign, "chronicle", [](Input& entry) {
        renameOwnKeys(entry, {"room", "rewritten", "public"});
        if (!entry.is_object()) {
            return;
        }
        // The rules wrote their texts in both languages.
        const Input event = entry.value("event", Input());
        if (entry.value("text", Input()).is_string() && event != "own") {
            entry["rewritten"] = true;
        }
        // Nothing tells any more which of these gave away a secret or a hidden room.
        if ((entry.contains("text") && event != "own") || event == "room_ready") {
            entry["public"] = false;
        }
    });
}

void migrateSettingOfVersion2(Input& setting) { renameOwnKeys(setting, {"fight", "creatures"}); }

} // namespace heldenhaus::json
