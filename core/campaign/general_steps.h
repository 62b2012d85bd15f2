#pragma once

#include "core/campaign/state/campaign.h"
#include "core/campaign/state/objection.h"
#include "core/campaign/world_steps.h"

namespace heldenhaus {

struct SetCampaignOptions {
    std::optional<std::string> name;
    std::optional<SettingId> setting;
    std::optional<bool> events;
    std::optional<bool> allowsDeath;
    std::optional<bool> hasEconomy;
    std::optional<bool> diesOfAge;
    std::optional<bool> stopsAtEvents;
    std::optional<Language> language;
    std::optional<Money> treasury;
};

struct PassDays {
    int days = 0;
    /// It ends early on a day that brings something to decide, or other news that cannot wait.
    bool stopsAtEvent = false;
    std::optional<Language> language;
};

struct SetLiveClock {
    bool on = false;
    RealDay today;
};

/// Lets a year pass for each real day since the last tick.
struct Tick {
    RealDay today;
};

/// All that is dated moves along, so ages and deadlines stay as they are.
struct SetDate {
    Date date;
};

/// Without an index, writes a new entry for today. An entry that is given other words is pinned.
struct PutEntry {
    std::optional<int> index;
    std::optional<std::string> text;
    std::optional<bool> isPinned;
    HouseId house;
    /// Other words make an entry private, unless it was marked before.
    std::optional<bool> isPublic;
};

struct RemoveEntry {
    int index = 0;
};

/// "Since last time" begins today.
struct EndSession {};

/// Replaces the campaign's rules, by default with its setting's. Entries that are in use stay.
struct AdoptTownRules {
    std::optional<SharedTownRules> rules;
};

CampaignVerdict perform(CampaignEdit& edit, const SetCampaignOptions& step);
CampaignVerdict perform(CampaignEdit& edit, const PassDays& step);
CampaignVerdict perform(CampaignEdit& edit, const SetLiveClock& step);
CampaignVerdict perform(CampaignEdit& edit, const Tick& step);
CampaignVerdict perform(CampaignEdit& edit, const SetDate& step);
CampaignVerdict perform(CampaignEdit& edit, const PutEntry& step);
CampaignVerdict perform(CampaignEdit& edit, const RemoveEntry& step);
CampaignVerdict perform(CampaignEdit& edit, const EndSession& step);
CampaignVerdict perform(CampaignEdit& edit, const AdoptTownRules& step);

using GeneralStep = std::variant<SetCampaignOptions, PassDays, SetLiveClock, Tick, SetDate, PutEntry, RemoveEntry,
                                 EndSession, AdoptTownRules, SetWorld, PutEvent, RemoveEvent>;

} // namespace heldenhaus
