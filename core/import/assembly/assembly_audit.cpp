#include "core/import/assembly/assembly.h"
#include "core/text/words.h"

namespace heldenhaus {

// The safety net. Whatever was not read as a value is kept as text, and each figure in such a text must be one that the
// character has in effect. If not, the report says so.

namespace {

void addFigures(TextFigures& figures, const Damage& damage) {
    figures.push_back({.kind = FigureKind::Dice, .amount = damage.count, .sides = damage.sides});
    figures.push_back({.kind = FigureKind::Dice, .amount = 1, .sides = damage.leadSides});
    figures.push_back({.amount = damage.bonus, .isSigned = true});
}

void addFigures(TextFigures& figures, const auto& weapon, const WeaponRules& rules) {
    figures.push_back({.kind = FigureKind::ArmorPiercing, .amount = weapon.armorPiercing});
    figures.push_back({.kind = FigureKind::Reach, .amount = weapon.reach});
    figures.push_back({.kind = FigureKind::Range, .amount = firstNumber(weapon.range).value_or(0)});
    figures.push_back({.amount = rules.toHit, .isSigned = true});
}

/// What the sheet has, however the text came to state it.
TextFigures figuresOfSheet(const Derived& derived) {
    using enum FigureKind;
    TextFigures figures;
    for (const auto& [kind, sum] : {std::pair(Pace, &derived.pace),
                                    {Pace, &derived.flyingPace},
                                    {Pace, &derived.swimmingPace},
                                    {Pace, &derived.burrowingPace},
                                    {Parry, &derived.parry},
                                    {Toughness, &derived.toughness},
                                    {Armor, &derived.armor()},
                                    {Size, &derived.size},
                                    {Reach, &derived.reach},
                                    {PowerPoints, &derived.powerPoints}}) {
        figures.push_back({.kind = kind, .amount = sum->total});
    }
    return figures;
}

bool explains(const TextFigure& used, const TextFigure& stated) {
    const bool isAlike = used.kind == stated.kind &&
                         (!stated.isSigned || stated.kind == FigureKind::Armor || stated.kind == FigureKind::Size);
    return used.amount == stated.amount && used.sides == stated.sides &&
           (isAlike || (used.isSigned && stated.isSigned));
}

} // namespace

TextFigures figuresOf(const Text& summary, const Effects& effects) {
    TextFigures figures = figuresIn(summary.en + '\n' + summary.de);
    for (const Effect& effect : effects) {
        std::visit(
            [&]<class What>(const What& what) {
                if constexpr (std::is_same_v<What, NaturalWeapon>) {
                    addFigures(figures, what.damage);
                    addFigures(figures, what, what.rules);
                } else if constexpr (requires { what.amount; }) {
                    figures.push_back({.amount = what.amount, .isSigned = true});
                }
            },
            effect.what);
    }
    return figures;
}

TextFigures figuresOf(const Item& item) {
    TextFigures figures = figuresOf(item.custom ? Text() : item.name, item.effects);
    addFigures(figures, item.damage.value_or(Damage()));
    addFigures(figures, item, item.rules);
    for (const int amount : {item.armor, item.parry, -item.cover}) {
        figures.push_back({.amount = amount, .isSigned = true});
    }
    return figures;
}

void Assembly::keepAsText(const std::string& name, const std::string& text, TextFigures used) {
    m_texts.push_back({.text = joinedText({name, text}, ": "), .used = std::move(used)});
}

void Assembly::markWhatChangesNothing() {
    const Sheet now = sheet();
    TextFigures ofSheet = figuresOfSheet(now.derived);
    for (const Attack& attack : now.attacks) {
        ofSheet.push_back({.kind = FigureKind::SkillDie, .sides = attack.skillDie.sides()});
    }

    for (const auto& [text, used] : m_texts) {
        const auto isUnused = [&](const TextFigure& stated) {
            const auto explainsIt = [&](const TextFigure& each) { return explains(each, stated); };
            return std::ranges::none_of(used, explainsIt) && std::ranges::none_of(ofSheet, explainsIt);
        };
        if (std::ranges::any_of(figuresIn(text), isUnused)) {
            note(Remark::OnlyText, text);
        }
    }
}

} // namespace heldenhaus
