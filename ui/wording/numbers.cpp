#include "ui/wording/numbers.h"

#include <QLocale>

namespace heldenhaus {
namespace {

WeightUnit& weightUnitInUse() {
    static WeightUnit unit = WeightUnit::Kilograms;
    return unit;
}

QString withRealMinus(QString text) { return text.replace(u'-', u'−'); }

} // namespace

void setWeightUnit(WeightUnit unit) { weightUnitInUse() = unit; }
WeightUnit currentWeightUnit() { return weightUnitInUse(); }
double gramsPerWeightUnit() { return currentWeightUnit() == WeightUnit::Pounds ? 500 : 1000; }

QString number(std::int64_t value) { return withRealMinus(QString::number(value)); }
QString signedNumber(std::int64_t value) { return (value > 0 ? "+" : "") + number(value); }
QString rollModifierText(int modifier) { return modifier == 0 ? "±0" : signedNumber(modifier); }
QString modifierText(int modifier) { return modifier == 0 ? QString() : signedNumber(modifier); }
QString dieText(Die die) { return withRealMinus(toQString(toString(die, currentLanguage()))); }

QString damageText(Damage damage, std::optional<Die> strength) {
    return withRealMinus(toQString(toString(damage, currentLanguage(), strength)));
}

QString weightText(Weight weight) {
    const double amount = static_cast<double>(weight.count) / gramsPerWeightUnit();
    return withRealMinus(currentLocale().toString(amount, 'f', QLocale::FloatingPointShortest)) + QChar::Nbsp +
           toQString(keyOf(currentWeightUnit()));
}

QString moneyText(Money money, const std::string& currency) {
    const QString amount =
        currentLocale().toString(std::abs(inWholes(money)), 'f', money.count % partsPerWhole<Money> == 0 ? 0 : 2);
    const QString unit = toQString(currency);
    const bool leads = currentLanguage() == Language::English && unit.size() == 1 && unit[0].isSymbol();
    return (money < Money{} ? "−" : "") + (leads ? unit + amount : joined({amount, unit}, QChar(QChar::Nbsp)));
}

QString halvesText(Halves halves) {
    const std::int64_t wholes = std::abs(halves.count) / 2;
    const bool hasHalf = halves.count % 2 != 0;
    return (halves < Halves{} ? "−" : "") + (wholes > 0 || !hasHalf ? number(wholes) : QString()) +
           (hasHalf ? "½" : "");
}

QString pointsText(Pool pool, std::int64_t amount) {
    const auto count = static_cast<int>(std::abs(amount));
    const QString sign = amount < 0 ? "−" : "";
    switch (pool) {
    case Pool::Attribute: return sign + Tr::tr("%n attribute point(s)", nullptr, count);
    case Pool::Skill: return sign + Tr::tr("%n skill point(s)", nullptr, count);
    case Pool::Hindrance: return sign + Tr::tr("%n hindrance point(s)", nullptr, count);
    // Half an advance is singular, and one and a half are plural.
    case Pool::Advances: return Tr::tr("%1 advance(s)", nullptr, (count + 1) / 2).arg(halvesText({amount}));
    }
    return {};
}

QString joined(QStringList parts, const QString& separator) {
    parts.removeAll(QString());
    return parts.join(separator);
}

QString dotted(QStringList parts) { return joined(std::move(parts), " · "); }

QString withCount(int count, const QString& name) { return count > 1 ? number(count) + " × " + name : name; }

QString withDetail(const QString& name, const QString& detail) {
    return detail.isEmpty() ? name : name + " (" + detail + ")";
}

} // namespace heldenhaus
