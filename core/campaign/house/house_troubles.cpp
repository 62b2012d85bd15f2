#include "core/campaign/house/household_days.h"
#include "core/campaign/state/chronicle.h"

namespace heldenhaus {

void HouseholdDays::tellOfTroubles(House& house, const Home& home, const EnumArray<Trouble, bool>& before) {
    using enum Occasion;
    for (const auto& [trouble, begins, ends] : {std::tuple(Trouble::Creditors, CreditorsCame, CreditorsLeft),
                                                {Trouble::Strike, StrikeBegan, StrikeEnded},
                                                {Trouble::Disgrace, StandingLost, StandingRegained}}) {
        const bool lasts = house.troubles[trouble];
        if (lasts != before[trouble]) {
            record(*m_campaign, house, {.occasion = lasts ? begins : ends});
            m_hasNews = m_hasNews || lasts;
        }
        const HouseEvent* plea =
            lasts && m_stakes != nullptr ? m_rules->household.events.find(m_stakes->troubles[trouble].event) : nullptr;
        if (plea == nullptr || findBy(house.matters, &Matter::event, plea->id) != nullptr) {
            continue;
        }
        // As long as the trouble lasts, the ways back are offered again and again.
        if (!house.memory->hasHeardAfter(m_campaign->day - m_stakes->daysBetweenPleas, plea->id)) {
            fateOf(house, home).open(*plea);
        }
    }
}

void HouseholdDays::settleDueFights() {
    std::vector<HouseFight>& fights = m_campaign->houseFights;
    const auto isDue = [&](const HouseFight& each) {
        const bool isBeingFought =
            m_campaign->fight && !each.encounter.empty() && m_campaign->fight->encounter == each.encounter;
        return each.dueOn <= m_campaign->day && !isBeingFought;
    };
    for (const HouseFight& fight : fights) {
        if (const auto place = isDue(fight) ? m_places.find(fight.house) : m_places.end(); place != m_places.end()) {
            House& house = m_houses[place->second];
            fateOf(house, m_homes[place->second]).settle(fight, fight.issue);
            m_homes[place->second].aims = aimsOf(house, m_rules->household);
        }
    }
    std::erase_if(fights, isDue);
}

} // namespace heldenhaus
