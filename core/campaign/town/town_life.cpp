#include "core/campaign/town/town_life.h"

#include "core/campaign/state/edit.h"
#include "core/campaign/town/steps.h"

namespace heldenhaus {

void awardXp(Campaign& campaign, Adventurer& adventurer, std::int64_t xp) {
    const TownRules& rules = *campaign.rules;
    const int before = adventurer.level;
    gainXp(adventurer, xp, rules);
    for (int level = before + 1; level <= adventurer.level; ++level) {
        const bool learns = findBy(classOf(adventurer, rules).abilities, &ClassAbility::level, level) != nullptr;
        if (learns || level == adventurer.level) {
            record(campaign, {.occasion = learns ? Occasion::Learned : Occasion::Levelled,
                              .who = adventurer.name,
                              .vocation = adventurer.vocation,
                              .amount = level});
        }
    }
}

void vacate(Campaign& campaign, const Building& building) {
    for (Adventurer& each : campaign.adventurers.editAll()) {
        if (each.errand.building != building.id && each.post != building.id) {
            continue;
        }
        if (each.errand.state == Activity::Lodging && !building.stands()) {
            record(campaign, {.occasion = Occasion::TurnedOut, .who = each.name, .subject = building.name});
        }
        each.errand = {};
        each.post = {};
    }
}

CampaignVerdict payFromTown(CampaignEdit& edit, Money price) {
    if (edit.campaign.hasEconomy && price > edit.campaign.treasury) {
        return CampaignObjection{.reason = TownReason::TownCannotPay,
                                 .allowed = {inWholes(price), inWholes(edit.campaign.treasury)}};
    }
    edit.campaign.treasury += edit.campaign.hasEconomy ? -price : Money{};
    return std::nullopt;
}

std::string drawName(Campaign& campaign, Language language, std::set<std::string>& taken) {
    constexpr int triesBeforeNumbering = 20;
    for (int attempt = 1;; ++attempt) {
        std::string name = campaign.random.pick(campaign.rules->givenNames);
        name += ' ' + campaign.random.pick(campaign.rules->bynames).in(language);
        if (attempt > triesBeforeNumbering) {
            name += ' ' + std::to_string(attempt - triesBeforeNumbering + 1);
        }
        if (taken.insert(name).second) {
            return name;
        }
    }
}

} // namespace heldenhaus
