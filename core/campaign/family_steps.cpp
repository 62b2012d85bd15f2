#include "core/campaign/campaign_edit.h"
#include "core/campaign/courtship.h"
#include "core/campaign/household_days.h"
#include "core/campaign/succession.h"

namespace heldenhaus {

/// The latest day with that birthday on which someone of that age can have been born.
CampaignVerdict CampaignEdit::setBirth(const PutPerson& step, Person& person) const {
    const int year = rules().daysPerYear();
    Date birthday = dateOf(person.born, rules());
    if (auto objection =
            firstObjection({setInRange("birth_month", birthday.month, step.birthMonth, 1, rules().monthCount()),
                            checkRange("age", step.age.value_or(0), 0, Person::oldest)})) {
        return objection;
    }
    birthday.day = std::min(birthday.day, rules().daysIn(birthday.month));
    if (auto objection = setInRange("birth_day", birthday.day, step.birthDay, 1, rules().daysIn(birthday.month))) {
        return objection;
    }
    const int age = step.age.value_or(person.ageOn(m_campaign.day, year));
    const int reckonedOn = person.died.value_or(m_campaign.day);
    const int inYear = rules().daysBefore(birthday.month) + birthday.day - 1;
    person.born = reckonedOn - ((reckonedOn - inYear + year) % year) - (age * year);
    return std::nullopt;
}

CampaignVerdict CampaignEdit::perform(const PutPerson& step) {
    std::vector<Person>& people = m_campaign.family.people;
    std::vector<PersonId> parents = step.parents.value_or(std::vector<PersonId>());
    if (auto objection = resolveNames(people, parents)) {
        return objection;
    }
    const bool isNew = step.person.empty();
    const Found<Person> found =
        isNew ? &people.emplace_back(Person{.id = PersonId(nextId("person")), .born = m_campaign.day})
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
            firstObjection({setName(person.name, step.name), setBirth(step, person),
                            person.house.empty() ? std::nullopt : resolveName(m_campaign.houses, person.house)})) {
        return objection;
    }
    person.dowry = step.dowry.value_or(person.dowry);
    if (auto objection = checkAmount("dowry", person.dowry)) {
        return objection;
    }
    for (House& house : m_campaign.houses) {
        if (house.ownerPerson == person.id) {
            handOver(house, &person, rules().household);
        }
    }
    if (step.dead == true && !person.died && !isNew) {
        passAway(m_campaign, person);
    } else if (step.dead && *step.dead != person.died.has_value()) {
        person.died = *step.dead ? std::optional(m_campaign.day) : std::nullopt;
    }
    return firstFamilyFault(m_campaign, rules()).transform([](const FamilyFault& fault) { return fault.objection; });
}

CampaignVerdict CampaignEdit::perform(const RemovePerson& step) {
    Family& family = m_campaign.family;
    PersonId id = step.person;
    if (auto objection = resolveName(family.people, id)) {
        return objection;
    }
    std::erase_if(family.matches, [&](const Match& match) { return match.involves(id); });
    std::erase_if(family.people, [&](const Person& each) { return each.id == id; });
    for (Person& each : family.people) {
        std::erase(each.parents, id);
    }
    for (House& house : m_campaign.houses) {
        house.heir = house.heir == id ? PersonId() : house.heir;
        if (house.ownerPerson == id) {
            handOver(house, nullptr, rules().household);
        }
    }
    return std::nullopt;
}

CampaignVerdict CampaignEdit::perform(const SetAgeLimits& step) {
    Family& family = m_campaign.family;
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

/// A bond ends all other proposals to either.
void CampaignEdit::bind(const Person& a, const Person& b, Stage stage, int stepsLeft) {
    std::vector<Match>& matches = m_campaign.family.matches;
    std::erase_if(matches, [&](const Match& match) { return match.involves(a.id) || match.involves(b.id); });
    matches.push_back({.a = a.id, .b = b.id, .stage = stage, .stepsLeft = stepsLeft});
}

CampaignVerdict CampaignEdit::perform(const MatchStep& step) {
    Family& family = m_campaign.family;
    const auto first = named(family.people, step.a);
    const auto second = named(family.people, step.b);
    if (auto objection = firstObjection({checkFound(first), checkFound(second)})) {
        return objection;
    }
    if (auto obstacle = Courtship(m_campaign, rules(), m_setting).obstacleTo(step.action, **first, **second)) {
        return obstacle;
    }
    const Person a = **first;
    const Person b = **second;
    const auto match = std::ranges::find_if(
        family.matches, [&](const Match& each) { return each.involves(a.id) && each.involves(b.id); });
    const auto tell = [&](Event event) { recordAbout(m_campaign, event, a, b); };
    switch (step.action) {
    case MatchAction::Propose:
        family.matches.push_back({.a = a.id, .b = b.id});
        tell(Event::Proposed);
        break;
    case MatchAction::Accept:
        // The couple's home is the proposer's, whichever of them the step names first.
        bind(match->a == a.id ? a : b, match->a == a.id ? b : a, Stage::Courting, rules().household.courtingSteps);
        tell(Event::Courting);
        break;
    case MatchAction::Arrange:
        bind(a, b, Stage::Courting, rules().household.arrangedSteps);
        tell(Event::MatchArranged);
        break;
    case MatchAction::Court:
        match->stage = --match->stepsLeft > 0 ? Stage::Courting : Stage::Engaged;
        tell(match->stepsLeft > 0 ? Event::Courting : Event::Engaged);
        break;
    case MatchAction::OrderFeast:
        match->feast = m_campaign.day;
        tell(Event::FeastOrdered);
        break;
    case MatchAction::ForceWedding: HouseholdDays(m_campaign, rules()).marry(*match, Event::MarriedByDecree); break;
    case MatchAction::AddMarriage: bind(a, b, Stage::Married, 0); break;
    case MatchAction::PlanBirth:
        if (auto objection = checkRange("in_days", step.inDays, 0, mostDaysToPass(m_campaign, rules()))) {
            return objection;
        }
        match->plannedBirth = m_campaign.day + step.inDays;
        break;
    case MatchAction::ForceBirth:
        HouseholdDays(m_campaign, rules()).addChild(*match, Event::BornByDecree);
        [[fallthrough]];
    case MatchAction::CancelBirth: match->plannedBirth.reset(); break;
    case MatchAction::End:
        if (match->binds()) {
            tell(Event::Parted);
        }
        family.matches.erase(match);
        break;
    }
    return std::nullopt;
}

} // namespace heldenhaus
