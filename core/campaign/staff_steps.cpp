#include "core/campaign/campaign_edit.h"
#include "core/household/benefits.h"

namespace heldenhaus {

CampaignVerdict CampaignEdit::perform(const SetRoles& step) {
    return inHouse(step.house, [&](House& house) -> CampaignVerdict {
        for (const StaffRole role : allOf<StaffRole>()) {
            if (auto objection = setInRange(keyOf(role), house.roles[role], step.roles[role], 0, House::mostServants)) {
                return objection;
            }
        }
        return servantsWithRoles(house) > house.servants
                   ? refuse(CampaignReason::MoreRolesThanServants, std::to_string(house.servants))
                   : std::nullopt;
    });
}

CampaignVerdict CampaignEdit::perform(const RollUpServant& step) {
    return inHouse(step.house, [&](House& house) -> CampaignVerdict {
        constexpr int loyaltySpread = 25;
        constexpr int triesForSomethingNew = 8;
        Random& random = m_campaign.random;
        const auto unused = [&](const std::vector<Text>& texts, std::string Notable::* member) {
            std::string text;
            for (int tried = 0; !texts.empty() && tried < triesForSomethingNew &&
                                (text.empty() || findBy(house.notables, member, text) != nullptr);
                 ++tried) {
                text = random.pick(texts).in(step.language);
            }
            return text;
        };
        std::set<std::string> names;
        std::ranges::transform(house.notables, std::inserter(names, names.end()), &Notable::name);
        // The role that has the most members without a name.
        constexpr auto roles = allOf<StaffRole>();
        const auto nameless = [&](StaffRole role) {
            return house.roles[role] - std::ranges::count(house.notables, std::optional(role), &Notable::duty);
        };
        const StaffRole wanting = std::ranges::max(roles, {}, nameless);
        const EstateRules& estate = rules().household.estate;
        return perform(PutNotable{.house = house.id,
                                  .name = drawName(step.language, names),
                                  .quirk = unused(estate.quirks, &Notable::quirk),
                                  .secret = unused(estate.secrets, &Notable::secret),
                                  .duty = nameless(wanting) > 0 ? wanting : random.pick(roles),
                                  .loyalty = std::clamp(house.loyalty + random.between(-loyaltySpread, loyaltySpread),
                                                        std::min(topScore, estate.leavesBelow * 2), topScore)});
    });
}

CampaignVerdict CampaignEdit::perform(const HireAsGuard& step) {
    const auto found = named(m_campaign.adventurers, step.who);
    if (!found || (*found)->isAway()) {
        return found ? refuse(CampaignReason::Away, (*found)->name) : found.error();
    }
    const Adventurer hired = **found;
    std::erase(m_campaign.adventurers, hired);
    return inHouse(step.house, [&](House& house) {
        ++house.roles[StaffRole::Guards];
        return firstObjection({perform(HireServants{house.id}),
                               perform(PutNotable{.house = house.id,
                                                  .name = hired.name,
                                                  .role = classOf(hired, rules()).name.in(m_campaign.language),
                                                  .archetype = hired.archetype,
                                                  .duty = StaffRole::Guards})});
    });
}

} // namespace heldenhaus
