#include "ui/wording/town_words.h"

#include "core/base/read_error.h"
#include "ui/wording/forecast_words.h"

#include <QLocale>

#include <cmath>

namespace heldenhaus {

QString term(Aptitude aptitude) {
    return termFrom(aptitude, Tr::tr("Base HP"), Tr::tr("Strength"), Tr::tr("Agility"), Tr::tr("Intellect"),
                    Tr::tr("Luck"));
}

QString term(Drive drive) {
    return termFrom(drive, Tr::tr("Greed"), Tr::tr("Safety"), Tr::tr("Glory"), Tr::tr("Curiosity"));
}

QString term(Rating rating) {
    return termFrom(rating, Tr::tr("HP"), Tr::tr("Attack"), Tr::tr("Defence"), Tr::tr("Dodge"), Tr::tr("Critical"),
                    Tr::tr("Repair"));
}

QString term(Activity activity) {
    return termFrom(activity, Tr::tr("Idle"), Tr::tr("On the way"), Tr::tr("Exploring"), Tr::tr("Patrolling"),
                    Tr::tr("Repairing"), Tr::tr("Fighting"), Tr::tr("Returning"), Tr::tr("Lodging"));
}

QString term(BountyKind kind) { return termFrom(kind, Tr::tr("Explore"), Tr::tr("Defend"), Tr::tr("Hunt")); }

QString term(AttractionTerm part) {
    return termFrom(part, Tr::tr("Reward"), Tr::tr("Fame"), Tr::tr("Danger"), Tr::tr("Curiosity"), Tr::tr("Distance"),
                    Tr::tr("Wounds"));
}

QString term(Topic topic) {
    return termFrom(topic, Tr::tr("Roster"), Tr::tr("Bounties"), Tr::tr("Fights"), Tr::tr("Healing"), Tr::tr("Levels"),
                    Tr::tr("Town"), Tr::tr("Household"), Tr::tr("Family"));
}

QString term(Bonus bonus) {
    return termFrom(bonus, Tr::tr("Damage"), Tr::tr("Spell power"), Tr::tr("Attack speed"), Tr::tr("HP"), Tr::tr("HP"),
                    Tr::tr("Armour"), Tr::tr("Magic resistance"), Tr::tr("Critical chance"), Tr::tr("Critical damage"),
                    Tr::tr("Mana saved"), Tr::tr("All damage"), Tr::tr("Durability"));
}

QString decimalText(double value, int decimals) {
    const double scale = std::pow(10, decimals);
    // Adding zero turns a negative zero into a plain one.
    return currentLocale()
        .toString((std::round(value * scale) / scale) + 0.0, 'f', QLocale::FloatingPointShortest)
        .replace(u'-', u'−');
}

QString percentText(double fraction) { return decimalText(fraction * 100, 1) + QChar::Nbsp + u'%'; }

namespace {

std::string& currencyInUse() {
    thread_local std::string currency;
    return currency;
}

QString yearText(int year, const TownRules& rules) {
    return rules.yearName.empty() ? Tr::tr("year %1").arg(year)
                                  : QString::number(year) + u' ' + localised(rules.yearName);
}

QString monthName(int month, const TownRules& rules) {
    return localised(rules.months.at(static_cast<std::size_t>(month - 1)).name);
}

} // namespace

void useCurrencyOf(const Campaign& campaign) { currencyInUse() = campaign.currency; }

QString goldText(Money gold) {
    return currencyInUse().empty() ? Tr::tr("%1 gold").arg(decimalText(inWholes(gold)))
                                   : moneyText(gold, currencyInUse());
}

QString monthText(int day, const TownRules& rules) {
    const Date date = dateOf(day, rules);
    return (!rules.hasNamedMonths() ? Tr::tr("Month %1").arg(date.month) : monthName(date.month, rules)) + ", " +
           yearText(date.year, rules);
}

QString briefMonthText(int day, const TownRules& rules) {
    const Date date = dateOf(day, rules);
    return (!rules.hasNamedMonths() ? Tr::tr("Month %1").arg(date.month) + u',' : monthName(date.month, rules)) + u' ' +
           QString::number(date.year);
}

QString daysText(int days) { return Tr::tr("%n day(s)", nullptr, days); }

QString dateText(int day, const TownRules& rules) {
    const Date date = dateOf(day, rules);
    if (rules.hasNamedMonths()) {
        return Tr::tr("%1 %2, %3", "day, month and year")
            .arg(QString::number(date.day), monthName(date.month, rules), yearText(date.year, rules));
    }
    return Tr::tr("Day %1 of month %2, year %3").arg(date.day).arg(date.month).arg(date.year);
}

QString dateInSentence(int day, const TownRules& rules) {
    const Date date = dateOf(day, rules);
    if (rules.hasNamedMonths()) {
        return dateText(day, rules);
    }
    return Tr::tr("day %1 of month %2, year %3").arg(date.day).arg(date.month).arg(date.year);
}

QString campaignName(const Campaign& campaign) {
    const QString name = toQString(campaign.name).simplified();
    return name.isEmpty() ? Tr::tr("Unnamed campaign") : name;
}

QString className(const ClassId& id, const TownRules& rules) {
    const AdventurerClass* ownClass = rules.classes.find(id);
    return ownClass != nullptr ? localised(ownClass->name) : toQString(id.str());
}

QString ratingText(Rating rating, double value) {
    return rating == Rating::Dodge || rating == Rating::Critical ? percentText(value)
                                                                 : decimalText(value, value < 10 ? 1 : 0);
}

QString bonusText(Bonus bonus, double amount) {
    const bool isFlat = bonus == Bonus::ApFlat || bonus == Bonus::HpFlat || bonus == Bonus::Armor ||
                        bonus == Bonus::Mr || bonus == Bonus::ManaFlat;
    return (amount > 0 ? "+" : "") + (isFlat ? decimalText(amount) : percentText(amount));
}

QString describe(const ClassAbility& ability) {
    QStringList parts;
    for (const RatingChange& change : ability.changes) {
        parts << joined({term(change.rating),
                         change.add != 0 ? u'+' + ratingText(change.rating, change.add) : QString(),
                         change.times != 1 ? u'×' + decimalText(change.times) : QString()},
                        " ");
    }
    return joined(parts);
}

QString describeNumbers(const NamedNumbers& numbers, EntryKind kind, const CombatRules& rules) {
    QStringList parts;
    for (const NamedNumber& each : numbers) {
        const auto part = kind == EntryKind::CombatItem ? readItemNumber(each) : readTraitNumber(each, rules);
        parts << (part ? term(part->bonus) + QChar::Nbsp + bonusText(part->bonus, part->amount)
                       : withDetail(toQString(each.name) + u' ' + decimalText(each.value), Tr::tr("not modelled")));
    }
    return joined(parts);
}

QString objectionText(const CampaignObjection& objection, const TownRules& rules) {
    const QString subject = toQString(objection.subject);
    const QString other = toQString(objection.other);
    switch (objection.reason) {
    case CampaignReason::NoClassBuilding: {
        const AdventurerClass* ownClass = rules.classes.find(ClassId(objection.subject));
        return Tr::
            tr("The town lacks the building where this class is recruited: %1. Without beds, the wounded do not heal.")
                .arg(ownClass != nullptr ? localised(rules.buildingTypes.find(ownClass->building)->name) : subject);
    }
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
    case CampaignReason::Away: return Tr::tr("%1 is not in town.").arg(subject);
    case CampaignReason::NotWelcome:
        return Tr::tr("“%2” is a ruin, or belongs to another class than that of %1.").arg(subject, other);
    case CampaignReason::NoFreeBed: return Tr::tr("All beds in “%1” are taken.").arg(other);
    case CampaignReason::LodgerIsSafe:
        return Tr::tr("%1 is lodging, and can be neither harmed nor hired.").arg(subject);
    case CampaignReason::GuardStays: return Tr::tr("%1 guards another building and never leaves it.").arg(subject);
    case CampaignReason::NotAGuard: return Tr::tr("%1 is no guard.").arg(subject);
    case CampaignReason::TextNeeded: return Tr::tr("Say in a few words what it is about.");
    case CampaignReason::RulesWouldChange: return Tr::tr("Adopting the current rules changes this:");
    case CampaignReason::NoHeroes: return problemText(LineupProblem::NoHeroes);
    case CampaignReason::NoFoes: return problemText(LineupProblem::NoFoes);
    case CampaignReason::TooManyCombatants: return problemText(LineupProblem::TooMany);
    case CampaignReason::NotInThisFight: return Tr::tr("That is not possible in this fight now.");
    case CampaignReason::CannotAct:
        return Tr::tr("Someone who is Shaken, Stunned or out cannot attack. Recover first, or untick the condition.");
    case CampaignReason::AlreadyCaught: return Tr::tr("The area has caught this target already. Choose another.");
    case CampaignReason::SoakFirst: return Tr::tr("Decide on the Soak first.");
    case CampaignReason::NoBenny: return Tr::tr("There is no Benny left.");
    case CampaignReason::NoPowerPoints: return Tr::tr("There are not enough power points left.");
    case CampaignReason::NoAmmunition: return Tr::tr("There are not enough shots left. Reload first.");
    case CampaignReason::CannotPay:
        return Tr::tr("That costs %1, and the treasury holds %2.")
            .arg(goldText({std::llround(objection.allowed.least * 100)}),
                 goldText({std::llround(objection.allowed.most * 100)}));
    case CampaignReason::TownCannotPay:
        return Tr::tr("That costs %1, and the town has %2. You can change its treasury under “Name and options”.")
            .arg(goldText({std::llround(objection.allowed.least * 100)}),
                 goldText({std::llround(objection.allowed.most * 100)}));
    case CampaignReason::RoomsOverlap: return Tr::tr("Another room is in the way.");
    case CampaignReason::NoSpace: return joined({subject, Tr::tr("That does not fit within the walls.")}, ": ");
    case CampaignReason::MoreRolesThanServants:
        return Tr::tr("There are only %1 servants to give roles to. Hire more first.").arg(subject);
    case CampaignReason::NotNow: return Tr::tr("The house lacks what that needs.");
    case CampaignReason::TooSoon:
        return Tr::tr("The last feast is still talked about. The next can be held from %1.")
            .arg(dateInSentence(objection.fromDay, rules));
    case CampaignReason::AffairNeedsAdult:
        return Tr::tr("%1: an affair needs an owner who is a member of the family and at least %2.")
            .arg(subject, number(adultAge));
    case CampaignReason::NoCreature: return Tr::tr("“%1” names no foe from the bestiary.").arg(subject);
    case CampaignReason::TooYoung:
        return Tr::tr("%1 is under the age limit of %2, and reaches it on %3.")
            .arg(subject, decimalText(objection.allowed.least), dateInSentence(objection.fromDay, rules));
    case CampaignReason::MatchNeedsAdults:
        return Tr::tr("%1 is in a match, and so must be at least %2.").arg(subject, number(adultAge));
    case CampaignReason::ParentTooYoung:
        return Tr::tr("%1 must be at least %3 years older than the child %2.").arg(subject, other, number(adultAge));
    case CampaignReason::TwoParents: return Tr::tr("A person has at most two parents, and they differ.");
    case CampaignReason::SamePerson: return Tr::tr("A match takes two different people.");
    case CampaignReason::Dead: return Tr::tr("%1 is dead.").arg(subject);
    case CampaignReason::Attached: return Tr::tr("%1 is bound to someone else.").arg(subject);
    case CampaignReason::CloseKin:
        return Tr::tr("%1 and %2 cannot be both a couple and close kin.").arg(subject, other);
    case CampaignReason::WrongStage: return Tr::tr("That is not the next step for %1 and %2.").arg(subject, other);
    }
    return {};
}

} // namespace heldenhaus
