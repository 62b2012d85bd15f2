#pragma once

#include "core/fight/procedure/resolution.h"

namespace heldenhaus {

/// Of one attack on an unhurt target, before any Soak.
struct StrikeOdds {
    double hit = 0;
    double raise = 0;
    double shakenOrWorse = 0;
    double woundOrWorse = 0;
};

/// Exact. The damage's chances are worked out once, and then serve for any modifier.
class StrikeChances {
public:
    StrikeChances(const Fighter& attacker, const Strike& strike, const Matchup& matchup, int damageBonus = 0);

    [[nodiscard]] StrikeOdds with(int modifier = 0) const;

private:
    struct Harm {
        double shaken = 0;
        double wound = 0;
    };

    Die m_die;
    int m_modifier;
    int m_target;
    bool m_wildCard;
    int m_wildSides;
    Harm m_plain;
    Harm m_raised;
};

} // namespace heldenhaus
