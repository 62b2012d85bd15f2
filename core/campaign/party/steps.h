#pragma once

#include "core/campaign/state/campaign.h"
#include "core/campaign/state/objection.h"
#include "core/fight/tracker/names.h"

namespace heldenhaus {

KEYED_ENUM(PartyReason, (NoHeroes, "no_heroes"), (NoFoes, "no_foes"), (TooManyCombatants, "too_many_combatants"),
           (NoCreature, "no_creature"), (NoFight, "no_fight"), (FightUnderWay, "fight_under_way"), (Dead, "dead"));

/// One line of a side, as a script or a file for `forecast` names it: a path or a creature of the bestiary.
struct RequestedContingent {
    Side side = Side::Foes;
    std::string archetype;
    std::string creature;
    int count = 1;
    std::vector<TemplateId> templates;
    /// In place of its own.
    std::string name;
    /// With its templates. Whoever can read files puts it here.
    std::optional<Character> character;
};

/// Who stays keeps their state.
struct SetParty {
    std::vector<PartyMember> members;
};

/// Without an id, adds a new one.
struct PutEncounter {
    Encounter encounter;
};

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
    /// See `contingentOf`.
    Lineup party;
    Answers answers;
    /// In place of the answers' cards.
    std::vector<std::pair<std::string, ActionCard>> cards;
};

struct ActInFight {
    FightAction action;
    Answers answers;
};

KEYED_ENUM(FightEnding, (Won, "won"), (Lost, "lost"), (Fled, "fled"));

/// Hits that still wait are taken.
struct EndFight {
    FightEnding outcome = FightEnding::Won;
    /// For the chronicle, which gets no line without them.
    Text line;
    std::string log;
};

/// By the hero's link or name.
struct ChangeHero {
    std::string who;
    std::optional<int> wounds;
    std::optional<int> fatigue;
    std::optional<int> benniesSpent;
    std::optional<int> pointsSpent;
    std::optional<int> conviction;
    std::optional<bool> isDead;
    /// All ammunition, potions and wands are as in the file again.
    bool restocks = false;
    /// The name of the injury that is gone.
    std::string endsInjury;
    std::optional<Constitution> constitution;
    /// So much more of it is used up.
    std::optional<Store> uses;
};

/// A way in which one of the party can heal another.
struct Cure {
    /// A place in the campaign's party, and one among `movesOf`.
    int healer = 0;
    int move = 0;
    Text name;
    TraitRoll roll;
    /// In power points.
    int cost = 0;
};

/// One of the party heals another between fights, by the rules of a fight.
struct TendHero {
    Lineup party;
    Cure cure;
    int patient = 0;
    /// From the table.
    std::optional<int> total;
    bool isCritical = false;
};

/// Between fights, by someone from outside the party.
struct HealHero {
    std::string who;
    TraitResult result;
};

struct Rest {
    int hours = 1;
};

/// Deals all Bennies afresh.
struct NewSession {};

struct SetTable {
    /// The game master's Bennies.
    std::optional<int> pool;
    std::optional<TableHabits> habits;
    std::optional<std::vector<HouseRule>> settingRules;
};

/// One of the party in its present state, for a lineup.
Contingent contingentOf(const Campaign& campaign, std::size_t member, Character character);
/// The game master's Bennies at the start of a session.
int poolFor(std::ptrdiff_t wildCards, const Campaign& campaign);
/// Those of the members who stand and can pay, the best first.
std::vector<Cure> curesIn(const Lineup& party, const FightRules& rules);
/// The two of them after it, with its log. Nothing if it cannot be done.
std::optional<TrackedFight> playedOut(const TendHero& step, const Campaign& campaign, const FightRules& rules);
/// Lets the party rest, unless it is in a fight.
void restParty(CampaignEdit& edit, std::int64_t hours);

CampaignVerdict perform(CampaignEdit& edit, const SetParty& step);
CampaignVerdict perform(CampaignEdit& edit, const ChangeHero& step);
CampaignVerdict perform(CampaignEdit& edit, const TendHero& step);
CampaignVerdict perform(CampaignEdit& edit, const HealHero& step);
CampaignVerdict perform(CampaignEdit& edit, const Rest& step);
CampaignVerdict perform(CampaignEdit& edit, const NewSession& step);
CampaignVerdict perform(CampaignEdit& edit, const SetTable& step);
CampaignVerdict perform(CampaignEdit& edit, const PutEncounter& step);
CampaignVerdict perform(CampaignEdit& edit, const AddEncounter& step);
CampaignVerdict perform(CampaignEdit& edit, const RemoveEncounter& step);
CampaignVerdict perform(CampaignEdit& edit, const StartFight& step);
CampaignVerdict perform(CampaignEdit& edit, const ActInFight& step);
CampaignVerdict perform(CampaignEdit& edit, const NamedAction& step);
CampaignVerdict perform(CampaignEdit& edit, const EndFight& step);

using PartyStep = std::variant<SetParty, ChangeHero, TendHero, HealHero, Rest, NewSession, SetTable, PutEncounter,
                               AddEncounter, RemoveEncounter, StartFight, ActInFight, NamedAction, EndFight>;

/// For one of the party, in the fight if it is in one.
PartyStep stepSetting(const Campaign& campaign, const Contingent& hero, Counter counter, int value);

} // namespace heldenhaus
