#pragma once

#include "core/campaign/house/matters.h"
#include "core/campaign/state/campaign.h"
#include "core/household/housekeeping.h"

#include <set>

namespace heldenhaus {

/// Runs the daily and monthly rules of houses and couples. What it keeps between days follows from the campaign, so
/// two spans equal their sum.
class HouseholdDays {
public:
    explicit HouseholdDays(Campaign& campaign);

    /// For the day that the campaign has just reached.
    void passDay();
    /// Whether the last day brought something to decide or, with stakes, a birth, a fight or a secret that came out.
    [[nodiscard]] bool hasNews() const { return m_hasNews; }
    /// For a match that binds. The chronicle tells it as `occasion`.
    void marry(Match& match, Occasion occasion);
    void addChild(const Match& match, Occasion occasion, const EventId& phrasing = {});

private:
    /// Positions in the campaign's lists, which only grow meanwhile.
    struct Couple {
        std::size_t match = 0;
        std::size_t a = 0;
        std::size_t b = 0;
        int children = 0;
        /// The younger one's day of birth.
        int born = 0;
        std::optional<int> lastBirth;
    };

    /// What is known of one house.
    struct Home {
        std::vector<Couple*> couples;
        Aims aims;
        std::optional<std::size_t> owner;
        /// The days of birth of its members who may still be young.
        std::vector<int> births;
        /// The next on which a room is ready or a matter falls due.
        int dueOn = 0;
    };

    [[nodiscard]] HouseFate fateOf(House& house, const Home& home);
    void keepDates(House& house, Home& home);
    void settleDueFights();
    void tellOfTroubles(House& house, const Home& home, const EnumArray<Trouble, bool>& before);
    void endMonths(int days);
    void endMonth(House& house, Home& home, int days);
    void tendFamilyAndServants(House& house, Home& home);
    void drawSmallEvent(House& house, Home& home);
    void keepAppointments(Couple& couple);
    [[nodiscard]] bool areOfAge(const Couple& couple, int age) const;
    [[nodiscard]] bool mayHaveChildByChance(const Couple& couple) const;
    [[nodiscard]] Couple& coupleOf(const Match& match);
    [[nodiscard]] std::string drawChildName();

    Campaign* m_campaign;
    const TownRules* m_rules;
    const StakeRules* m_stakes;
    AgeLimits m_limits;
    /// One for each match.
    std::vector<Couple> m_couples;
    /// Those with a feast or a planned birth.
    std::vector<Couple*> m_waiting;
    std::vector<std::reference_wrapper<House>> m_houses;
    /// One for each house.
    std::vector<Home> m_homes;
    std::map<HouseId, std::size_t> m_places;
    bool m_hasNews = false;
    std::set<std::string> m_names;
};

/// That of the first, if the first has one.
inline const HouseId& homeOf(const Person& a, const Person& b) { return a.house.empty() ? b.house : a.house; }
void recordAbout(Campaign& campaign, Occasion occasion, const Person& a, const Person& b, const std::string& child = {},
                 const EventId& phrasing = {});

} // namespace heldenhaus
