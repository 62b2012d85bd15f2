#include "core/campaign/house/matter_steps.h"

#include "core/campaign/house/house_steps.h"
#include "core/campaign/house/reasons.h"
#include "core/campaign/party/steps.h"
#include "core/campaign/state/edit.h"
#include "core/campaign/town/steps.h"

#include <numeric>

namespace heldenhaus {
namespace {

CampaignVerdict bringFoes(CampaignEdit& edit, const EventFoes& foes, const Text& story) {
    const Language language = edit.campaign.language;
    if (foes.reward == Money{}) {
        return perform(edit, AddEncounter{.encounter = {.name = foes.name.in(language), .notes = story.in(language)},
                                          .members = {{.creature = foes.creature.str(), .count = foes.count}},
                                          .language = language});
    }
    return perform(edit, PutBounty{{.name = foes.name.in(language),
                                    .reward = foes.reward,
                                    .fame = edit.rules().economy.fame.least,
                                    .distance = edit.rules().distancePerDay,
                                    .text = story.in(language),
                                    .creature = foes.creature,
                                    .count = foes.count}});
}

} // namespace

EnumArray<FeastFactor, int> feastRollParts(const FeastSize& size, const House& house, const HouseholdRules& rules) {
    const int cooks =
        std::max(house.roles[StaffRole::Kitchen], house.servants - servantsWithRoles(house) - size.servants);
    EnumArray<FeastFactor, int> parts;
    for (const auto& [factor, holds] : {std::pair(FeastFactor::FewServants, house.servants < size.servants),
                                        {FeastFactor::FewCooks, cooks < size.cooks},
                                        {FeastFactor::FewBeds, benefitsOf(house, rules).beds < size.beds},
                                        {FeastFactor::SpareCook, house.roles[StaffRole::Kitchen] > size.cooks}}) {
        parts[factor] = holds ? rules.feastRoll[factor] : 0;
    }
    return parts;
}

int feastRollModifier(const FeastSize& size, const House& house, const HouseholdRules& rules) {
    const EnumArray<FeastFactor, int> parts = feastRollParts(size, house, rules);
    return std::accumulate(parts.values.begin(), parts.values.end(), feastModifier(house, rules));
}

int pryModifier(const Secret& secret, const Notable* bribed, const House& house, const HouseholdRules& rules) {
    if (bribed != nullptr) {
        return -modifierOfScore(bribed->loyalty, rules);
    }
    return std::min(static_cast<int>(secret.knownBy.size()), rules.mostHelp) -
           modifierOf({.by = Measure::Discretion}, {}, house, rules);
}

CampaignVerdict perform(CampaignEdit& edit, House& house, const OpenMatter& step) {
    const auto event = named(edit.household().events, step.event);
    if (!event) {
        return event.error();
    }
    return HouseFate(edit.campaign, house).open(**event) ? std::nullopt : refuse(HouseReason::NotNow);
}

CampaignVerdict perform(CampaignEdit& edit, House& house, const Decide& step) {
    const HouseholdRules& household = edit.household();
    const Matter* matter = findIf(house.matters, [&, open = 0](const Matter& each) mutable {
        return each.day <= edit.campaign.day && open++ == step.matter;
    });
    if (matter == nullptr) {
        return refuse(HouseReason::NotNow);
    }
    const std::vector<EventChoice>& choices = household.events.find(matter->event)->choices;
    if (auto objection = checkRange("choice", step.choice + 1, 1, static_cast<double>(choices.size()))) {
        return objection;
    }
    const auto choice = static_cast<std::size_t>(step.choice);
    if (const Money cost = scaled(choices[choice].cost, house, household); cost > house.treasury) {
        return pay(edit, house, cost, Booking::Event, {});
    }
    const Matter about = *matter;
    const std::size_t fightsBefore = edit.campaign.houseFights.size();
    const Consequence& consequence =
        HouseFate(edit.campaign, house)
            .decide(static_cast<std::size_t>(matter - house.matters.data()), choice, step.roll, Occasion::Decided);
    if (!consequence.foes) {
        return std::nullopt;
    }
    HouseFight* fight = edit.campaign.houseFights.size() > fightsBefore ? &edit.campaign.houseFights.back() : nullptr;
    EventFoes foes = fight != nullptr ? fight->foes : *consequence.foes;
    foes.name = filledIn(consequence.foes->name, about, house, household);
    CampaignVerdict objection = bringFoes(edit, foes, Text(edit.campaign.chronicle.back().text));
    if (objection || fight == nullptr) {
        return objection;
    }
    if (foes.reward == Money{}) {
        fight->encounter = edit.campaign.encounters.back().id;
        return std::nullopt;
    }
    Bounty& bounty = edit.campaign.bounties.edit(edit.campaign.bounties.size() - 1);
    bounty.isForPlayers = true;
    bounty.house = house.id;
    fight->bounty = bounty.id;
    // Its entry would give the foes' name away.
    if (fight->about.isSecret) {
        edit.campaign.chronicle.edit(edit.campaign.chronicle.size() - 1).isPublic = false;
    }
    return std::nullopt;
}

CampaignVerdict perform(CampaignEdit& edit, House& house, const HoldFeast& step) {
    const HouseholdRules& household = edit.household();
    if (auto objection = checkRange("size", step.size + 1, 1, static_cast<double>(household.feasts.size()))) {
        return objection;
    }
    if (const int next = house.lastFeast ? *house.lastFeast + household.daysBetweenFeasts : 0;
        next > edit.campaign.day) {
        return CampaignObjection{.reason = HouseReason::TooSoon, .fromDay = next};
    }
    if (house.troubles[Trouble::Strike]) {
        return refuse(HouseReason::OnStrike);
    }
    const FeastSize& size = household.feasts[static_cast<std::size_t>(step.size)];
    if (auto objection = pay(edit, house, size.cost, Booking::Feast, size.name)) {
        return objection;
    }
    house.lastFeast = edit.campaign.day;
    HouseFate fate(edit.campaign, house);
    const TraitResult rolled = resultOf(step.roll, feastRollModifier(size, house, household), edit.campaign.random);
    const auto successes = static_cast<std::size_t>(rolled.upToTwo());
    ChronicleEntry entry{
        .occasion = std::array{Occasion::FeastFlopped, Occasion::FeastHeld, Occasion::FeastTriumph}.at(successes),
        .money = -size.cost,
        .rolled = rolled.total,
        .isCritical = rolled.isCritical};
    Fallout fallout;
    fallout.changes[HouseValue::Reputation] = size.reputationWith(successes);
    fate.bear(fallout, {}, size.name, entry);
    record(edit.campaign, house, std::move(entry));
    return std::nullopt;
}

CampaignVerdict perform(CampaignEdit& edit, House& house, const Pry& step) {
    const Found<Notable> bribed = step.bribed.empty() ? nullptr : named(house.notables, step.bribed);
    std::string who;
    if (auto objection = firstObjection(
            {checkFound(bribed), checkRange("secret", step.secret + 1, 1, static_cast<double>(house.secrets.size())),
             setName(who, step.who)})) {
        return objection;
    }
    Secret& secret = house.secrets[static_cast<std::size_t>(step.secret)];
    if (secret.isOut) {
        return refuse(HouseReason::NotNow);
    }
    HouseFate fate(edit.campaign, house);
    const Notable* servant = *bribed;
    const int successes =
        resultOf(step.roll, pryModifier(secret, servant, house, edit.household()), edit.campaign.random).successes();
    const std::array told = servant != nullptr ? std::array{Occasion::BribeRefused, Occasion::BribeTaken}
                                               : std::array{Occasion::InquiryFailed, Occasion::InquiryFound};
    record(edit.campaign, house,
           {.occasion = told.at(successes > 0 ? 1 : 0), .who = who, .other = servant != nullptr ? servant->name : ""});
    if (successes > 0 && !contains(secret.knownBy, who)) {
        secret.knownBy.push_back(who);
    }
    // With a raise there is proof, and the whole town hears of it.
    if (ChronicleEntry entry{.occasion = Occasion::SecretOut, .other = secret.text}; successes > 1) {
        fate.expose(secret, entry);
        record(edit.campaign, house, std::move(entry));
    }
    return std::nullopt;
}

} // namespace heldenhaus
