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
    CampaignVerdict perform(const PutBounty& step);
    CampaignVerdict perform(const RemoveBounty& step);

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
    void passDays(int days);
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
