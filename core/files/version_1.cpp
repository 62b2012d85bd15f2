#include "core/files/old_versions.h"

namespace heldenhaus::json {

void migrateCampaignOfVersion1(Input& campaign) {
    renameOwnKeys(campaign, {"rules", "encounters", "fight", "fight_lineup", "economy", "treasury", "dies_of_age",
                             "stops_at_events", "language", "currency", "last_session", "digests"});
    renameInEach(campaign, "bounties", {"text", "deadline", "creature", "count", "for_players"});
    renameInEach(campaign, "people", {"dowry"});
    renameInEach(campaign, "chronicle",
                 {"text", "pinned", "money", "reputation", "order", "loyalty", "quality", "condition", "satisfaction",
                  "servants", "servant_loyalty"});
    renameInEach(campaign, "houses",
                 {"steward",
                  "personal",
                  "kitchen",
                  "stable",
                  "nursery",
                  "guards",
                  "debt",
                  "last_feast",
                  "owner_person",
                  "heir",
                  "owner_satisfaction",
                  "young_children",
                  "notes",
                  "arms",
                  "rooms",
                  "matters",
                  "memory",
                  "aftermath_order",
                  "aftermath_loyalty",
                  "reputation_saved"});
    forEachIn(campaign, "houses", [&](Input& house) {
        renameInEach(house, "notables", {"id", "duty", "post", "loyalty"});
        renameInEach(house, "secrets", {"gravity", "affair", "known_by"});
        renameInEach(house, "ledger", {"about"});
    });
}

void migrateSettingOfVersion1(Input& setting) { renameOwnKeys(setting, {"town"}); }

} // namespace heldenhaus::json
