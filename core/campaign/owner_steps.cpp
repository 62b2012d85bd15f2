#include "core/campaign/campaign_edit.h"
#include "core/campaign/courtship.h"
#include "core/campaign/succession.h"
#include "core/household/benefits.h"

namespace heldenhaus {

CampaignVerdict CampaignEdit::perform(const SetOwner& step) {
    return inHouse(step.house, [&](House& house) -> CampaignVerdict {
        for (const bool isOwner : {true, false}) {
            const std::optional<PersonId>& meant = isOwner ? step.owner : step.heir;
            const Found<Person> found = !meant || meant->empty() ? nullptr : named(m_campaign.family.people, *meant);
            if (!found || (*found != nullptr && (*found)->died)) {
                return found ? refuse(CampaignReason::Dead, (*found)->name) : found.error();
            }
            if (meant && isOwner) {
                handOver(house, *found, rules().household);
            } else if (meant) {
                house.heir = *found != nullptr ? (*found)->id : PersonId();
            }
        }
        return firstFamilyFault(m_campaign, rules()).transform([](const FamilyFault& fault) {
            return fault.objection;
        });
    });
}

CampaignVerdict CampaignEdit::perform(const AddSuitors& step) {
    constexpr int mostAtOnce = 10;
    std::vector<Person>& people = m_campaign.family.people;
    const auto found = named(people, step.person);
    if (auto objection = firstObjection({checkFound(found), checkRange("count", step.count, 1, mostAtOnce)})) {
        return objection;
    }
    const Person courted = **found;
    const Courtship courtship(m_campaign, rules(), m_setting);
    if (courted.died || courtship.kinship().bondOf(courted.id) != nullptr) {
        return refuse(courted.died ? CampaignReason::Dead : CampaignReason::Attached, courted.name);
    }
    if (auto young = courtship.belowLimit(AgeLimit::Courtship, courted, courted)) {
        return young;
    }
    const int year = rules().daysPerYear();
    const int least = std::ranges::max(ageLimitsOf(m_campaign.family).values);
    const EstateRules& estate = rules().household.estate;
    const House* home = findBy(m_campaign.houses, &House::id, courted.house);
    const Money dowry = home != nullptr ? scaled(estate.dowry, *home, rules().household) : estate.dowry;
    std::set<std::string> names;
    std::ranges::transform(people, std::inserter(names, names.end()), &Person::name);
    for (int added = 0; added < step.count; ++added) {
        Random& random = m_campaign.random;
        const int age = std::max(least, courted.ageOn(m_campaign.day, year) +
                                            random.between(-estate.suitorAgeGap, estate.suitorAgeGap));
        people.push_back({.id = PersonId(nextId("person")),
                          .name = drawName(step.language, names),
                          .born = m_campaign.day - (age * year) - random.between(0, year - 1),
                          .dowry = percentOf(dowry, 25 * random.between(0, 8))});
    }
    return std::nullopt;
}

CampaignVerdict CampaignEdit::perform(const BookTransfer& step) {
    return inHouse(step.house,
                   [&](House& house) { return pay(house, -step.amount, Booking::Transfer, sameInBoth(step.purse)); });
}

} // namespace heldenhaus
