#include "core/campaign/campaign_edit.h"

namespace heldenhaus {

CampaignVerdict CampaignEdit::perform(const PutEncounter& step) {
    Encounter encounter = step.encounter;
    if (auto objection = firstObjection(
            {setName(encounter.name, {}), checkRange("distance", encounter.distance, 0, Encounter::farthest)})) {
        return objection;
    }
    for (const Contingent& each : encounter.members) {
        if (auto objection = checkRange("count", each.count, 1, mostCombatants)) {
            return objection;
        }
    }
    if (headCount(encounter.members) > mostCombatants) {
        return refuse(CampaignReason::TooManyCombatants);
    }
    if (encounter.id.empty()) {
        encounter.id = EncounterId(freshId(encounter.name, [this](const std::string& id) {
            return findBy(m_campaign.encounters, &Encounter::id, EncounterId(id)) != nullptr;
        }));
        m_campaign.encounters.push_back(std::move(encounter));
        return std::nullopt;
    }
    const auto found = named(m_campaign.encounters, encounter.id);
    if (found) {
        encounter.id = (*found)->id;
        **found = std::move(encounter);
    }
    return checkFound(found);
}

CampaignVerdict CampaignEdit::perform(const RemoveEncounter& step) {
    const auto found = named(m_campaign.encounters, step.encounter);
    if (found) {
        m_campaign.encounters.erase(m_campaign.encounters.begin() + (*found - m_campaign.encounters.data()));
    }
    return checkFound(found);
}

CampaignVerdict CampaignEdit::perform(const StartFight& step) {
    const auto found = named(m_campaign.encounters, step.encounter);
    if (!found) {
        return found.error();
    }
    Lineup lineup = withParty(step.party, **found);
    if (const auto problem = problemWith(lineup)) {
        constexpr std::array reasons{CampaignReason::NoHeroes, CampaignReason::NoFoes, CampaignReason::NoHeroes,
                                     CampaignReason::TooManyCombatants};
        return refuse(reasons.at(static_cast<std::size_t>(*problem)));
    }
    m_campaign.fight = startFight((*found)->name, std::move(lineup), {m_campaign.random.next()}, builtInFightRules());
    return std::nullopt;
}

CampaignVerdict CampaignEdit::perform(const ActInFight& step) {
    if (!m_campaign.fight) {
        return refuse(CampaignReason::NotInThisFight);
    }
    auto after = act(*std::move(m_campaign.fight), step.action, builtInFightRules());
    if (!after) {
        constexpr std::array reasons{CampaignReason::NotInThisFight,    CampaignReason::SoakFirst,
                                     CampaignReason::NoBenny,           CampaignReason::NoPowerPoints,
                                     CampaignReason::NoAmmunition,      CampaignReason::CannotAct,
                                     CampaignReason::TooManyCombatants, CampaignReason::AlreadyCaught};
        return refuse(reasons.at(static_cast<std::size_t>(after.error())));
    }
    m_campaign.fight = *std::move(after);
    return std::nullopt;
}

CampaignVerdict CampaignEdit::perform(const EndFight& /*step*/) {
    m_campaign.fight.reset();
    return std::nullopt;
}

} // namespace heldenhaus
