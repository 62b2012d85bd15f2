#include "ui/wording/household_words.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"
#include "ui/wording/terms.h"
#include "ui/wording/town_words.h"

namespace heldenhaus {

QString term(Stage stage) {
    return termFrom(stage, Tr::tr("Proposed"), Tr::tr("Courting"), Tr::tr("Engaged"), Tr::tr("Married"));
}

QString term(AgeLimit limit) {
    return termFrom(limit, Tr::tr("Least age for courtship"), Tr::tr("Least age for a wedding"),
                    Tr::tr("Least age for having children"));
}

QString term(MatchAction action) {
    return termFrom(action, Tr::tr("Propose"), Tr::tr("Accept the proposal"), Tr::tr("Arrange the match"),
                    Tr::tr("Go on courting"), Tr::tr("Order the wedding feast"), Tr::tr("Marry them now"),
                    Tr::tr("They are married already"), Tr::tr("Plan a birth…"), Tr::tr("Drop the planned birth"),
                    Tr::tr("A birth now"), Tr::tr("End the match"));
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
    return termFrom(bond->stage, QString(), Tr::tr("courting %1"), Tr::tr("engaged to %1"), Tr::tr("married to %1"))
        .arg(toQString(kinship.person(bond->partnerOf(person.id))->name));
}

QString matchText(const Match& match, const TownRules& rules) {
    const QString birth = match.plannedBirth
                              ? Tr::tr("A birth is planned for %1.").arg(dateInSentence(*match.plannedBirth, rules))
                              : QString();
    return termFrom(
        match.stage, Tr::tr("The proposal awaits its answer."),
        Tr::tr("Steps to the engagement: %1.").arg(match.stepsLeft),
        match.feast ? Tr::tr("The feast is ordered. They marry once it is a day old and both are of age.")
                    : Tr::tr("No feast is ordered yet."),
        joined({Tr::tr("Satisfaction: %1. It follows the house's comfort.").arg(match.satisfaction), birth}, " "));
}

} // namespace heldenhaus
