#include "ui/wording/character/explanation.h"

namespace heldenhaus {

Explanation::Explanation(const QString& title)
    : m_rows("<tr><td colspan='2'><b>" + title.toHtmlEscaped() + "</b></td></tr>") {}

Explanation& Explanation::line(const QString& label, const QString& amount) {
    m_rows += QStringLiteral(
                  "<tr><td style='white-space:pre'>%1</td><td align='right' style='white-space:pre'>   %2</td></tr>")
                  .arg(label.toHtmlEscaped(), amount.toHtmlEscaped());
    return *this;
}

Explanation& Explanation::total(const QString& label, const QString& amount) {
    m_rows += QStringLiteral("<tr><td><b>%1</b></td><td align='right' style='white-space:pre'><b>%2</b></td></tr>")
                  .arg(label.toHtmlEscaped(), amount.toHtmlEscaped());
    return *this;
}

Explanation& Explanation::remark(const QString& text) {
    if (!text.isEmpty()) {
        m_rows += "<tr><td colspan='2'><i>" + text.toHtmlEscaped() + "</i></td></tr>";
    }
    return *this;
}

Explanation& Explanation::dieSteps(const CharacterWords& words, Sum<int> level) {
    line(Tr::tr("Starts at"), dieText({.level = level.parts.front().amount}));
    level.parts.erase(level.parts.begin());
    return parts(words, level,
                 [](int count) { return Tr::tr("%1 step(s)", nullptr, std::abs(count)).arg(number(count)); });
}

QString explainSum(const CharacterWords& words, const QString& title, const Sum<int>& sum) {
    return Explanation(title).parts(words, sum).total(Tr::tr("Total"), number(sum.total)).html();
}

QString explainTrait(const CharacterWords& words, const TraitLine& trait,
                     const std::vector<HeldSituation>& situations) {
    Explanation explanation(
        withDetail(words.name(trait.id), trait.isAttribute() ? QString() : words.name(trait.linked)));
    explanation.remark(words.summary(refTo(trait.id)));
    explanation.dieSteps(words, trait.level).parts(words, trait.flat).total(Tr::tr("Die"), dieText(trait.die));
    if (!trait.roll.parts.empty()) {
        explanation.parts(words, trait.roll).total(term(TraitChange::Roll), signedNumber(trait.roll.total));
    }
    for (const HeldSituation& held : situations) {
        if (held.isFor(trait.id)) {
            explanation.remark(words.situation(held));
        }
    }
    const NextStep& next = trait.next;
    if (const QString price = CharacterWords::price(next.price); !next.atMaximum && !price.isEmpty()) {
        explanation.line(Tr::tr("Next step"), price);
        explanation.remark(next.doubled ? Tr::tr("It goes above the attribute, so it costs double.") : QString());
        if (next.returnedSkillPoints > 0) {
            explanation.remark(Tr::tr("It returns %1.").arg(pointsText(Pool::Skill, next.returnedSkillPoints)));
        }
    }
    return explanation.html();
}

QString plainToolTip(const QString& plain) {
    return plain.isEmpty() ? QString() : "<p>" + plain.toHtmlEscaped().replace(u'\n', "<br>") + "</p>";
}

} // namespace heldenhaus
