#include "core/household/troubles.h"

#include "core/household/scores.h"

namespace heldenhaus {
namespace {

void setDisgrace(House& house, bool isOn, const HouseholdRules& rules) {
    if (std::exchange(house.troubles[Trouble::Disgrace], isOn) == isOn) {
        return;
    }
    if (!isOn) {
        const OwnerStandingId former = std::exchange(house.formerStanding, {});
        house.standing = rules.standings.find(former) != nullptr ? former : house.standing;
        return;
    }
    const auto own =
        std::ranges::find_if(rules.standings, [&](const auto& each) { return each->id == house.standing; });
    if (own != rules.standings.begin()) {
        house.formerStanding = std::exchange(house.standing, (*std::prev(own))->id);
    }
}

} // namespace

int incomeShareOf(const House& house, const StakeRules& stakes) {
    int share = std::max(0, 1000 + (stakes.incomePerCondition * (house.condition - middleScore)) +
                                (stakes.incomePerReputation * (house.reputation - middleScore)));
    for (const Trouble trouble : {Trouble::Strike, Trouble::Disgrace}) {
        share -= house.troubles[trouble] ? share * stakes.troubles[trouble].costsPercent / 100 : 0;
    }
    return share;
}

Money mostDebtOf(const House& house, const HouseholdRules& rules, const StakeRules& stakes) {
    return percentOf(rules.houseTypes.find(house.type)->credit, stakes.mostDebtPercent);
}

void reviewTroubles(House& house, bool leftBillsUnpaid, const HouseholdRules& rules, const StakeRules* stakes) {
    if (stakes == nullptr) {
        setDisgrace(house, false, rules);
        house.troubles = {};
        return;
    }
    const auto lasts = [&](Trouble trouble, Measure measure) {
        const TroubleRules& own = stakes->troubles[trouble];
        if (house.troubles[trouble]) {
            return house.history.back().scores[measure] < own.endsAt;
        }
        return std::ssize(house.history) >= stakes->monthsToTrouble &&
               std::all_of(house.history.end() - stakes->monthsToTrouble, house.history.end(),
                           [&](const MonthRecord& month) { return month.scores[measure] <= own.beginsAt; });
    };
    const TroubleRules& creditors = stakes->troubles[Trouble::Creditors];
    const Money credit = rules.houseTypes.find(house.type)->credit;
    house.troubles[Trouble::Creditors] = house.troubles[Trouble::Creditors]
                                             ? house.debt > percentOf(credit, creditors.endsAt)
                                             : leftBillsUnpaid && house.debt > percentOf(credit, creditors.beginsAt);
    house.troubles[Trouble::Strike] = house.servants > 0 && lasts(Trouble::Strike, Measure::Loyalty);
    setDisgrace(house, lasts(Trouble::Disgrace, Measure::Reputation), rules);
}

Effects homeEffectsOf(const House& house, const HouseholdRules& rules, const StakeRules* stakes) {
    const HouseScores scores(house, rules);
    Effects effects;
    if (stakes != nullptr && !house.troubles[Trouble::Strike] &&
        scores.of[Measure::Comfort].value >= stakes->bennyFromComfort) {
        effects.push_back({.what = StatBonus{.stat = Stat::Bennies}});
    }
    if (const int modifier = modifierOfScore(house.reputation, rules); stakes != nullptr && modifier != 0) {
        effects.push_back({.what = SituationalBonus{
                               .traits = {stakes->socialTrait}, .amount = modifier, .situation = stakes->knownTo}});
    }
    for (const Room* room : scores.benefits.working) {
        if (const auto& bonus = rules.rooms.find(room->type)->bonus;
            bonus && !contains(effects, Effect{.what = *bonus})) {
            effects.push_back({.what = *bonus});
        }
    }
    return effects;
}

} // namespace heldenhaus
