#pragma once

#include "core/campaign/campaign.h"
#include "core/household/housekeeping.h"

#include <set>

namespace heldenhaus {

/// Runs the daily and monthly rules of houses and couples. What it keeps between days follows from the campaign, so
/// two spans equal their sum.
class HouseholdDays {
public:
    HouseholdDays(Campaign& campaign, const TownRules& rules);

    /// For the day that the campaign has just reached.
    void passDay();
    /// For a match that binds. The chronicle tells it as `event`.
    void marry(Match& match, Event event);
    void addChild(const Match& match, Event event, const EventId& customEvent = {});

private:
    /// Positions in the campaign's lists, which only grow meanwhile.
    struct Couple {
        std::size_t match = 0;
        std::size_t a = 0;
        std::size_t b = 0;
        int children = 0;
        std::optional<int> lastBirth;
    };

    void endMonth(House& house, const std::vector<Couple*>& couples);
    void drawEvent(House& house, const std::vector<Couple*>& couples);
    void keepAppointments(Couple& couple);
    [[nodiscard]] bool areOfAge(const Couple& couple, int age) const;
    [[nodiscard]] bool mayHaveChildByChance(const Couple& couple) const;
    [[nodiscard]] Couple& coupleOf(const Match& match);
    [[nodiscard]] std::string drawChildName();

    Campaign* m_campaign;
    const TownRules* m_rules;
    AgeLimits m_limits;
    /// One for each match.
    std::vector<Couple> m_couples;
    /// Those with a feast or a planned birth.
    std::vector<Couple*> m_waiting;
    /// These two have one for each house.
    std::vector<std::vector<Couple*>> m_couplesAtHome;
    std::vector<Aims> m_aims;
    std::set<std::string> m_names;
};

/// That of the first, if the first has one.
inline const HouseId& homeOf(const Person& a, const Person& b) { return a.house.empty() ? b.house : a.house; }
void recordAbout(Campaign& campaign, Event event, const Person& a, const Person& b, const std::string& child = {},
                 const EventId& customEvent = {});

} // namespace heldenhaus
