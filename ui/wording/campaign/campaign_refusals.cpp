#include "ui/wording/campaign/broken_rule_words.h"
#include "ui/wording/campaign/plan_words.h"
#include "ui/wording/campaign/town_words.h"
#include "ui/wording/fight/fight_words.h"
#include "ui/wording/fight/forecast_words.h"
#include "ui/wording/numbers.h"
#include "ui/wording/terms.h"

#include <cmath>

namespace heldenhaus {

namespace {

QString refusalText(TownReason reason, const CampaignObjection& objection, const Campaign& campaign) {
    const QString subject = toQString(objection.subject);
    const QString other = toQString(objection.other);
    switch (reason) {
    case TownReason::NoClassBuilding: {
        const AdventurerClass* ownClass = campaign.rules->classes.find(ClassId(objection.subject));
        return Tr::
            tr("The town lacks the building where this class is recruited: %1. Without beds, the wounded do not heal.")
                .arg(ownClass != nullptr ? localised(campaign.rules->buildingTypes.find(ownClass->building)->name)
                                         : subject);
    }
    case TownReason::Away: return Tr::tr("%1 is not in town.").arg(subject);
    case TownReason::NotWelcome:
        return Tr::tr("“%2” is a ruin, or belongs to another class than that of %1.").arg(subject, other);
    case TownReason::NoFreeBed: return Tr::tr("All beds in “%1” are taken.").arg(other);
    case TownReason::LodgerIsSafe: return Tr::tr("%1 is lodging, and can be neither harmed nor hired.").arg(subject);
    case TownReason::GuardStays: return Tr::tr("%1 guards another building and never leaves it.").arg(subject);
    case TownReason::NotAGuard: return Tr::tr("%1 is no guard.").arg(subject);
    case TownReason::TownCannotPay:
        return Tr::tr("That costs %1, and the town has %2. You can change its treasury under “Name and options”.")
            .arg(goldText({std::llround(objection.allowed.least * 100)}, campaign),
                 goldText({std::llround(objection.allowed.most * 100)}, campaign));
    }
    return {};
}

QString refusalText(CampaignReason reason, const CampaignObjection& objection, const Campaign& /*campaign*/) {
    const QString subject = toQString(objection.subject);
    const QString other = toQString(objection.other);
    switch (reason) {
    case CampaignReason::UnknownName:
        return other.isEmpty() ? Tr::tr("The campaign has no “%1” of that kind.").arg(subject)
                               : Tr::tr("%1 is none of: %2.").arg(subject, other);
    case CampaignReason::AmbiguousName:
        return Tr::tr("Several are called “%1”. Use one of these ids: %2.").arg(subject, other);
    case CampaignReason::NameNeeded: return Tr::tr("Enter a name.");
    case CampaignReason::OutOfRange:
        return Tr::tr("“%1” must be from %2 to %3.")
            .arg(subject, decimalText(objection.allowed.least), decimalText(objection.allowed.most));
    case CampaignReason::ListFull:
        return subject == "notables"
                   ? Tr::tr("A house can have up to %1 notable servants. Remove one first.").arg(House::mostNotables)
                   : Tr::tr("The campaign could no longer be saved: its file holds up to %1 MiB, %2 entries in a list "
                            "and %3 levels of nesting. Remove houses, people or adventurers that you no longer need, "
                            "or shorten a text.")
                         .arg(mostFileBytes >> 20U)
                         .arg(number(mostListEntries))
                         .arg(mostNesting);
    case CampaignReason::TextNeeded: return Tr::tr("Say in a few words what it is about.");
    case CampaignReason::RulesBroken:
        return objection.fault ? brokenRuleText(objection.fault->rule, toQString(objection.fault->detail)) : QString();
    case CampaignReason::RulesWouldChange: return Tr::tr("Adopting the current rules changes this:");
    }
    return {};
}

QString refusalText(PartyReason reason, const CampaignObjection& objection, const Campaign& /*campaign*/) {
    const QString subject = toQString(objection.subject);
    switch (reason) {
    case PartyReason::NoHeroes: return problemText(LineupProblem::NoHeroes);
    case PartyReason::NoFoes: return problemText(LineupProblem::NoFoes);
    case PartyReason::TooManyCombatants: return problemText(LineupProblem::TooMany);
    case PartyReason::Dead: return Tr::tr("%1 is dead.").arg(subject);
    case PartyReason::NoFight: return Tr::tr("No fight is under way.");
    case PartyReason::FightUnderWay: return Tr::tr("A fight is under way. Do it there, or end the fight first.");
    case PartyReason::NoCreature: return Tr::tr("“%1” names no foe from the bestiary.").arg(subject);
    }
    return {};
}

QString refusalText(FightRefusal reason, const CampaignObjection& /*objection*/, const Campaign& /*campaign*/) {
    return heldenhaus::refusalText(reason);
}

QString refusalText(PlanReason reason, const CampaignObjection& objection, const Campaign& /*campaign*/) {
    return planRefusalText(reason, toQString(objection.subject));
}

QString refusalText(HouseReason reason, const CampaignObjection& objection, const Campaign& campaign) {
    const QString subject = toQString(objection.subject);
    const QString other = toQString(objection.other);
    switch (reason) {
    case HouseReason::CannotPay:
        return Tr::tr("That costs %1, and the treasury holds %2.")
            .arg(goldText({std::llround(objection.allowed.least * 100)}, campaign),
                 goldText({std::llround(objection.allowed.most * 100)}, campaign));
    case HouseReason::MoreRolesThanServants: return brokenRuleText(BrokenRule::MoreRolesThanServants, subject);
    case HouseReason::NotNow: return Tr::tr("The house lacks what that needs.");
    case HouseReason::TooSoon:
        return Tr::tr("The last feast is still talked about. The next can be held from %1.")
            .arg(dateInSentence(objection.fromDay, *campaign.rules));
    case HouseReason::VisitTooSoon:
        return Tr::tr("The next visit can be from %1.").arg(dateInSentence(objection.fromDay, *campaign.rules));
    case HouseReason::OnStrike: return Tr::tr("There is no feast while the servants are on strike.");
    case HouseReason::NoCredit: return Tr::tr("Nobody lends to a house that has creditors in it.");
    case HouseReason::AffairNeedsAdult: return brokenRuleText(BrokenRule::AffairOfMinor, subject);
    case HouseReason::TooYoung:
        return Tr::tr("%1 is under the age limit of %2, and reaches it on %3.")
            .arg(subject, decimalText(objection.allowed.least), dateInSentence(objection.fromDay, *campaign.rules));
    case HouseReason::MatchNeedsAdults: return brokenRuleText(BrokenRule::MatchOfMinor, subject);
    case HouseReason::ParentTooYoung:
        return Tr::tr("%1 must be at least %3 years older than the child %2.").arg(subject, other, number(adultAge));
    case HouseReason::TwoParents: return brokenRuleText(BrokenRule::TwoParents, subject);
    case HouseReason::SamePerson: return Tr::tr("A match takes two different people.");
    case HouseReason::Dead: return Tr::tr("%1 is dead.").arg(subject);
    case HouseReason::Attached: return brokenRuleText(BrokenRule::BoundTwice, subject);
    case HouseReason::CloseKin: return Tr::tr("%1 and %2 cannot be both a couple and close kin.").arg(subject, other);
    case HouseReason::WrongStage: return Tr::tr("That is not the next step for %1 and %2.").arg(subject, other);
    }
    return {};
}

} // namespace

QString objectionText(const CampaignObjection& objection, const Campaign& campaign) {
    return std::visit([&](auto reason) { return refusalText(reason, objection, campaign); }, objection.reason);
}

} // namespace heldenhaus
