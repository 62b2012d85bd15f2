#pragma once

#include "core/campaign/state/campaign.h"
#include "core/campaign/state/objection.h"

namespace heldenhaus {

KEYED_ENUM(TownReason, (NoClassBuilding, "no_class_building"), (Away, "away"), (NotWelcome, "not_welcome"),
           (NoFreeBed, "no_free_bed"), (LodgerIsSafe, "lodger_is_safe"), (GuardStays, "guard_stays"),
           (NotAGuard, "not_a_guard"), (TownCannotPay, "town_cannot_pay"));

constexpr int mostRecruitsAtOnce = 1000;
constexpr int mostXpAtOnce = 1'000'000'000;

/// Values that are not given are drawn, and so is an empty name.
struct Recruit {
    ClassId vocation;
    std::string name;
    EnumArray<Aptitude, std::optional<int>> aptitudes;
    EnumArray<Drive, std::optional<double>> personality;
    int count = 1;
    Language language = Language::English;
    int level = 1;
    std::optional<std::string> archetype;
};

struct EditAdventurer {
    AdventurerId who;
    std::optional<std::string> name;
    std::optional<int> level;
    std::optional<int> xp;
    std::optional<int> hp;
    EnumArray<Aptitude, std::optional<int>> aptitudes;
    EnumArray<Drive, std::optional<double>> personality;
    std::optional<Money> gold;
    std::optional<bool> inBand;
    std::optional<std::vector<BandTraitId>> bandTraits;
    std::optional<Loadout> loadout;
    std::optional<Loadout> alternative;
    std::optional<std::string> archetype;
    std::optional<bool> isFemale;
};

struct AwardXp {
    AdventurerId who;
    int xp = 0;
};

struct DismissAdventurer {
    AdventurerId who;
};

struct Lodge {
    AdventurerId who;
    BuildingId building;
};

struct AssignPost {
    AdventurerId who;
    BuildingId building;
};

struct AddBuilding {
    std::string name;
    BuildingTypeId type;
};

/// A condition of 0 destroys it; any other rebuilds a ruin.
struct EditBuilding {
    BuildingId building;
    std::optional<std::string> name;
    std::optional<int> condition;
};

struct RemoveBuilding {
    BuildingId building;
};

/// Without an id, posts a new one.
struct PutBounty {
    Bounty bounty;
    /// In place of a creature of the bestiary. They become the bounty's encounter.
    Lineup foes;
};

/// Whoever has taken it turns back.
struct RemoveBounty {
    BountyId bounty;
};

/// The heroes have tried.
struct SolveBounty {
    BountyId bounty;
    FightIssue issue = FightIssue::Won;
};

/// A bounty that has its encounter gets no second one.
struct OpenAsEncounter {
    BountyId bounty;
    Language language = Language::English;
};

CampaignVerdict perform(CampaignEdit& edit, const Recruit& step);
CampaignVerdict perform(CampaignEdit& edit, Adventurer& adventurer, const EditAdventurer& step);
CampaignVerdict perform(CampaignEdit& edit, Adventurer& adventurer, const AwardXp& step);
CampaignVerdict perform(CampaignEdit& edit, const Adventurer& adventurer, const DismissAdventurer& step);
CampaignVerdict perform(CampaignEdit& edit, Adventurer& adventurer, const Lodge& step);
CampaignVerdict perform(CampaignEdit& edit, Adventurer& guard, const AssignPost& step);
CampaignVerdict perform(CampaignEdit& edit, const AddBuilding& step);
CampaignVerdict perform(CampaignEdit& edit, Building& building, const EditBuilding& step);
CampaignVerdict perform(CampaignEdit& edit, const Building& building, const RemoveBuilding& step);
CampaignVerdict perform(CampaignEdit& edit, const PutBounty& step);
CampaignVerdict perform(CampaignEdit& edit, const Bounty& bounty, const RemoveBounty& step);
CampaignVerdict perform(CampaignEdit& edit, const Bounty& bounty, const SolveBounty& step);
CampaignVerdict perform(CampaignEdit& edit, Bounty& bounty, const OpenAsEncounter& step);

/// For the heroes. Without a patron, they get what the town can pay.
CampaignVerdict settleBounty(CampaignEdit& edit, const Bounty& bounty, FightIssue issue);

using TownStep = std::variant<Recruit, EditAdventurer, AwardXp, DismissAdventurer, Lodge, AssignPost, AddBuilding,
                              EditBuilding, RemoveBuilding, PutBounty, RemoveBounty, SolveBounty, OpenAsEncounter>;

} // namespace heldenhaus
