#include "core/campaign/house/staff_steps.h"

#include "core/campaign/house/reasons.h"
#include "core/campaign/state/edit.h"
#include "core/campaign/town/steps.h"
#include "core/campaign/town/town_life.h"
#include "core/household/benefits.h"

namespace heldenhaus {
namespace {

/// A named servant who changes work takes their place in the roles along.
void countInRole(House& house, std::optional<StaffRole> from, std::optional<StaffRole> to) {
    if (from && house.roles[*from] > 0) {
        --house.roles[*from];
    }
    if (to && servantsWithRoles(house) < house.servants &&
        (from || std::ranges::count(house.notables, to, &Notable::duty) > house.roles[*to])) {
        ++house.roles[*to];
    }
}

} // namespace

CampaignVerdict perform(CampaignEdit& /*edit*/, House& house, const SetRoles& step) {
    for (const StaffRole role : allOf<StaffRole>()) {
        if (auto objection = setInRange(keyOf(role), house.roles[role], step.roles[role], 0, House::mostServants)) {
            return objection;
        }
    }
    return servantsWithRoles(house) > house.servants
               ? refuse(HouseReason::MoreRolesThanServants, std::to_string(house.servants))
               : std::nullopt;
}

CampaignVerdict perform(CampaignEdit& edit, House& house, const RollUpServant& step) {
    constexpr int loyaltySpread = 25;
    constexpr int triesForSomethingNew = 8;
    Random& random = edit.campaign.random;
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
    const HouseholdRules& household = edit.household();
    return perform(edit, house,
                   PutNotable{.name = drawName(edit.campaign, step.language, names),
                              .quirk = unused(household.quirks, &Notable::quirk),
                              .secret = unused(household.secrets, &Notable::secret),
                              .duty = nameless(wanting) > 0 ? wanting : random.pick(roles),
                              .loyalty = std::clamp(house.loyalty + random.between(-loyaltySpread, loyaltySpread),
                                                    std::min(topScore, household.leavesBelow * 2), topScore)});
}

CampaignVerdict perform(CampaignEdit& edit, House& house, const HireAsGuard& step) {
    const auto found = named(edit.campaign.adventurers, step.who);
    if (!found || (*found)->isAway()) {
        return found ? refuse(TownReason::Away, (*found)->name) : found.error();
    }
    const Adventurer hired = **found;
    ++house.roles[StaffRole::Guards];
    return firstObjection({removeNamed(edit.campaign.adventurers, hired.id), perform(edit, house, HireServants()),
                           perform(edit, house,
                                   PutNotable{.name = hired.name,
                                              .role = classOf(hired, edit.rules()).name.in(edit.campaign.language),
                                              .archetype = hired.archetype,
                                              .duty = StaffRole::Guards})});
}

CampaignVerdict perform(CampaignEdit& /*edit*/, House& house, const HireServants& step) {
    if (auto objection = checkRange("count", step.count, 0, House::mostServants - house.servants)) {
        return objection;
    }
    house.servants += step.count;
    return std::nullopt;
}

CampaignVerdict perform(CampaignEdit& /*edit*/, House& house, const DismissServants& step) {
    if (auto objection = checkRange("count", step.count, 0, house.servants)) {
        return objection;
    }
    house.servants -= step.count;
    fitRolesToServants(house);
    return std::nullopt;
}

CampaignVerdict perform(CampaignEdit& edit, House& house, const PutNotable& step) {
    std::vector<Notable>& notables = house.notables;
    const Found<Notable> found = step.notable.empty() ? &notables.emplace_back() : named(notables, step.notable);
    if (!found) {
        return found.error();
    }
    Notable& notable = **found;
    notable.role = step.role.value_or(notable.role);
    notable.quirk = step.quirk.value_or(notable.quirk);
    notable.secret = step.secret.value_or(notable.secret);
    notable.archetype = step.archetype.value_or(notable.archetype);
    const std::optional<StaffRole> dutyBefore = std::exchange(notable.duty, step.duty.value_or(notable.duty));
    if (stakesOf(edit.campaign) != nullptr && notable.duty != dutyBefore) {
        countInRole(house, dutyBefore, notable.duty);
    }
    if (step.loyalty && *step.loyalty != notable.loyalty) {
        notable.leaning.reset();
    }
    notable.post = step.post.value_or(notable.post);
    return firstObjection(
        {notables.size() > House::mostNotables ? refuse(CampaignReason::ListFull, "notables") : std::nullopt,
         setName(notable.name, step.name), setInRange("loyalty", notable.loyalty, step.loyalty, 0, topScore)});
}

CampaignVerdict perform(CampaignEdit& /*edit*/, House& house, const RemoveNotable& step) {
    const auto found = named(house.notables, step.notable);
    if (!found) {
        return found.error();
    }
    std::erase(house.notables, Notable(**found));
    return std::nullopt;
}

} // namespace heldenhaus
