#pragma once

#include "core/campaign/state/campaign.h"
#include "core/campaign/state/objection.h"

namespace heldenhaus {

KEYED_ENUM(PartyReason, (NoHeroes, "no_heroes"), (NoFoes, "no_foes"), (TooManyCombatants, "too_many_combatants"),
           (NoCreature, "no_creature"), (NotInThisFight, "not_in_this_fight"), (SoakFirst, "soak_first"),
           (NoBenny, "no_benny"), (NoPowerPoints, "no_power_points"), (NoAmmunition, "no_ammunition"),
           (CannotAct, "cannot_act"), (AlreadyCaught, "already_caught"), (NeedsBothHands, "needs_both_hands"));

/// One line of a side, as a file for `forecast` names it: a path or a creature of the bestiary.
struct RequestedContingent {
    Side side = Side::Foes;
    std::string archetype;
    std::string creature;
    int count = 1;
    std::vector<TemplateId> templates;
};

struct SetParty {
    std::vector<PartyMember> members;
};

/// Without an id, adds a new one.
struct PutEncounter {
    Encounter encounter;
};

/// From the bestiary.
struct AddEncounter {
    Encounter encounter;
    std::vector<RequestedContingent> members;
    Language language = Language::English;
};

struct RemoveEncounter {
    EncounterId encounter;
};

/// Replaces the fight that is under way, if any. The party comes with the step, as the core reads no files.
struct StartFight {
    EncounterId encounter;
    Lineup party;
};

struct ActInFight {
    FightAction action;
};

struct EndFight {};

CampaignVerdict perform(CampaignEdit& edit, const SetParty& step);
CampaignVerdict perform(CampaignEdit& edit, const PutEncounter& step);
CampaignVerdict perform(CampaignEdit& edit, const AddEncounter& step);
CampaignVerdict perform(CampaignEdit& edit, const RemoveEncounter& step);
CampaignVerdict perform(CampaignEdit& edit, const StartFight& step);
CampaignVerdict perform(CampaignEdit& edit, const ActInFight& step);
CampaignVerdict perform(CampaignEdit& edit, const EndFight& step);

using PartyStep = std::variant<SetParty, PutEncounter, AddEncounter, RemoveEncounter, StartFight, ActInFight, EndFight>;

} // namespace heldenhaus
