#pragma once

#include "core/household/house_event.h"

namespace heldenhaus {

/// What neglect brings. Each lasts until its cause is mended.
KEYED_ENUM(Trouble, (Creditors, "creditors"), (Strike, "strike"), (Disgrace, "disgrace"));

struct TroubleRules {
    /// The debt in percent of the house's credit, the loyalty, or the reputation.
    int beginsAt = 0;
    int endsAt = 0;
    /// Of the income. What creditors take lessens the debt.
    int costsPercent = 0;
    /// Each month.
    int reputation = 0;
    int condition = 0;
    /// It offers the ways back.
    EventId event;

    bool operator==(const TroubleRules&) const = default;
};

/// What there is to win and to lose in houses and town. They count only with chance happenings on.
struct StakeRules {
    /// In thousandths of the income, for each point from the middle.
    int incomePerCondition = 0;
    int incomePerReputation = 0;
    int patchingBelow = 0;
    Money patchingPerPoint;
    /// Of the income that the least staff leaves over, whether it comes in or not.
    int livingPercent = 0;
    /// What lies in the treasury beyond so many months' income, or beyond the credit, has to be shown.
    int hoardMonths = 0;
    int appearancesPerMille = 0;
    Money treasuryPerScale;
    /// Unpaid bills become debt up to this much of the credit.
    int mostDebtPercent = 0;
    /// A month, for paid servants below the middle.
    int qualityRecovers = 0;
    int renovationPoints = 0;
    Money renovationPrice;

    int monthsToTrouble = 1;
    int daysBetweenPleas = 0;
    EnumArray<Trouble, TroubleRules> troubles;

    int bennyFromComfort = 0;
    TraitId socialTrait;
    /// Where the reputation counts for that trait.
    Text knownTo;
    int daysBetweenVisits = 0;
    int satisfactionPerSuccess = 0;

    int daysToFight = 1;
    /// For foes that name none of their own.
    EnumArray<FightIssue, Fallout> fightOutcomes;

    /// Of the town's notices, those that are addressed to the heroes.
    double petitionShare = 0;
    int petitionRewardPercent = 0;
    /// While the town has so many, other bounties just lapse.
    int mostThreats = 0;
    int threatFoesPercent = 0;
    int threatRewardPercent = 0;
    int threatDamage = 0;

    bool operator==(const StakeRules&) const = default;
};

struct SuitorTrait {
    Text text;
    int courting = 0;
    int satisfaction = 0;

    bool operator==(const SuitorTrait&) const = default;
};

} // namespace heldenhaus
