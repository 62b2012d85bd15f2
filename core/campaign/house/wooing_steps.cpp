#include "core/campaign/house/wooing_steps.h"

#include "core/campaign/house/courtship.h"
#include "core/campaign/house/family_steps.h"
#include "core/campaign/house/household_days.h"
#include "core/campaign/house/matter_steps.h"
#include "core/campaign/house/reasons.h"
#include "core/campaign/state/chronicle.h"
#include "core/campaign/state/edit.h"
#include "core/campaign/state/step_checks.h"
#include "core/household/scores.h"

namespace heldenhaus {
namespace {

struct Pair {
    Person a;
    Person b;
    Match* match = nullptr;
};

/// In the match's own order, if nothing stands against that action.
std::expected<Pair, CampaignObjection> pairFor(CampaignEdit& edit, MatchAction action, const PersonId& a,
                                               const PersonId& b) {
    Family& family = edit.campaign.family;
    const auto first = named(std::as_const(family.people), a);
    const auto second = named(std::as_const(family.people), b);
    if (auto objection = firstObjection({checkFound(first), checkFound(second)}).or_else([&] {
            return Courtship(edit.campaign, edit.rules(), edit.setting).obstacleTo(action, **first, **second);
        })) {
        return std::unexpected(*objection);
    }
    Match* match = findIf(
        family.matches, [&](const Match& each) { return each.involves((*first)->id) && each.involves((*second)->id); });
    return match->a == (*first)->id ? Pair{**first, **second, match} : Pair{**second, **first, match};
}

} // namespace

int wooingModifier(const Person& a, const Person& b, const Campaign& campaign) {
    const House* home = findBy(campaign.houses, &House::id, homeOf(a, b));
    return a.trait.courting + b.trait.courting +
           (home != nullptr ? modifierOfScore(home->reputation, campaign.rules->household) : 0);
}

std::vector<std::string> weddingGuests(const Person& a, const Person& b, const FeastSize& size,
                                       const Campaign& campaign) {
    std::vector<std::string> guests;
    const auto invite = [&](const std::string& name) {
        if (std::ssize(guests) <= size.servants && !name.empty() && name != a.name && name != b.name &&
            !contains(guests, name)) {
            guests.push_back(name);
        }
    };
    for (const PartyMember& member : campaign.party) {
        invite(member.state.isDead ? "" : member.name);
    }
    for (const Person& each : campaign.family.people) {
        const bool isKin = contains(a.parents, each.id) || contains(b.parents, each.id) ||
                           (!each.house.empty() && (each.house == a.house || each.house == b.house));
        invite(isKin && !each.died ? each.name : "");
    }
    for (const House& house : campaign.houses) {
        invite(house.owner);
    }
    return guests;
}

CampaignVerdict perform(CampaignEdit& edit, const Woo& step) {
    Campaign& campaign = edit.campaign;
    const StakeRules* stakes = stakesOf(campaign);
    const auto pair = pairFor(edit, MatchAction::Court, step.a, step.b);
    if (!pair || stakes == nullptr) {
        return pair ? refuse(HouseReason::NotNow) : pair.error();
    }
    const auto& [a, b, match] = *pair;
    if (match->nextVisit > campaign.day) {
        return CampaignObjection{.reason = HouseReason::VisitTooSoon, .fromDay = match->nextVisit.value_or(0)};
    }
    match->nextVisit = campaign.day + stakes->daysBetweenVisits;
    const TraitResult rolled = resultOf(step.roll, wooingModifier(a, b, campaign), campaign.random);
    match->stepsLeft -= std::min(rolled.upToTwo(), match->stepsLeft);
    match->stage = match->stepsLeft > 0 ? Stage::Courting : Stage::Engaged;
    const Occasion onward = match->stepsLeft > 0 ? Occasion::Courting : Occasion::Engaged;
    recordAbout(campaign, rolled.successes() > 0 ? onward : Occasion::CourtingFaltered, a, b);
    ChronicleEntry& entry = campaign.chronicle.edit(campaign.chronicle.size() - 1);
    entry.rolled = rolled.total;
    entry.isCritical = rolled.isCritical;
    return rolled.isCritical ? perform(edit, MatchStep{MatchAction::End, a.id, b.id}) : std::nullopt;
}

CampaignVerdict perform(CampaignEdit& edit, const HoldWedding& step) {
    Campaign& campaign = edit.campaign;
    const auto pair = pairFor(edit, MatchAction::OrderFeast, step.a, step.b);
    if (!pair) {
        return pair.error();
    }
    const auto& [a, b, match] = *pair;
    const StakeRules* stakes = stakesOf(campaign);
    const auto home = named(campaign.houses, homeOf(a, b));
    if (stakes == nullptr || !home) {
        return refuse(HouseReason::NotNow);
    }
    // Guests come to a wedding however lately they were there.
    (*home)->lastFeast.reset();
    if (auto objection = perform(edit, **home, HoldFeast{.size = step.size, .roll = step.roll})) {
        return objection;
    }
    const ChronicleEntry& feast = campaign.chronicle.back();
    const int successes = TraitResult{feast.rolled.value_or(0), feast.isCritical}.upToTwo();
    match->satisfaction = inScoreRange(match->satisfaction + a.trait.satisfaction + b.trait.satisfaction +
                                       (stakes->satisfactionPerSuccess * (successes + step.size - 1)));
    const std::string joint = campaign.language == Language::German ? " und " : " and ";
    const auto names = weddingGuests(a, b, edit.household().feasts.at(static_cast<std::size_t>(step.size)), campaign);
    std::string guests;
    for (const std::string& name : names) {
        const std::string before = &name == &names.back() ? joint : ", ";
        guests += guests.empty() ? name : before + name;
    }
    if (!guests.empty()) {
        record(campaign, **home,
               {.occasion = Occasion::WeddingGuests, .who = a.name + joint + b.name, .other = guests});
    }
    HouseholdDays(campaign).marry(*match, Occasion::Married);
    return std::nullopt;
}

CampaignVerdict perform(CampaignEdit& edit, const RefuseSuitor& step) {
    const SharedList<Person>& people = edit.campaign.family.people;
    const auto found = named(people, step.person);
    if (!found || !(*found)->isSuitor()) {
        return found ? refuse(HouseReason::NotNow) : found.error();
    }
    const Person suitor = **found;
    if (const Person* courted = findBy(people, &Person::id, suitor.suitorOf)) {
        recordAbout(edit.campaign, Occasion::SuitorLeft, suitor, Person(*courted));
    }
    return perform(edit, RemovePerson{suitor.id});
}

void sendSuitorsAway(CampaignEdit& edit, const PersonId& courted, const PersonId& staying) {
    const Family family = edit.campaign.family;
    const Kinship kinship(family, edit.household());
    for (const Person& each : family.people) {
        // Whoever has a file, a child or another love has become someone in the story.
        if (each.isSuitor() && each.suitorOf == courted && each.id != staying && each.archetype.empty() &&
            kinship.childrenOf(each.id).empty() && kinship.bondOf(each.id) == nullptr) {
            perform(edit, RefuseSuitor{each.id});
        }
    }
}

} // namespace heldenhaus
