#include "core/campaign/house/courtship.h"

#include "core/base/algorithms.h"

namespace heldenhaus {

namespace {

std::vector<AgeLimit> limitsFor(MatchAction action) {
    switch (action) {
    case MatchAction::Propose:
    case MatchAction::Accept:
    case MatchAction::Arrange:
    case MatchAction::Court: return {AgeLimit::Courtship};
    case MatchAction::OrderFeast:
    case MatchAction::ForceWedding: return {AgeLimit::Wedding};
    case MatchAction::AddMarriage: return {AgeLimit::Wedding, AgeLimit::Courtship};
    case MatchAction::PlanBirth:
    case MatchAction::ForceBirth: return {AgeLimit::Children};
    case MatchAction::CancelBirth:
    case MatchAction::End: break;
    }
    return {};
}

CampaignObjection about(HouseReason reason, const Person& a, const Person& b) {
    return {.reason = reason, .subject = a.name, .other = b.name};
}

FamilyFault breachOf(BrokenRule rule, CampaignObjection objection) {
    return {.objection = std::move(objection), .rule = rule};
}

std::optional<FamilyFault> faultInParents(const Person& child, const Kinship& kinship, int daysPerYear) {
    if (child.parents.size() > 2 || (child.parents.size() == 2 && child.parents.front() == child.parents.back())) {
        return breachOf(BrokenRule::TwoParents, {.reason = HouseReason::TwoParents});
    }
    for (const PersonId& id : child.parents) {
        const Person* parent = kinship.person(id);
        if (parent == nullptr) {
            return breachOf(BrokenRule::UnknownPerson, {.subject = id.str()});
        }
        if (parent->dayOfTurning(adultAge, daysPerYear) > child.born) {
            return breachOf(BrokenRule::ParentTooYoung, about(HouseReason::ParentTooYoung, *parent, child));
        }
    }
    return std::nullopt;
}

std::optional<BrokenRule> faultInStage(const Match& match, const Kinship& kinship) {
    if (match.feast && match.stage != Stage::Engaged) {
        return BrokenRule::FeastWithoutEngagement;
    }
    if (match.plannedBirth && match.stage != Stage::Married) {
        return BrokenRule::BirthWithoutMarriage;
    }
    if ((match.stepsLeft > 0) != (match.stage == Stage::Courting)) {
        return BrokenRule::StepsWithoutCourting;
    }
    return kinship.matchOf(match.a, match.b) != &match ? std::optional(BrokenRule::MatchTwice) : std::nullopt;
}

std::optional<FamilyFault> faultInMatch(const Match& match, const Kinship& kinship, int today, int daysPerYear) {
    const Person* a = kinship.person(match.a);
    const Person* b = kinship.person(match.b);
    if (a == nullptr || b == nullptr) {
        return breachOf(BrokenRule::UnknownPerson, {.subject = (a == nullptr ? match.a : match.b).str()});
    }
    for (const Person* each : {a, b}) {
        if (each->ageOn(today, daysPerYear) < adultAge) {
            return breachOf(BrokenRule::MatchOfMinor, {.reason = HouseReason::MatchNeedsAdults, .subject = each->name});
        }
        if (each->died) {
            return breachOf(BrokenRule::MatchOfDead, {.reason = HouseReason::Dead, .subject = each->name});
        }
        if (const Match* bond = kinship.bondOf(each->id); bond != nullptr && bond != &match) {
            return breachOf(BrokenRule::BoundTwice, {.reason = HouseReason::Attached, .subject = each->name});
        }
    }
    if (kinship.areCloseKin(*a, *b)) {
        return breachOf(BrokenRule::MatchOfKin, about(HouseReason::CloseKin, *a, *b));
    }
    return faultInStage(match, kinship).transform([&](BrokenRule rule) {
        return breachOf(rule, about(HouseReason::WrongStage, *a, *b));
    });
}

} // namespace

bool isNextFor(MatchAction action, const Match* match) {
    const auto isAt = [&](Stage stage) { return match != nullptr && match->stage == stage; };
    switch (action) {
    case MatchAction::Propose: return match == nullptr;
    case MatchAction::Accept: return isAt(Stage::Proposed);
    case MatchAction::Arrange:
    case MatchAction::AddMarriage: return match == nullptr || isAt(Stage::Proposed);
    case MatchAction::Court: return isAt(Stage::Courting);
    case MatchAction::OrderFeast: return isAt(Stage::Engaged) && !match->feast;
    case MatchAction::ForceWedding: return isAt(Stage::Courting) || isAt(Stage::Engaged);
    case MatchAction::PlanBirth:
    case MatchAction::ForceBirth: return isAt(Stage::Married);
    case MatchAction::CancelBirth: return isAt(Stage::Married) && match->plannedBirth;
    case MatchAction::End: break;
    }
    return match != nullptr;
}

Courtship::Courtship(const Campaign& campaign, const TownRules& rules, const Setting* setting)
    : m_campaign(&campaign), m_daysPerYear(rules.calendar.daysPerYear()),
      m_limits(ageLimitsOf(campaign.family, setting != nullptr ? &setting->constants : nullptr)),
      m_kinship(campaign.family, rules.household) {}

std::optional<CampaignObjection> Courtship::belowLimit(AgeLimit limit, const Person& a, const Person& b) const {
    const Person& younger = b.born > a.born ? b : a;
    const int from = younger.dayOfTurning(m_limits[limit], m_daysPerYear);
    if (from <= m_campaign->day) {
        return std::nullopt;
    }
    return CampaignObjection{.reason = HouseReason::TooYoung,
                             .subject = younger.name,
                             .allowed = {.least = 1.0 * m_limits[limit]},
                             .fromDay = from};
}

std::optional<CampaignObjection> Courtship::obstacleToBond(const Person& a, const Person& b) const {
    for (const Person* each : {&a, &b}) {
        if (each->died || m_kinship.bondOf(each->id) != nullptr) {
            return CampaignObjection{.reason = each->died ? HouseReason::Dead : HouseReason::Attached,
                                     .subject = each->name};
        }
    }
    return m_kinship.areCloseKin(a, b) ? std::optional(about(HouseReason::CloseKin, a, b)) : std::nullopt;
}

std::optional<CampaignObjection> Courtship::obstacleTo(MatchAction action, const Person& a, const Person& b) const {
    const Match* match = m_kinship.matchOf(a.id, b.id);
    if (a.id == b.id || !isNextFor(action, match)) {
        return about(a.id == b.id ? HouseReason::SamePerson : HouseReason::WrongStage, a, b);
    }
    std::optional<CampaignObjection> obstacle = match == nullptr ? obstacleToBond(a, b) : std::nullopt;
    if (obstacle) {
        return obstacle;
    }
    for (const AgeLimit limit : limitsFor(action)) {
        if (auto young = belowLimit(limit, a, b); young && (!obstacle || young->fromDay > obstacle->fromDay)) {
            obstacle = std::move(young);
        }
    }
    return obstacle;
}

bool Courtship::isLikely(const Person& a, const Person& b) const {
    const int younger = std::min(a.ageOn(m_campaign->day, m_daysPerYear), b.ageOn(m_campaign->day, m_daysPerYear));
    return (a.house.empty() || a.house != b.house) && std::abs(a.born - b.born) / m_daysPerYear <= younger / 2;
}

std::vector<const Person*> Courtship::suggestionsFor(const Person& person, std::size_t most) const {
    std::vector<const Person*> suggested;
    for (const Person& other : m_campaign->family.people) {
        if (!obstacleTo(MatchAction::Propose, person, other)) {
            suggested.push_back(&other);
        }
    }
    std::ranges::stable_sort(suggested, {}, [&](const Person* other) {
        return std::pair(!isLikely(person, *other), std::abs(other->born - person.born));
    });
    suggested.resize(std::min(most, suggested.size()));
    return suggested;
}

std::optional<FamilyFault> firstFamilyFault(const Campaign& campaign, const TownRules& rules) {
    const Kinship kinship(campaign.family, rules.household);
    for (const Person& each : campaign.family.people) {
        if (auto fault = faultInParents(each, kinship, rules.calendar.daysPerYear())) {
            fault->place = "people[" + each.id.str() + "].parents";
            return fault;
        }
    }
    for (const House& house : campaign.houses) {
        const Person* owner = kinship.person(house.ownerPerson);
        const std::string place = "houses[" + house.id.str() + "]";
        for (const PersonId* id : {&house.ownerPerson, &house.heir}) {
            if (!id->empty() && kinship.person(*id) == nullptr) {
                return FamilyFault{.objection = {.subject = id->str()}, .place = place};
            }
        }
        const auto isOfTheHeart = [&](const Matter& matter) {
            const HouseEvent* event = rules.household.events.find(matter.event);
            return event != nullptr && event->isOfTheHeart();
        };
        if ((findBy(house.secrets, &Secret::isAffair, true) != nullptr ||
             std::ranges::any_of(house.matters, isOfTheHeart)) &&
            (owner == nullptr || owner->ageOn(campaign.day, rules.calendar.daysPerYear()) < adultAge)) {
            return FamilyFault{.objection = {.reason = HouseReason::AffairNeedsAdult, .subject = house.name},
                               .place = place,
                               .rule = BrokenRule::AffairOfMinor};
        }
    }
    std::size_t position = 0;
    for (const Match& match : campaign.family.matches) {
        ++position;
        if (auto fault = faultInMatch(match, kinship, campaign.day, rules.calendar.daysPerYear())) {
            fault->place = "matches[" + std::to_string(position) + "]";
            return fault;
        }
    }
    return std::nullopt;
}

CampaignVerdict objectionToFamily(const Campaign& campaign) {
    return firstFamilyFault(campaign, *campaign.rules).transform([](const FamilyFault& fault) {
        return fault.objection;
    });
}

} // namespace heldenhaus
