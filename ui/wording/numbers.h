#pragma once

#include "core/base/die.h"
#include "core/base/units.h"
#include "core/evaluation/finding.h"
#include "ui/wording/language.h"

#include <functional>

namespace heldenhaus {

KEYED_ENUM(WeightUnit, (Kilograms, "kg"), (Pounds, "lb"));

void setWeightUnit(WeightUnit unit);
WeightUnit currentWeightUnit();
/// The game counts two pounds to the kilogram.
double gramsPerWeightUnit();

/// With a real minus sign.
QString number(std::int64_t value);
/// "+2", "−1", "0".
QString signedNumber(std::int64_t value);
/// "+2", or nothing for 0.
QString modifierText(int modifier);
/// Where a bare 0 would read as a count.
QString rollModifierText(int modifier);
QString dieText(Die die);
QString damageText(Damage damage, std::optional<Die> strength = {});
QString weightText(Weight weight);
QString moneyText(Money money, const std::string& currency);
/// "1½".
QString halvesText(Halves halves);
/// "2 skill points". Advances are counted in halves.
QString pointsText(Pool pool, std::int64_t amount);

/// Empty unless it holds, so that `joined` leaves it out.
inline QString textIf(bool holds, const QString& text) { return holds ? text : QString(); }
/// Leaves out empty parts.
QString joined(QStringList parts, const QString& separator = QStringLiteral(", "));
/// What `word` makes of each element, joined likewise.
template <class List, class Word>
QString joinedWords(const List& list, const Word& word, const QString& separator = QStringLiteral(", ")) {
    QStringList parts;
    for (const auto& element : list) {
        parts << std::invoke(word, element);
    }
    return joined(std::move(parts), separator);
}
/// Joined with middle dots.
QString dotted(QStringList parts);
/// "3 × name", or the name alone.
QString withCount(int count, const QString& name);
/// "name (detail)", or the name alone.
QString withDetail(const QString& name, const QString& detail);

} // namespace heldenhaus
