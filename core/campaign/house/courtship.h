#pragma once

#include "core/campaign/house/family_steps.h"
#include "core/campaign/house/reasons.h"
#include "core/campaign/state/broken_rule.h"

namespace heldenhaus {

/// Says which steps two people can take today. The campaign must outlive it, unchanged.
class Courtship {
public:
    /// `setting` is null if it is not installed.
    Courtship(const Campaign& campaign, const TownRules& rules, const Setting* setting);

    [[nodiscard]] const Kinship& kinship() const { return m_kinship; }
    [[nodiscard]] std::optional<CampaignObjection> obstacleTo(MatchAction action, const Person& a,
                                                              const Person& b) const;
    /// Names the younger, if that one is below the limit.
    [[nodiscard]] std::optional<CampaignObjection> belowLimit(AgeLimit limit, const Person& a, const Person& b) const;
    /// From different houses, and apart by at most half the younger's age.
    [[nodiscard]] bool isLikely(const Person& a, const Person& b) const;
    /// Those to whom the person could propose: the likely ones first, and then by nearness in age.
    [[nodiscard]] std::vector<const Person*> suggestionsFor(const Person& person, std::size_t most) const;

private:
    [[nodiscard]] std::optional<CampaignObjection> obstacleToBond(const Person& a, const Person& b) const;

    const Campaign* m_campaign;
    int m_daysPerYear;
    AgeLimits m_limits;
    Kinship m_kinship;
};

/// Whether the action follows from where the two stand, whatever their ages. `match` is null for strangers.
bool isNextFor(MatchAction action, const Match* match);

/// A breach of what holds for every family, however the limits were set when it came about.
struct FamilyFault {
    CampaignObjection objection;
    /// In the campaign's file.
    std::string place;
    BrokenRule rule = BrokenRule::UnknownPerson;
};
std::optional<FamilyFault> firstFamilyFault(const Campaign& campaign, const TownRules& rules);
/// The same for a step.
CampaignVerdict objectionToFamily(const Campaign& campaign);

} // namespace heldenhaus
