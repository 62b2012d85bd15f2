#include "ui/wording/campaign/town_words.h"

#include "ui/wording/fight/forecast_words.h"

#include <QLocale>

#include <cmath>

namespace heldenhaus {

QString term(Aptitude aptitude) {
    using enum Aptitude;
    return termFrom(aptitude, is<Hp>(Tr::tr("Base HP")), is<Str>(Tr::tr("Strength")), is<Agi>(Tr::tr("Agility")),
                    is<Int>(Tr::tr("Intellect")), is<Lck>(Tr::tr("Luck")));
}

QString term(Drive drive) {
    return termFrom(drive, is<Drive::Greed>(Tr::tr("Greed")), is<Drive::Safety>(Tr::tr("Safety")),
                    is<Drive::Glory>(Tr::tr("Glory")), is<Drive::Curiosity>(Tr::tr("Curiosity")));
}

QString term(Rating rating) {
    using enum Rating;
    return termFrom(rating, is<MaxHp>(Tr::tr("HP")), is<Attack>(Tr::tr("Attack")), is<Defence>(Tr::tr("Defence")),
                    is<Dodge>(Tr::tr("Dodge")), is<Critical>(Tr::tr("Critical")), is<Repair>(Tr::tr("Repair")));
}

QString term(Activity activity) {
    using enum Activity;
    return termFrom(activity, is<Idle>(Tr::tr("Idle")), is<MovingToBounty>(Tr::tr("On the way")),
                    is<Exploring>(Tr::tr("Exploring")), is<Patrolling>(Tr::tr("Patrolling")),
                    is<Repairing>(Tr::tr("Repairing")), is<Fighting>(Tr::tr("Fighting")),
                    is<Returning>(Tr::tr("Returning")), is<Lodging>(Tr::tr("Lodging")));
}

QString term(BountyKind kind) {
    return termFrom(kind, is<BountyKind::Explore>(Tr::tr("Explore")), is<BountyKind::Defend>(Tr::tr("Defend")),
                    is<BountyKind::Hunt>(Tr::tr("Hunt")));
}

QString term(AttractionTerm part) {
    using enum AttractionTerm;
    return termFrom(part, is<Reward>(Tr::tr("Reward")), is<Fame>(Tr::tr("Fame")), is<Danger>(Tr::tr("Danger")),
                    is<Curiosity>(Tr::tr("Curiosity")), is<Distance>(Tr::tr("Distance")), is<Wounds>(Tr::tr("Wounds")));
}

QString term(Topic topic) {
    using enum Topic;
    return termFrom(topic, is<Roster>(Tr::tr("Roster")), is<Bounties>(Tr::tr("Bounties")), is<Fights>(Tr::tr("Fights")),
                    is<Healing>(Tr::tr("Healing")), is<Levels>(Tr::tr("Levels")), is<Town>(Tr::tr("Town")),
                    is<Household>(Tr::tr("Household")), is<Family>(Tr::tr("Family")));
}

QString term(Bonus bonus) {
    using enum Bonus;
    return termFrom(bonus, is<AdPct>(Tr::tr("Damage")), is<ApFlat>(Tr::tr("Spell power")),
                    is<AsPct>(Tr::tr("Attack speed")), is<HpFlat>(Tr::tr("HP")), is<HpPct>(Tr::tr("HP")),
                    is<Armor>(Tr::tr("Armor")), is<Mr>(Tr::tr("Magic resistance")),
                    is<CritChance>(Tr::tr("Critical chance")), is<CritDamage>(Tr::tr("Critical damage")),
                    is<ManaFlat>(Tr::tr("Mana saved")), is<DamageAmp>(Tr::tr("All damage")),
                    is<Dr>(Tr::tr("Durability")));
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
    return rules.calendar.hasNamedMonths()
               ? localised(rules.calendar.months.at(static_cast<std::size_t>(month - 1)).name)
               : Tr::tr("Month %1").arg(month);
}

} // namespace

QString goldText(Money gold, const Campaign& campaign) {
    return campaign.currency.empty() ? Tr::tr("%1 gold").arg(decimalText(inWholes(gold)))
                                     : moneyText(gold, campaign.currency);
}

QString monthText(int day, const TownRules& rules) {
    const Date date = rules.calendar.dateOf(day);
    return monthName(date.month, rules) + ", " + yearText(date.year, rules);
}

QString briefMonthText(int day, const TownRules& rules) {
    const Date date = rules.calendar.dateOf(day);
    return monthName(date.month, rules) + (rules.calendar.hasNamedMonths() ? " " : ", ") + QString::number(date.year);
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

QString className(const Adventurer& adventurer, const TownRules& rules) {
    const AdventurerClass& own = classOf(adventurer, rules);
    return localised(adventurer.isFemale && !own.feminine.empty() ? own.feminine : own.name);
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
    return joinedWords(ability.changes, [](const RatingChange& change) {
        return joined({term(change.rating), change.add != 0 ? u'+' + ratingText(change.rating, change.add) : QString(),
                       change.times != 1 ? u'×' + decimalText(change.times) : QString()},
                      " ");
    });
}

QString describeNumbers(const NamedNumbers& numbers, EntryKind kind, const CombatRules& rules) {
    return joinedWords(numbers, [&](const NamedNumber& each) {
        const auto part = kind == EntryKind::CombatItem ? readItemNumber(each) : readTraitNumber(each, rules);
        return part ? term(part->bonus) + QChar::Nbsp + bonusText(part->bonus, part->amount)
                    : withDetail(toQString(each.name) + u' ' + decimalText(each.value), Tr::tr("not modelled"));
    });
}

} // namespace heldenhaus
