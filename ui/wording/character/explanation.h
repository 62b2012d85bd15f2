#pragma once

#include "ui/wording/character/character_words.h"

namespace heldenhaus {

/// A tooltip that shows a sum line by line. All text passed in is plain.
class Explanation {
public:
    explicit Explanation(const QString& title);

    Explanation& line(const QString& label, const QString& amount);
    Explanation& total(const QString& label, const QString& amount);
    Explanation& remark(const QString& text);

    /// `format` words an amount without a plus sign.
    template <class T, class Format>
    Explanation& parts(const CharacterWords& words, const Sum<T>& sum, const Format& format) {
        for (const auto& part : sum.parts) {
            const QString amount =
                (part.source.origin != Origin::Base && part.amount > T{} ? "+" : "") + format(part.amount);
            const QString label = words.source(part.source);
            line(part.counts ? label : Tr::tr("%1 (does not stack)").arg(label),
                 part.counts ? amount : u'(' + amount + u')');
        }
        return *this;
    }
    Explanation& parts(const CharacterWords& words, const Sum<int>& sum) { return parts(words, sum, number); }

    /// A die's starting level, then each step.
    Explanation& dieSteps(const CharacterWords& words, Sum<int> level);

    [[nodiscard]] QString html() const { return "<table cellspacing='2'>" + m_rows + "</table>"; }

private:
    QString m_rows;
};

QString explainSum(const CharacterWords& words, const QString& title, const Sum<int>& sum);
QString explainTrait(const CharacterWords& words, const TraitLine& trait,
                     const std::vector<HeldSituation>& situations = {});

/// A tooltip that wraps, and shows `plain` as it is.
QString plainToolTip(const QString& plain);

} // namespace heldenhaus
