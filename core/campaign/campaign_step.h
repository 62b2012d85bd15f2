#pragma once

#include "core/campaign/campaign.h"
#include "core/campaign/encounter_step.h"
#include "core/campaign/estate_step.h"
#include "core/campaign/town_step.h"
#include "core/setting/setting_library.h"
#include "core/steps/apply.h"

namespace heldenhaus {

// Wherever a step takes an id, a name that only one thing has will do. What a step leaves out stays as it is.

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
struct SetParty {
    std::vector<PartyMember> members;
};
struct PassDays {
    int days = 0;
    /// It ends early on a day that brings something to decide.
    bool stopsAtEvent = false;
    std::optional<Language> language;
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
/// Values that are not given are drawn, and so is an empty name.
struct Recruit {
    ClassId vocation;
    std::string name;
    EnumArray<Aptitude, std::optional<int>> talents;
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
    EnumArray<Aptitude, std::optional<int>> talents;
    EnumArray<Drive, std::optional<double>> personality;
    std::optional<Money> gold;
    std::optional<bool> inParty;
    std::optional<std::vector<PartyTraitId>> partyTraits;
    std::optional<Loadout> loadout;
    std::optional<Loadout> alternative;
    std::optional<std::string> archetype;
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
/// Without an id, posts a new one.
struct PutBounty {
    Bounty bounty;
};
/// Whoever has taken it turns back.
struct RemoveBounty {
    BountyId bounty;
};

/// Replaces the campaign's rules, by default with the built-in ones. Entries that are in use stay.
struct AdoptTownRules {
    SharedTownRules rules;
};

using CampaignStep =
    std::variant<SetCampaignOptions, SetParty, PassDays, AddBuilding, EditBuilding, RemoveBuilding, Recruit,
                 EditAdventurer, AwardXp, DismissAdventurer, Lodge, AssignPost, PutBounty, RemoveBounty, PutHouse,
                 RemoveHouse, HireServants, DismissServants, BookEntry, PutPerson, RemovePerson, SetAgeLimits,
                 MatchStep, SetLiveClock, Tick, PutNotable, RemoveNotable, AdoptTownRules, PutEncounter,
                 RemoveEncounter, StartFight, ActInFight, EndFight, BuildRoom, EditRoom, RepairRoom, RemoveRoom,
                 LayOutPlan, Borrow, SetRoles, RollUpServant, OpenMatter, Decide, HoldFeast, Pry, SetOwner, AddSuitors,
                 BookTransfer, SetDate, PutEntry, RemoveEntry, EndSession, SolveBounty, OpenAsEncounter, HireAsGuard>;

constexpr int mostRecruitsAtOnce = 1000;
constexpr int mostXpAtOnce = 1'000'000'000;
inline int mostDaysToPass(const Campaign& campaign, const TownRules& rules) {
    return std::min(rules.mostYearsAtOnce * rules.daysPerYear(), Campaign::lastDay - campaign.day);
}

/// Refusals, but for those that `questionIn` knows.
enum class CampaignReason : std::uint8_t {
    NoClassBuilding,
    UnknownName,
    AmbiguousName,
    NameNeeded,
    OutOfRange,
    ListFull,
    Away,
    NotWelcome,
    NoFreeBed,
    LodgerIsSafe,
    GuardStays,
    NotAGuard,
    TextNeeded,
    TooYoung,
    MatchNeedsAdults,
    ParentTooYoung,
    TwoParents,
    SamePerson,
    Dead,
    Attached,
    CloseKin,
    WrongStage,
    RulesWouldChange,
    NoHeroes,
    NoFoes,
    TooManyCombatants,
    NotInThisFight,
    SoakFirst,
    NoBenny,
    NoPowerPoints,
    NoAmmunition,
    CannotPay,
    TownCannotPay,
    RoomsOverlap,
    NoSpace,
    MoreRolesThanServants,
    NotNow,
    TooSoon,
    AffairNeedsAdult,
    NoCreature,
    CannotAct,
    AlreadyCaught,
};
constexpr auto keysOf(CampaignReason /*tag*/) {
    return keys("no_class_building", "unknown_name", "ambiguous_name", "name_needed", "out_of_range", "list_full",
                "away", "not_welcome", "no_free_bed", "lodger_is_safe", "guard_stays", "not_a_guard", "text_needed",
                "too_young", "match_needs_adults", "parent_too_young", "two_parents", "same_person", "dead", "attached",
                "close_kin", "wrong_stage", "rules_would_change", "no_heroes", "no_foes", "too_many_combatants",
                "not_in_this_fight", "soak_first", "no_benny", "no_power_points", "no_ammunition", "cannot_pay",
                "town_cannot_pay", "rooms_overlap", "no_space", "more_roles_than_servants", "not_now", "too_soon",
                "affair_needs_adult", "no_creature", "cannot_act", "already_caught");
}

/// The reasons that a confirmation overcomes.
enum class CampaignQuestion : std::uint8_t { NoClassBuilding, RulesWouldChange };
constexpr std::optional<CampaignQuestion> questionIn(CampaignReason reason) {
    switch (reason) {
    case CampaignReason::NoClassBuilding: return CampaignQuestion::NoClassBuilding;
    case CampaignReason::RulesWouldChange: return CampaignQuestion::RulesWouldChange;
    default: return std::nullopt;
    }
}

struct CampaignObjection {
    CampaignReason reason = CampaignReason::UnknownName;
    /// A name, or for `OutOfRange` the value's key in scripts.
    std::string subject;
    /// A second name, or the ids to choose from.
    std::string other;
    Range allowed;
    /// When someone who is too young will be old enough.
    int fromDay = 0;
    /// Those that `RulesWouldChange` asks about.
    SharedTownRules offered;

    [[nodiscard]] bool isQuestion() const { return questionIn(reason).has_value(); }
};

using CampaignOutcome = std::expected<Campaign, CampaignObjection>;

/// The only way to change a campaign. It goes by the campaign's own rules, and by the setting that it has after the
/// step.
CampaignOutcome apply(const Campaign& campaign, const CampaignStep& step, const SettingLibrary& settings,
                      Confirmed confirmed = Confirmed::No);

/// The same by `rules`, which the campaign first adopts if they are not its own. `setting` is the one that the campaign
/// has after the step, or null if that is not installed.
CampaignOutcome apply(const Campaign& campaign, const CampaignStep& step, const TownRules& rules,
                      const Setting* setting, Confirmed confirmed = Confirmed::No);

} // namespace heldenhaus
