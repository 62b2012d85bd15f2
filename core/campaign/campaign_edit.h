#pragma once

#include "core/campaign/step_checks.h"

namespace heldenhaus {

/// One step under way, on a copy that is thrown away if a handler objects.
class CampaignEdit {
public:
    /// Adopts `rules` if they are not the campaign's own.
    CampaignEdit(Campaign campaign, const TownRules& rules, const Setting* setting, Confirmed confirmed);

    /// The whole step: its handler, and then the checks that hold for all.
    [[nodiscard]] CampaignOutcome take(const CampaignStep& step) &&;
    [[nodiscard]] Campaign finish() &&;

    // rule_adoption.cpp
    CampaignVerdict perform(const AdoptTownRules& step);

    // town_steps.cpp
    CampaignVerdict perform(const SetCampaignOptions& step);
    CampaignVerdict perform(const SetParty& step);
    CampaignVerdict perform(const PassDays& step);
    CampaignVerdict perform(const SetLiveClock& step);
    CampaignVerdict perform(const Tick& step);
    CampaignVerdict perform(const AddBuilding& step);
    CampaignVerdict perform(const EditBuilding& step);
    CampaignVerdict perform(const RemoveBuilding& step);

    // roster_steps.cpp
    CampaignVerdict perform(const Recruit& step);
    CampaignVerdict perform(const EditAdventurer& step);
    CampaignVerdict perform(const AwardXp& step);
    CampaignVerdict perform(const DismissAdventurer& step);

    // lodging_steps.cpp
    CampaignVerdict perform(const Lodge& step);
    CampaignVerdict perform(const AssignPost& step);

    // house_steps.cpp
    CampaignVerdict perform(const PutHouse& step);
    CampaignVerdict perform(const RemoveHouse& step);
    CampaignVerdict perform(const HireServants& step);
    CampaignVerdict perform(const DismissServants& step);
    CampaignVerdict perform(const BookEntry& step);
    CampaignVerdict perform(const PutNotable& step);
    CampaignVerdict perform(const RemoveNotable& step);

    // room_steps.cpp
    CampaignVerdict perform(const BuildRoom& step);
    CampaignVerdict perform(const EditRoom& step);
    CampaignVerdict perform(const RepairRoom& step);
    CampaignVerdict perform(const RemoveRoom& step);
    CampaignVerdict perform(const LayOutPlan& step);
    CampaignVerdict perform(const Borrow& step);

    // staff_steps.cpp
    CampaignVerdict perform(const SetRoles& step);
    CampaignVerdict perform(const RollUpServant& step);
    CampaignVerdict perform(const HireAsGuard& step);

    // matter_steps.cpp
    CampaignVerdict perform(const OpenMatter& step);
    CampaignVerdict perform(const Decide& step);
    CampaignVerdict perform(const HoldFeast& step);
    CampaignVerdict perform(const Pry& step);

    // owner_steps.cpp
    CampaignVerdict perform(const SetOwner& step);
    CampaignVerdict perform(const AddSuitors& step);
    CampaignVerdict perform(const BookTransfer& step);

    // chronicle_steps.cpp
    CampaignVerdict perform(const SetDate& step);
    CampaignVerdict perform(const PutEntry& step);
    CampaignVerdict perform(const RemoveEntry& step);
    CampaignVerdict perform(const EndSession& step);

    // bounty_steps.cpp
    CampaignVerdict perform(const PutBounty& step);
    CampaignVerdict perform(const RemoveBounty& step);
    CampaignVerdict perform(const SolveBounty& step);
    CampaignVerdict perform(const OpenAsEncounter& step);

    // encounter_steps.cpp
    CampaignVerdict perform(const PutEncounter& step);
    CampaignVerdict perform(const RemoveEncounter& step);
    CampaignVerdict perform(const StartFight& step);
    CampaignVerdict perform(const ActInFight& step);
    CampaignVerdict perform(const EndFight& step);

    // family_steps.cpp
    CampaignVerdict perform(const PutPerson& step);
    CampaignVerdict perform(const RemovePerson& step);
    CampaignVerdict perform(const SetAgeLimits& step);
    CampaignVerdict perform(const MatchStep& step);

private:
    [[nodiscard]] const TownRules& rules() const { return *m_campaign.rules; }
    std::string nextId(std::string_view kind) { return nextIdIn(m_campaign, kind); }
    /// The question, unless it has been answered.
    [[nodiscard]] CampaignVerdict ask(CampaignObjection question) const;
    void passDays(int days, bool stopsAtEvent = false);
    /// Runs `edit` on the house that is meant.
    template <class Edit> CampaignVerdict inHouse(const HouseId& id, const Edit& edit) {
        const auto found = named(m_campaign.houses, id);
        return found ? edit(**found) : CampaignVerdict(found.error());
    }
    [[nodiscard]] CampaignVerdict pay(House& house, Money price, Booking kind, const Text& about) const;
    /// Nothing is due without the economy.
    [[nodiscard]] CampaignVerdict payFromTown(Money price);
    CampaignVerdict bringFoes(const EventFoes& foes, const Text& story);
    CampaignVerdict addEncounterWith(const std::string& name, const std::string& notes, const CreatureId& creature,
                                     int count, Language language);
    [[nodiscard]] CampaignVerdict setBirth(const PutPerson& step, Person& person) const;
    void bind(const Person& a, const Person& b, Stage stage, int stepsLeft);
    std::string drawName(Language language, std::set<std::string>& taken);
    [[nodiscard]] CampaignVerdict setLevelAndValues(Adventurer& adventurer, const EditAdventurer& step) const;
    [[nodiscard]] CampaignVerdict setLoadout(Loadout& loadout, const std::optional<Loadout>& wanted) const;
    [[nodiscard]] CampaignVerdict checkCanEnter(const Adventurer& adventurer, const Building& building) const;

    Campaign m_campaign;
    const Setting* m_setting;
    Confirmed m_confirmed;
    /// Set if the family does not fit rules that were adopted at the start.
    CampaignVerdict m_misfit;
};

} // namespace heldenhaus
