#include "core/campaign/campaign_edit.h"

#include "core/campaign/party.h"
#include "core/campaign/rule_adoption.h"
#include "core/household/housekeeping.h"

namespace heldenhaus {

CampaignOutcome apply(const Campaign& campaign, const CampaignStep& step, const SettingLibrary& settings,
                      Confirmed confirmed) {
    const auto* options = std::get_if<SetCampaignOptions>(&step);
    const SettingId setting = options != nullptr ? options->setting.value_or(campaign.setting) : campaign.setting;
    return apply(campaign, step, *campaign.rules, settings.find(setting).get(), confirmed);
}

CampaignOutcome apply(const Campaign& campaign, const CampaignStep& step, const TownRules& rules,
                      const Setting* setting, Confirmed confirmed) {
    return CampaignEdit(campaign, rules, setting, confirmed).take(step);
}

CampaignEdit::CampaignEdit(Campaign campaign, const TownRules& rules, const Setting* setting, Confirmed confirmed)
    : m_campaign(std::move(campaign)), m_setting(setting), m_confirmed(confirmed) {
    m_campaign.family.settingLimits =
        settingAgeLimits(m_campaign.family, setting != nullptr ? &setting->constants : nullptr);
    if (setting != nullptr) {
        m_campaign.currency = setting->constants.currency;
    }
    if (&rules != &*m_campaign.rules && rules != *m_campaign.rules) {
        m_misfit = adoptRules(m_campaign, rules);
    }
}

CampaignOutcome CampaignEdit::take(const CampaignStep& step) && {
    if (m_misfit) {
        return std::unexpected(*m_misfit);
    }
    if (auto objection = std::visit([this](const auto& what) { return perform(what); }, step)) {
        return std::unexpected(*std::move(objection));
    }
    if (std::max({m_campaign.adventurers.size(), m_campaign.buildings.size(), m_campaign.bounties.size(),
                  m_campaign.houses.size(), m_campaign.family.people.size(), m_campaign.family.matches.size()}) >
        mostListEntries) {
        return std::unexpected(CampaignObjection{.reason = CampaignReason::ListFull});
    }
    return std::move(*this).finish();
}

Campaign CampaignEdit::finish() && {
    numberNotables(m_campaign);
    trimChronicle(m_campaign, rules());
    for (House& house : m_campaign.houses) {
        trimRecords(house, rules().household);
    }
    const Catalogue<CombatItem> items = combatItemsOf(m_campaign, m_setting);
    const Catalogue<PartyTrait> traits = partyTraitsOf(m_campaign, m_setting);
    m_campaign.keptItems = {};
    m_campaign.keptTraits = {};
    for (const auto& item : items) {
        if (std::ranges::any_of(m_campaign.adventurers, [&](const Adventurer& each) {
                return contains(each.loadout.items, item->id) || contains(each.alternative.items, item->id);
            })) {
            m_campaign.keptItems.put(item);
        }
    }
    for (const auto& trait : traits) {
        if (std::ranges::any_of(m_campaign.adventurers,
                                [&](const Adventurer& each) { return countsFor(each, *trait); })) {
            m_campaign.keptTraits.put(trait);
        }
    }
    return std::move(m_campaign);
}

CampaignVerdict CampaignEdit::ask(CampaignObjection question) const {
    return m_confirmed == Confirmed::No ? CampaignVerdict(std::move(question)) : std::nullopt;
}

} // namespace heldenhaus
