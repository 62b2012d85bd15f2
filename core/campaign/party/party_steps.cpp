#include "core/campaign/party/steps.h"
#include "core/campaign/state/edit.h"
#include "core/campaign/state/heroes.h"
#include "core/campaign/state/step_checks.h"

namespace heldenhaus {
namespace {

/// By both its file and its name, or else by one of them, as a file can move and a hero be renamed.
template <class Members> auto* sameAs(const PartyMember& member, Members& others) {
    auto* found = findIf(others, [&](const PartyMember& each) {
        return each.archetype == member.archetype && each.name == member.name;
    });
    found = found != nullptr ? found : findBy(others, &PartyMember::archetype, member.archetype);
    return found != nullptr || member.name.empty() ? found : findBy(others, &PartyMember::name, member.name);
}

std::ptrdiff_t livingWildCards(const std::vector<PartyMember>& party) {
    return std::ranges::count_if(party, [](const PartyMember& member) {
        return member.count == 1 && member.state.constitution.wildCard && !member.state.isDead;
    });
}

} // namespace

int poolFor(std::ptrdiff_t wildCards, const Campaign& campaign) {
    return contains(campaign.settingRules, HouseRule::HardChoices) ? 0
                                                                   : std::min(static_cast<int>(wildCards), mostBennies);
}

Contingent contingentOf(const Campaign& campaign, std::size_t member, Character character) {
    const PartyMember& own = campaign.party.at(member);
    if (std::string& name = character.profile[ProfileField::Name]; name.empty()) {
        name = own.name;
    }
    // Several of a kind begin each fight afresh.
    return {.who = Participant(withHome(std::move(character), campaign, own.archetype)),
            .count = own.count,
            .side = Side::Heroes,
            .member = own.count == 1 ? static_cast<int>(member) : nobody,
            .state = own.count == 1 ? own.state : HeroState()};
}

PartyStep stepSetting(const Campaign& campaign, const Contingent& hero, Counter counter, int value) {
    for (int who = 0; campaign.fight && campaign.fight->has(who); ++who) {
        if (campaign.fight->contingentOf(who).member == hero.member) {
            return ActInFight{SetCounter{who, counter, value}};
        }
    }
    const Fighter& fighter = hero.who.fighter();
    ChangeHero step{.who = campaign.party.at(static_cast<std::size_t>(hero.member)).archetype,
                    .constitution = constitutionOf(fighter)};
    switch (counter) {
    case Counter::Wounds: step.wounds = value; break;
    case Counter::Fatigue: step.fatigue = value; break;
    case Counter::Bennies: step.benniesSpent = fighter.bennies - value; break;
    case Counter::PowerPoints: step.pointsSpent = fighter.powerPoints - value; break;
    case Counter::Conviction: step.conviction = value; break;
    }
    return step;
}

void restParty(CampaignEdit& edit, std::int64_t hours) {
    Campaign& campaign = edit.campaign;
    for (PartyMember& member : campaign.party) {
        HeroState& state = member.state;
        if (!campaign.fight && state.wounds + state.fatigue + state.pointsSpent > 0) {
            rest(state, hours, campaign.random, edit.fightRules(), campaign.settingRules);
        }
    }
}

CampaignVerdict perform(CampaignEdit& edit, const SetParty& step) {
    if (auto objection = checkRange("members", step.members.size(), 0, mostListEntries)) {
        return objection;
    }
    const std::vector<PartyMember> before = std::exchange(edit.campaign.party, step.members);
    for (PartyMember& member : edit.campaign.party) {
        if (auto objection = checkRange("count", member.count, 1, PartyMember::mostOfOneKind)) {
            return objection;
        }
        if (const PartyMember* earlier = sameAs(member, before); earlier != nullptr && member.state == HeroState()) {
            member.state = earlier->state;
        }
        if (const PartyMember* earlier = sameAs(member, before);
            earlier != nullptr && findBy(step.members, &PartyMember::archetype, earlier->archetype) == nullptr) {
            relink(edit.campaign, earlier->archetype, member.archetype);
        }
    }
    const int gained =
        poolFor(livingWildCards(edit.campaign.party), edit.campaign) - poolFor(livingWildCards(before), edit.campaign);
    // What is left from fights without a party was for the same heroes.
    edit.campaign.pool =
        before.empty() ? std::max(edit.campaign.pool, gained) : std::clamp(edit.campaign.pool + gained, 0, mostBennies);
    if (!edit.campaign.fight) {
        return std::nullopt;
    }
    edit.campaign.fight->pool = edit.campaign.pool;
    edit.campaign.fight->last = {};
    for (Contingent& each : edit.campaign.fight->lineup) {
        const bool wasMember = each.member != nobody && each.member < std::ssize(before);
        const PartyMember* now =
            wasMember ? sameAs(before[static_cast<std::size_t>(each.member)], edit.campaign.party) : nullptr;
        each.member = now != nullptr ? static_cast<int>(now - edit.campaign.party.data()) : nobody;
    }
    return std::nullopt;
}

CampaignVerdict perform(CampaignEdit& edit, const ChangeHero& step) {
    PartyMember* member = sameAs({.name = step.who, .archetype = step.who}, edit.campaign.party);
    if (member == nullptr) {
        return refuse(CampaignReason::UnknownName, step.who);
    }
    const auto place = static_cast<int>(member - edit.campaign.party.data());
    if (edit.campaign.fight && findBy(edit.campaign.fight->lineup, &Contingent::member, place) != nullptr) {
        return refuse(PartyReason::FightUnderWay);
    }
    HeroState& state = member->state;
    const auto isMeant = [&](const Injury& each) { return isNamedBy({.name = each.what->name}, {}, step.endsInjury); };
    if (!step.endsInjury.empty() && std::erase_if(state.injuries, isMeant) == 0) {
        return refuse(CampaignReason::UnknownName, step.endsInjury);
    }
    if (step.restocks) {
        state.used.clear();
    }
    if (step.uses) {
        Store* known = findBy(state.used, &Store::item, step.uses->item);
        (known != nullptr ? *known : state.used.emplace_back(step.uses->item)).amount += step.uses->amount;
    }
    state.isDead = step.isDead.value_or(state.isDead);
    state.constitution = step.constitution.value_or(state.constitution);
    const CampaignVerdict objection =
        firstObjection({setInRange("wounds", state.wounds, step.wounds, 0, 100),
                        setInRange("fatigue", state.fatigue, step.fatigue, 0, 100),
                        setInRange("bennies_spent", state.benniesSpent, step.benniesSpent, -mostBennies, mostBennies),
                        setInRange("points_spent", state.pointsSpent, step.pointsSpent, 0, 1'000'000),
                        setInRange("conviction", state.conviction, step.conviction, 0, 100)});
    tidy(state);
    return objection;
}

CampaignVerdict perform(CampaignEdit& edit, const HealHero& step) {
    std::vector<PartyMember>& party = edit.campaign.party;
    PartyMember* patient = sameAs({.name = step.who, .archetype = step.who}, party);

    if (patient == nullptr || edit.campaign.fight) {
        return edit.campaign.fight ? refuse(PartyReason::FightUnderWay) : refuse(CampaignReason::UnknownName, step.who);
    }
    if (patient->state.isDead) {
        return refuse(PartyReason::Dead, patient->name);
    }
    HeroState& state = patient->state;
    state.wounds += step.result.isCritical ? 1 : -std::min(step.result.upToTwo(), state.wounds);
    tidy(state);
    return std::nullopt;
}

CampaignVerdict perform(CampaignEdit& edit, const Rest& step) {
    constexpr int hoursInYear = 8760;
    if (auto objection = edit.campaign.fight ? refuse(PartyReason::FightUnderWay)
                                             : checkRange("hours", step.hours, 0, hoursInYear)) {
        return objection;
    }
    restParty(edit, step.hours);
    return std::nullopt;
}

CampaignVerdict perform(CampaignEdit& edit, const NewSession& /*step*/) {
    Campaign& campaign = edit.campaign;
    for (PartyMember& member : campaign.party) {
        member.state.benniesSpent = 0;
    }
    campaign.pool = poolFor(livingWildCards(campaign.party), campaign);
    if (std::optional<TrackedFight>& fight = campaign.fight) {
        for (int who = 0; Combatant & each : fight->combatants) {
            each.vitals.bennies = fight->fighter(who++).bennies;
        }
        fight->pool = campaign.pool;
        fight->last = {};
    }
    return std::nullopt;
}

CampaignVerdict perform(CampaignEdit& edit, const SetTable& step) {
    Campaign& campaign = edit.campaign;
    campaign.habits = step.habits.value_or(campaign.habits);
    campaign.settingRules = step.settingRules.value_or(campaign.settingRules);
    CampaignVerdict objection = setInRange("bennies", campaign.pool, step.pool, 0, mostBennies);
    if (campaign.fight && step.pool) {
        campaign.fight->pool = campaign.pool;
        campaign.fight->last = {};
    }
    return objection;
}

} // namespace heldenhaus
