#include "core/campaign/house/family_steps.h"

#include "core/campaign/house/courtship.h"
#include "core/campaign/house/household_days.h"
#include "core/campaign/house/reasons.h"
#include "core/campaign/house/succession.h"
#include "core/campaign/house/wooing_steps.h"
#include "core/campaign/state/edit.h"
#include "core/campaign/town/town_life.h"
#include "core/household/benefits.h"

namespace heldenhaus {
namespace {

/// The latest day with that birthday on which someone of that age can have been born.
CampaignVerdict setBirth(const CampaignEdit& edit, const PutPerson& step, Person& person) {
    const int year = edit.rules().calendar.daysPerYear();
    Date birthday = edit.rules().calendar.dateOf(person.born);
    if (auto objection = firstObjection(
            {setInRange("birth_month", birthday.month, step.birthMonth, 1, edit.rules().calendar.monthCount()),
             checkRange("age", step.age.value_or(0), 0, Person::oldest)})) {
        return objection;
    }
    birthday.day = std::min(birthday.day, edit.rules().calendar.daysIn(birthday.month));
    if (auto objection =
            setInRange("birth_day", birthday.day, step.birthDay, 1, edit.rules().calendar.daysIn(birthday.month))) {
        return objection;
    }
    const int age = step.age.value_or(person.ageOn(edit.campaign.day, year));
    const int reckonedOn = person.died.value_or(edit.campaign.day);
    const int inYear = edit.rules().calendar.daysBefore(birthday.month) + birthday.day - 1;
    person.born = reckonedOn - ((reckonedOn - inYear + year) % year) - (age * year);
    return std::nullopt;
}

/// A bond ends all other proposals to either.
void bindTogether(CampaignEdit& edit, const Person& a, const Person& b, Stage stage, int stepsLeft) {
    std::vector<Match>& matches = edit.campaign.family.matches;
    std::erase_if(matches, [&](const Match& match) { return match.involves(a.id) || match.involves(b.id); });
    matches.push_back({.a = a.id, .b = b.id, .stage = stage, .stepsLeft = stepsLeft});
    sendSuitorsAway(edit, a.id, b.id);
    sendSuitorsAway(edit, b.id, a.id);
    if (stage == Stage::Married) {
        for (const Person* each : {&a, &b}) {
            (*named(edit.campaign.family.people, each->id))->suitorOf = {};
        }
    }
}

} // namespace

CampaignVerdict perform(CampaignEdit& edit, const PutPerson& step) {
    SharedList<Person>& people = edit.campaign.family.people;
    std::vector<PersonId> parents = step.parents.value_or(std::vector<PersonId>());
    if (auto objection = resolveNames(people, parents)) {
        return objection;
    }
    const bool isNew = step.person.empty();
    const Found<Person> found =
        isNew ? &people.add(Person{.id = PersonId(nextIdIn(edit.campaign, "person")), .born = edit.campaign.day})
              : named(people, step.person);
    if (!found) {
        return found.error();
    }
    Person& person = **found;
    if (step.parents) {
        person.parents = parents;
    }
    person.archetype = step.archetype.value_or(person.archetype);
    person.house = step.house.value_or(person.house);
    if (auto objection =
            firstObjection({setName(person.name, step.name), setBirth(edit, step, person),
                            person.house.empty() ? std::nullopt : resolveName(edit.campaign.houses, person.house)})) {
        return objection;
    }
    person.dowry = step.dowry.value_or(person.dowry);
    if (auto objection = checkAmount("dowry", person.dowry)) {
        return objection;
    }
    for (const House& house : edit.campaign.houses) {
        if (house.ownerPerson == person.id) {
            handOver(edit.campaign.houses.edit(house), &person, edit.household());
        }
    }
    if (step.dead == true && !person.died && !isNew) {
        passAway(edit.campaign, person);
    } else if (step.dead && *step.dead != person.died.has_value()) {
        person.died = *step.dead ? std::optional(edit.campaign.day) : std::nullopt;
    }
    return objectionToFamily(edit.campaign);
}

CampaignVerdict perform(CampaignEdit& edit, const RemovePerson& step) {
    Family& family = edit.campaign.family;
    PersonId id = step.person;
    if (auto objection = resolveName(family.people, id)) {
        return objection;
    }
    std::erase_if(family.matches, [&](const Match& match) { return match.involves(id); });
    family.people.eraseIf([&](const Person& each) { return each.id == id; });
    for (Person& each : family.people.editAll()) {
        std::erase(each.parents, id);
        each.suitorOf = each.suitorOf == id ? PersonId() : each.suitorOf;
    }
    for (House& house : edit.campaign.houses.editAll()) {
        house.heir = house.heir == id ? PersonId() : house.heir;
        if (house.ownerPerson == id) {
            handOver(house, nullptr, edit.household());
        }
    }
    return std::nullopt;
}

CampaignVerdict perform(CampaignEdit& edit, const SetAgeLimits& step) {
    Family& family = edit.campaign.family;
    for (const AgeLimit limit : allOf<AgeLimit>()) {
        if (!step.limits[limit]) {
            continue;
        }
        if (auto objection = setInRange(keyOf(limit), family.ownLimits[limit], step.limits[limit],
                                        std::max(adultAge, family.settingLimits[limit]), highestAgeLimit)) {
            return objection;
        }
    }
    return std::nullopt;
}

CampaignVerdict perform(CampaignEdit& edit, const MatchStep& step) {
    Family& family = edit.campaign.family;
    const auto first = named(std::as_const(family.people), step.a);
    const auto second = named(std::as_const(family.people), step.b);
    if (auto objection = firstObjection({checkFound(first), checkFound(second)})) {
        return objection;
    }
    if (auto obstacle =
            Courtship(edit.campaign, edit.rules(), edit.setting).obstacleTo(step.action, **first, **second)) {
        return obstacle;
    }
    const Person a = **first;
    const Person b = **second;
    const auto match = std::ranges::find_if(
        family.matches, [&](const Match& each) { return each.involves(a.id) && each.involves(b.id); });
    const auto tell = [&](Occasion occasion) { recordAbout(edit.campaign, occasion, a, b); };
    switch (step.action) {
    case MatchAction::Propose:
        family.matches.push_back({.a = a.id, .b = b.id});
        tell(Occasion::Proposed);
        break;
    case MatchAction::Accept:
        // The couple's home is the proposer's, whichever of them the step names first.
        bindTogether(edit, match->a == a.id ? a : b, match->a == a.id ? b : a, Stage::Courting,
                     edit.household().courtingSteps);
        tell(Occasion::Courting);
        break;
    case MatchAction::Arrange:
        bindTogether(edit, a, b, Stage::Courting, edit.household().arrangedSteps);
        tell(Occasion::MatchArranged);
        break;
    case MatchAction::Court:
        match->stage = --match->stepsLeft > 0 ? Stage::Courting : Stage::Engaged;
        tell(match->stepsLeft > 0 ? Occasion::Courting : Occasion::Engaged);
        break;
    case MatchAction::OrderFeast:
        match->feast = edit.campaign.day;
        tell(Occasion::FeastOrdered);
        break;
    case MatchAction::ForceWedding: HouseholdDays(edit.campaign).marry(*match, Occasion::MarriedByDecree); break;
    case MatchAction::AddMarriage: bindTogether(edit, a, b, Stage::Married, 0); break;
    case MatchAction::PlanBirth:
        if (auto objection = checkRange("in_days", step.inDays, 0, mostDaysToPass(edit.campaign))) {
            return objection;
        }
        match->plannedBirth = edit.campaign.day + step.inDays;
        break;
    case MatchAction::ForceBirth:
        HouseholdDays(edit.campaign).addChild(*match, Occasion::BornByDecree);
        [[fallthrough]];
    case MatchAction::CancelBirth: match->plannedBirth.reset(); break;
    case MatchAction::End:
        if (match->binds()) {
            tell(Occasion::Parted);
        }
        family.matches.erase(match);
        for (const auto& [one, other] : {std::pair(&a, &b), {&b, &a}}) {
            if (one->isSuitor() && one->suitorOf == other->id && one->archetype.empty()) {
                return perform(edit, RefuseSuitor{one->id});
            }
        }
        break;
    }
    return std::nullopt;
}

CampaignVerdict perform(CampaignEdit& edit, const AddSuitors& step) {
    constexpr int mostAtOnce = 10;
    SharedList<Person>& people = edit.campaign.family.people;
    const auto found = named(people, step.person);
    if (auto objection = firstObjection({checkFound(found), checkRange("count", step.count, 1, mostAtOnce)})) {
        return objection;
    }
    const Person courted = **found;
    const Courtship courtship(edit.campaign, edit.rules(), edit.setting);
    if (courted.died || courtship.kinship().bondOf(courted.id) != nullptr) {
        return refuse(courted.died ? HouseReason::Dead : HouseReason::Attached, courted.name);
    }
    if (auto young = courtship.belowLimit(AgeLimit::Courtship, courted, courted)) {
        return young;
    }
    const int year = edit.rules().calendar.daysPerYear();
    const int least = std::ranges::max(ageLimitsOf(edit.campaign.family).values);
    const HouseholdRules& household = edit.household();
    const House* home = findBy(edit.campaign.houses, &House::id, courted.house);
    const Money dowry = home != nullptr ? scaled(household.dowry, *home, edit.household()) : household.dowry;
    std::set<std::string> names;
    std::ranges::transform(people, std::inserter(names, names.end()), &Person::name);
    for (int added = 0; added < step.count; ++added) {
        Random& random = edit.campaign.random;
        const int age = std::max(least, courted.ageOn(edit.campaign.day, year) +
                                            random.between(-household.suitorAgeGap, household.suitorAgeGap));
        people.add({.id = PersonId(nextIdIn(edit.campaign, "person")),
                    .name = drawName(edit.campaign, step.language, names),
                    .born = edit.campaign.day - (age * year) - random.between(0, year - 1),
                    .dowry = percentOf(dowry, 25 * random.between(0, 8))});
        if (stakesOf(edit.campaign) != nullptr) {
            Person& suitor = people.edit(people.size() - 1);
            suitor.suitorOf = courted.id;
            const SuitorTrait* trait = pickAmong(household.suitorTraits, random, [&](const SuitorTrait& each) {
                return findBy(people, &Person::trait, each) == nullptr;
            });
            suitor.trait = trait != nullptr ? *trait : SuitorTrait();
        }
    }
    return std::nullopt;
}

} // namespace heldenhaus
