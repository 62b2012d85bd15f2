#pragma once

#include "core/campaign/state/campaign.h"
#include "core/campaign/state/objection.h"

namespace heldenhaus {

/// `offered`, and the entries that it lacks but the campaign still uses.
TownRules rulesAfterAdopting(const Campaign& campaign, const TownRules& offered);
/// Whether adopting would change the campaign's rules.
bool differsFrom(const Campaign& campaign, const TownRules& offered);

/// Replaces the rules, and brings dates, levels, HP, loadouts and errands within them. After an objection, the campaign
/// must be thrown away.
[[nodiscard]] std::optional<CampaignObjection> adoptRules(Campaign& campaign, const TownRules& offered);

KEYED_ENUM(TownEntryKind, (Class, "class"), (BuildingType, "building_type"), (Enemy, "enemy"),
           (HouseType, "house_type"), (Standing, "standing"), (Event, "event"), (Room, "room"),
           (HouseEvent, "house_event"));
enum class TownEntryFate : std::uint8_t { Added, Changed, Removed, KeptInUse };

struct TownEntryChange {
    TownEntryKind kind = TownEntryKind::Class;
    TownEntryFate fate = TownEntryFate::Changed;
    /// An event goes by its id.
    Text name;
};
std::vector<TownEntryChange> entryChanges(const Campaign& campaign, const TownRules& offered);

} // namespace heldenhaus
