#include "core/planning/skill_purchases.h"

namespace heldenhaus {

namespace {

constexpr int unaffordable = 1'000'000;
constexpr int notYetKnown = -1;

} // namespace

SkillPurchases::SkillPurchases(const Situation& situation, const Goal& goal, const Progress& created, int points,
                               const std::vector<int>& linkedPoints)
    : m_levels(created.levels), m_linkedPoints(linkedPoints), m_mostLinked(std::ranges::max(linkedPoints)) {
    const Constants& constants = *situation.constants;
    const std::vector<bool> allEdges(goal.edges.size(), true);
    int mostPoints = 0;
    for (std::size_t skill = situation.attributeCount; skill < m_levels.size(); ++skill) {
        if (goal.levels[skill] == situation.levels[skill]) {
            continue;
        }
        const std::size_t early = situation.attributeOf(skill, goal, created.hasEdge);
        const std::size_t late = situation.attributeOf(skill, goal, allEdges);
        SkillOffers& entry = m_skills.emplace_back(SkillOffers{.skill = skill, .attribute = early});
        Offer offer{.level = situation.levels[skill]};
        const auto halvesFor = [&](int level) {
            const bool isHigh = situation.isHigh(skill, level, early, goal.levels[early]) &&
                                situation.isHigh(skill, level, late, goal.levels[late]);
            return isHigh ? constants.halvesHighSkill : constants.halvesSkill;
        };
        for (int level = offer.level; level < goal.levels[skill]; ++level) {
            offer.halvesLeft += halvesFor(level);
        }
        for (; offer.level <= goal.levels[skill]; ++offer.level) {
            if (offer.level >= created.levels[skill]) {
                entry.offers.insert(entry.offers.begin(), offer);
            }
            offer.points += situation.isHigh(skill, offer.level, early, created.levels[early])
                                ? constants.highSkillStepPrice
                                : constants.skillStepPrice;
            offer.halvesLeft -= halvesFor(offer.level);
        }
        mostPoints += entry.offers.front().points;
    }
    std::ranges::stable_sort(m_skills, {}, &SkillOffers::attribute);
    for (std::size_t index = 0; index < m_skills.size(); ++index) {
        m_skills[index].endsGroup =
            index + 1 == m_skills.size() || m_skills[index + 1].attribute != m_skills[index].attribute;
    }
    m_start = {std::min(points, mostPoints), m_skills.empty() ? 0 : linkedPoints[m_skills.front().attribute]};
    m_least.assign(m_skills.size() * static_cast<std::size_t>((m_start.first + 1) * (m_mostLinked + 1)), notYetKnown);
}

std::optional<SkillPurchases::Points> SkillPurchases::after(std::size_t index, Points points,
                                                            const Offer& offer) const {
    const int fromLinked = std::min(points.second, offer.points);
    const int general = points.first - (offer.points - fromLinked);
    const int nextLinked = index + 1 < m_skills.size() ? m_linkedPoints[m_skills[index + 1].attribute] : 0;
    return general < 0
               ? std::nullopt
               : std::optional(Points(general, m_skills[index].endsGroup ? nextLinked : points.second - fromLinked));
}

int SkillPurchases::leastFrom(std::size_t index, Points points) const {
    if (index == m_skills.size()) {
        return 0;
    }
    int& least =
        m_least[(((index * static_cast<std::size_t>(m_start.first + 1)) + static_cast<std::size_t>(points.first)) *
                 static_cast<std::size_t>(m_mostLinked + 1)) +
                static_cast<std::size_t>(points.second)];
    if (least == notYetKnown) {
        least = unaffordable;
        for (const Offer& offer : m_skills[index].offers) {
            if (const auto left = after(index, points, offer)) {
                least = std::min(least, offer.halvesLeft + leastFrom(index + 1, *left));
            }
        }
    }
    return least;
}

std::optional<int> SkillPurchases::leastLeft() const {
    const int least = leastFrom(0, m_start);
    return least < unaffordable ? std::optional(least) : std::nullopt;
}

bool SkillPurchases::walk(std::size_t index, Points points, int cost, Levels& levels, const std::function<int()>& bound,
                          const std::function<bool(const Levels&)>& visit) const {
    if (index == m_skills.size()) {
        return visit(levels);
    }
    return std::ranges::all_of(m_skills[index].offers, [&](const Offer& offer) {
        const auto left = after(index, points, offer);
        levels[m_skills[index].skill] = offer.level;
        return !left || cost + offer.halvesLeft + leastFrom(index + 1, *left) >= std::min(bound(), unaffordable) ||
               walk(index + 1, *left, cost + offer.halvesLeft, levels, bound, visit);
    });
}

void SkillPurchases::forEachBelow(const std::function<int()>& bound,
                                  const std::function<bool(const Levels&)>& visit) const {
    Levels levels = m_levels;
    walk(0, m_start, 0, levels, bound, visit);
}

Levels SkillPurchases::cheapest() const {
    Levels found;
    forEachBelow([&] { return leastFrom(0, m_start) + 1; },
                 [&](const Levels& levels) {
                     found = levels;
                     return false;
                 });
    return found;
}

} // namespace heldenhaus
