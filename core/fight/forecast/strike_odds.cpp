#include "core/fight/forecast/strike_odds.h"

#include <numeric>

namespace heldenhaus {

namespace {

/// The chance of each total below a limit.
class LowTotals {
public:
    explicit LowTotals(int limit) : m_chances(static_cast<std::size_t>(std::max(1, limit))) { m_chances.front() = 1; }

    void addAcingDie(int sides) {
        if (sides == 0) {
            return;
        }
        const auto faces = static_cast<std::size_t>(sides);
        std::vector<double> next(m_chances.size());
        double window = 0;
        for (std::size_t total = 1; total < next.size(); ++total) {
            // Any face but the highest ends the roll; the highest starts it anew.
            window += m_chances[total - 1] - (total >= faces ? m_chances[total - faces] : 0);
            next[total] = (window + (total >= faces ? next[total - faces] : 0)) / sides;
        }
        m_chances = std::move(next);
    }

    [[nodiscard]] double atLeast(int total) const {
        return std::max(0.0, 1 - std::accumulate(m_chances.begin(), m_chances.begin() + std::max(0, total), 0.0));
    }

private:
    std::vector<double> m_chances;
};

} // namespace

StrikeChances::StrikeChances(const Fighter& attacker, const Strike& strike, const Matchup& matchup, int damageBonus)
    : m_die{.level = (strike.roll.sides / 2) - 1}, m_modifier(strike.roll.modifier + matchup.modifier),
      m_target(matchup.target), m_wildCard(attacker.wildCard), m_wildSides(strike.roll.wildSides) {
    const DamageRoll& damage = strike.damage[RangeBand::Short];
    const int needed = matchup.toughness - damage.bonus - matchup.damageBonus - damageBonus;
    LowTotals totals(needed + pointsOfRaise);
    for (int die = 0; die < damage.count; ++die) {
        totals.addAcingDie(damage.sides);
    }
    totals.addAcingDie(damage.strengthSides);
    totals.addAcingDie(matchup.extraSides);
    const auto harm = [&] {
        return Harm{.shaken = matchup.worst == WorstHarm::None ? 0 : totals.atLeast(needed),
                    .wound = matchup.worst == WorstHarm::Wounds ? totals.atLeast(needed + pointsOfRaise) : 0};
    };
    m_plain = harm();
    totals.addAcingDie(matchup.raiseSides);
    m_raised = harm();
}

StrikeOdds StrikeChances::with(int modifier) const {
    const Odds odds = oddsOf(m_die, m_modifier + modifier, m_target, m_wildCard, m_wildSides);
    const double plain = odds.success - odds.raise;
    return {.hit = odds.success,
            .raise = odds.raise,
            .shakenOrWorse = (plain * m_plain.shaken) + (odds.raise * m_raised.shaken),
            .woundOrWorse = (plain * m_plain.wound) + (odds.raise * m_raised.wound)};
}

} // namespace heldenhaus
