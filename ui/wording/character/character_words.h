#pragma once

#include "core/character/setting_update.h"
#include "core/steps/apply.h"
#include "ui/wording/character/rule_words.h"

namespace heldenhaus {

/// Puts one character's sheet into words. Keeps references to all three arguments.
class CharacterWords : public RuleWords {
public:
    CharacterWords(const Character& character, const Sheet& sheet, const Setting& setting)
        : RuleWords(character.rules, setting), m_character(&character), m_sheet(&sheet) {}

    /// With Extra or Wild Card for a free build, a creature's kind in place of the rank, and the templates.
    [[nodiscard]] QString rankAndFolk() const;
    /// "8 (2)".
    [[nodiscard]] QString toughness() const;
    [[nodiscard]] QString runningDie() const;
    /// The cash, or the Wealth die that stands in for it.
    [[nodiscard]] QString purse() const;
    /// "+2 in high society (Aristocrat)".
    [[nodiscard]] QString situation(const HeldSituation& held) const;
    [[nodiscard]] QString trait(const TraitLine& line) const;
    [[nodiscard]] QString attackName(const Attack& attack) const;
    [[nodiscard]] QString advance(std::size_t index) const;
    [[nodiscard]] QString relief(const HindranceRelief& relief) const;
    [[nodiscard]] static QString cashEntry(const CashEntry& entry);
    [[nodiscard]] static QString price(const Price& price);
    [[nodiscard]] QString source(const Source& source) const;

    // problem_words.cpp
    [[nodiscard]] QString finding(const Finding& finding) const;
    [[nodiscard]] QString objection(const Objection& objection) const;

private:
    [[nodiscard]] QString question(const Objection& objection) const;
    [[nodiscard]] QString note(const Finding& finding) const;
    [[nodiscard]] QString slotName(const SlotId& slot) const;

    const Character* m_character;
    const Sheet* m_sheet;
};

/// The name on one line, or a stand-in for a character that has none.
QString displayName(const Character& character);

/// `weapon` is null for a natural attack.
QStringList attackNotes(const Attack& attack, const Item* weapon);
/// Empty for any other die.
QString animalMark(const TraitLine& trait);

QString attackRangeText(const Attack& attack);
/// The skill's die with every modifier.
QString attackRollText(const Attack& attack);
/// The trait's die with the modifier to its rolls.
QString traitRollText(const TraitLine& trait);

/// A line for each definition and each value that adopting the setting would change.
QStringList describeAdoption(const Character& character, const Setting& setting);
/// A line for each die and value that differs.
QStringList describeDifference(const Character& before, const Character& after, const Setting& setting);

} // namespace heldenhaus
