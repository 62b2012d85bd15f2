#include "ui/wording/character/power_words.h"

#include "ui/wording/language.h"
#include "ui/wording/numbers.h"
#include "ui/wording/terms.h"

namespace heldenhaus {

QString costText(const Casting& casting) {
    if (casting.isPotion) {
        return {};
    }
    if (casting.usesPoints) {
        return Tr::tr("%1 PP").arg(number(casting.cost) + (casting.varies ? "+" : "")).replace(u' ', QChar::Nbsp);
    }
    const QString modifier = casting.modifier == 0 ? "±0" : signedNumber(casting.modifier);
    return casting.varies ? Tr::tr("Roll %1 or worse").arg(modifier)
                          : Tr::tr("Roll %1").arg(modifier).replace(u' ', QChar::Nbsp);
}

QString inchesText(int inches) { return number(inches) + u'″'; }

QString rangeText(const Casting& casting) {
    return casting.rangeInches.empty() ? localised(casting.range) : joinedWords(casting.rangeInches, inchesText, " / ");
}

QString durationText(Duration duration) {
    const int count = duration.count;
    using enum TimeUnit;
    return termFrom(duration.unit, is<Instant>(term(TimeUnit::Instant)),
                    is<Round>(Tr::tr("%n round(s)", nullptr, count)),
                    is<Minute>(Tr::tr("%n minute(s)", nullptr, count)), is<Hour>(Tr::tr("%n hour(s)", nullptr, count)),
                    is<Day>(Tr::tr("%n day(s)", nullptr, count)));
}

QString durationText(const Casting& casting) {
    return casting.lasts.empty() ? localised(casting.duration)
                                 : joinedWords(casting.lasts, [](Duration each) { return durationText(each); }, " / ");
}

QString castingText(const Casting& casting) {
    return dotted({costText(casting), rangeText(casting), durationText(casting)});
}

QString nameWithCosts(const PowerModifier& modifier) {
    const auto withSign = [](int cost) { return cost == 0 ? QStringLiteral("+0") : signedNumber(cost); };
    return localised(modifier.name) + QChar::Nbsp + joinedWords(modifier.costs, withSign, "/");
}

QString modifierWithCost(const PowerModifier& modifier) {
    return withDetail(nameWithCosts(modifier), localised(modifier.summary));
}

} // namespace heldenhaus
