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



QString yearText(int year, const TownRules& rules) {
    return rules.calendar.yearName.empty() ? Tr::tr("year %1").arg(year)
                                           : QString::number(year) + u' ' + localised(rules.calendar.yearName);
}

QString monthName(int month, const TownRules& rules) {
    return localised(rules.calendar.months.at(static_cast<std::size_t>(month - 1)).name);
}

} // namespace



QString goldText(Money gold, const Campaign& campaign) {
    return campaign.currency.empty() ? Tr::tr("%1 gold").arg(decimalText(inWholes(gold)))
                                   : moneyText(gold, campaign.currency);
}

QString monthText(int day, const TownRules& rules) {
    const Date date = rules.calendar.dateOf(day);
    return (!rules.calendar.hasNamedMonths() ? Tr::tr("Month %1").arg(date.month) : monthName(date.month, rules)) +
           ", " + yearText(date.year, rules);
}

QString briefMonthText(int day, const TownRules& rules) {
    const Date date = rules.calendar.dateOf(day);
    return (!rules.calendar.hasNamedMonths() ? Tr::tr("Month %1").arg(date.month) + u','
                                             : monthName(date.month, rules)) +
           u' ' + QString::number(date.year);
}

QString daysText(int days) { return Tr::tr("%n day(s)", nullptr, days); }

QString dateText(int day, const TownRules& rules) {
    const Date date = rules.calendar.dateOf(day);
    if (rules.calendar.hasNamedMonths()) {
        return Tr::tr("%1 %2, %3", "day, month and year")
            .arg(QString::number(date.day), monthName(date.month, rules), yearText(date.year, rules));
    }
    return Tr::tr("Day %1 of month %2, year %3").arg(date.day).arg(date.month).arg(date.year);
}

QString dateInSentence(int day, const TownRules& rules) {
    const Date date = rules.calendar.dateOf(day);
    if (rules.calendar.hasNamedMonths()) {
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

} // namespace heldenhaus
