#include "ui/wording/campaign/household_words.h"
#include "ui/wording/campaign/town_words.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"
#include "ui/wording/terms.h"

namespace heldenhaus {

QString term(Stage stage) {
    return termFrom(stage, is<Stage::Proposed>(Tr::tr("Proposed")), is<Stage::Courting>(Tr::tr("Courting")),
                    is<Stage::Engaged>(Tr::tr("Engaged")), is<Stage::Married>(Tr::tr("Married")));
}

QString term(AgeLimit limit) {
    return termFrom(limit, is<AgeLimit::Courtship>(Tr::tr("Least age for courtship")),
                    is<AgeLimit::Wedding>(Tr::tr("Least age for a wedding")),
                    is<AgeLimit::Children>(Tr::tr("Least age for having children")));
}

QString term(MatchAction action) {
    using enum MatchAction;
    return termFrom(action, is<Propose>(Tr::tr("Propose")), is<Accept>(Tr::tr("Accept the proposal")),
                    is<Arrange>(Tr::tr("Arrange the match")), is<Court>(Tr::tr("Go on courting")),
                    is<OrderFeast>(Tr::tr("Order the wedding feast")), is<ForceWedding>(Tr::tr("Marry them now")),
                    is<AddMarriage>(Tr::tr("They are married already")), is<PlanBirth>(Tr::tr("Plan a birth…")),
                    is<CancelBirth>(Tr::tr("Drop the planned birth")), is<ForceBirth>(Tr::tr("A birth now")),
                    is<End>(Tr::tr("End the match")));
}

QString ageText(const Person& person, const Campaign& campaign) {
    const int age = person.ageOn(campaign.day, campaign.rules->calendar.daysPerYear());
    return (person.died ? Tr::tr("died at %1") : Tr::tr("aged %1")).arg(age);
}

QString statusText(const Person& person, const Kinship& kinship) {
    const Match* bond = kinship.bondOf(person.id);
    if (bond == nullptr) {
        return {};
    }
    return termFrom(bond->stage, is<Stage::Proposed>(QString()), is<Stage::Courting>(Tr::tr("courting %1")),
                    is<Stage::Engaged>(Tr::tr("engaged to %1")), is<Stage::Married>(Tr::tr("married to %1")))
        .arg(toQString(kinship.person(bond->partnerOf(person.id))->name));
}

QString suitorText(const Person& person, const Campaign& campaign) {
    const int modifier = person.isSuitor() ? person.trait.courting : 0;
    return dotted({withDetail(localised(person.trait.text),
                              textIf(modifier != 0, Tr::tr("%1 to court").arg(signedNumber(modifier)))),
                   textIf(person.dowry > Money{}, Tr::tr("Dowry") + u' ' + goldText(person.dowry, campaign))});
}

QString matchText(const Match& match, const TownRules& rules) {
    const QString birth = match.plannedBirth
                              ? Tr::tr("A birth is planned for %1.").arg(dateInSentence(*match.plannedBirth, rules))
                              : QString();
    return termFrom(
        match.stage, is<Stage::Proposed>(Tr::tr("The proposal awaits its answer.")),
        is<Stage::Courting>(joined(
            {Tr::tr("Steps to the engagement: %1.").arg(match.stepsLeft),
             match.nextVisit ? Tr::tr("The next visit can be from %1.").arg(dateInSentence(*match.nextVisit, rules))
                             : QString()},
            " ")),
        is<Stage::Engaged>(match.feast
                               ? Tr::tr("The feast is ordered. They marry once it is a day old and both are of age.")
                               : Tr::tr("No feast is ordered yet.")),
        is<Stage::Married>(
            joined({Tr::tr("Satisfaction: %1. It follows the house's comfort.").arg(match.satisfaction), birth}, " ")));
}

} // namespace heldenhaus
