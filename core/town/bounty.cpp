#include "core/town/bounty.h"

#include <cmath>
#include <numeric>

namespace heldenhaus {
namespace {

/// Keeps a sum that is 0.1 on paper from counting as above it.
constexpr double attractionTolerance = 1e-9;

Attraction attractionFor(const Personality& personality, bool wounded, const Bounty& bounty, const TownRules& rules) {
    const double danger = dangerOf(bounty, rules);
    return {.terms = {{inWholes(bounty.reward) / rules.rewardScale * personality[Drive::Greed],
                       bounty.fame * personality[Drive::Glory], -danger * personality[Drive::Safety],
                       bounty.kind == BountyKind::Explore ? rules.curiosityWeight * personality[Drive::Curiosity] : 0,
                       -rules.distanceWeight * bounty.distance, wounded ? -rules.woundedDangerWeight * danger : 0}}};
}

} // namespace

double Attraction::total() const { return std::accumulate(terms.values.begin(), terms.values.end(), 0.0); }

Drive Attraction::strongestDrive() const {
    const double reward = terms[AttractionTerm::Reward];
    const double fame = terms[AttractionTerm::Fame];
    if (terms[AttractionTerm::Curiosity] > std::max(reward, fame)) {
        return Drive::Curiosity;
    }
    return fame > reward ? Drive::Glory : Drive::Greed;
}

Attraction attractionOf(const Adventurer& adventurer, const Bounty& bounty, const TownRules& rules) {
    return attractionFor(adventurer.personality, isWounded(adventurer, rules), bounty, rules);
}

const Bounty* chooseBounty(const Adventurer& adventurer, std::span<const Bounty* const> open, const TownRules& rules) {
    if (open.empty() || classOf(adventurer, rules).duty != Duty::Bounties) {
        return nullptr;
    }
    const bool wounded = isWounded(adventurer, rules);
    const Bounty* best = nullptr;
    double toBeat = rules.leastAttraction;
    for (const Bounty* bounty : open) {
        if (const double total = attractionFor(adventurer.personality, wounded, *bounty, rules).total();
            total > toBeat + attractionTolerance) {
            toBeat = total;
            best = bounty;
        }
    }
    return best;
}

std::optional<Money> winningReward(const Adventurer& adventurer, const Bounty& bounty,
                                   std::span<const Bounty* const> open, const TownRules& rules) {
    Bounty offer = bounty;
    std::vector<const Bounty*> board(open.begin(), open.end());
    std::ranges::replace(board, &bounty, &offer);
    const auto wins = [&](std::int64_t coins) {
        offer.reward = whole<Money>(coins);
        return chooseBounty(adventurer, board, rules) == &offer;
    };
    std::int64_t tooLittle = -1;
    std::int64_t enough = largest<Money>.count / partsPerWhole<Money>;
    if (!wins(enough)) {
        return std::nullopt;
    }
    while (enough - tooLittle > 1) {
        const std::int64_t middle = std::midpoint(tooLittle, enough);
        (wins(middle) ? enough : tooLittle) = middle;
    }
    return whole<Money>(enough);
}

double dangerOf(const Bounty& bounty, const TownRules& rules) {
    const Enemy* enemy = bounty.enemy.empty() ? nullptr : rules.enemies.find(bounty.enemy);
    return enemy != nullptr ? std::max(bounty.danger, enemy->danger) : bounty.danger;
}

int travelDays(const Bounty& bounty, const TownRules& rules) {
    return std::max(1, static_cast<int>(std::ceil(bounty.distance / rules.distancePerDay)));
}

} // namespace heldenhaus
