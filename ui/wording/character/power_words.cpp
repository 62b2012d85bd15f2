#include "ui/wording/character/power_words.h"

#include "ui/wording/language.h"
#include "ui/wording/numbers.h"
#include "ui/wording/terms.h"

#include <QRegularExpression>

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

QString costsText(const PowerModifier& modifier, bool usesPoints) {
    const QString costs =
        joinedWords(modifier.costs, [](int cost) { return textIf(cost >= 0, "+") + number(cost); }, "/");
    return usesPoints ? Tr::tr("%1 PP").arg(costs).replace(u' ', QChar::Nbsp) : costs;
}

QString modifierEffect(const PowerModifier& modifier) {
    return modifier.reads.empty() ? joined({localised(modifier.name), localised(modifier.summary)})
                                  : localised(modifier.reads);
}

QString modifierWithCost(const PowerModifier& modifier) {
    return costsText(modifier) + ": " + modifierEffect(modifier);
}

QString combinationText(const Combination& combination, const Casting& casting, const Setting& rules) {
    const std::vector<ModifierInUse> chosen = chosenModifiers(combination, casting, rules);
    const auto effectOf = [](const ModifierInUse& each) {
        // Of "AP 2/4/6", the strength that was chosen.
        static const QRegularExpression alternatives(R"([^\s/]+(/[^\s/,]+)+)");
        QString effect = modifierEffect(*each.modifier);
        const QRegularExpressionMatch match = alternatives.match(effect);
        const QStringList strengths = match.captured().split(u'/');
        if (match.hasMatch() && std::ssize(each.modifier->costs) == strengths.size()) {
            effect.replace(match.capturedStart(), match.capturedLength(),
                           strengths.at(static_cast<qsizetype>(each.strength)));
        }
        return effect;
    };
    return textIf(!chosen.empty(),
                  Tr::tr("Favourite, %1 in all: %2")
                      .arg(costText(withModifiers(casting, chosen)), joinedWords(chosen, effectOf, "; ")));
}

} // namespace heldenhaus
