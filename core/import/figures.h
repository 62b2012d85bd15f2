#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace heldenhaus {

// The numbers in running text.

enum class TokenKind : std::uint8_t { Word, Number, Dice, Range, EndOfClause, EndOfSentence };

struct Token {
    TokenKind kind = TokenKind::Word;
    /// In lower case.
    std::string text;
    /// A number, how many dice, or the short range.
    int amount = 0;
    int sides = 0;
    bool isSigned = false;

    [[nodiscard]] bool is(std::initializer_list<std::string_view> words) const;
    [[nodiscard]] bool begins(std::initializer_list<std::string_view> stems) const;
};

std::vector<Token> tokensIn(std::string_view text);

enum class FigureKind : std::uint8_t {
    Dice,
    /// One behind the name of a skill that attacks.
    SkillDie,
    /// A signed number without a label that we know.
    Modifier,
    Range,
    Pace,
    Parry,
    Toughness,
    Armor,
    Size,
    Reach,
    ArmorPiercing,
    RateOfFire,
    Shots,
    PowerPoints,
};

/// A die, a signed number or a labelled value.
struct TextFigure {
    FigureKind kind = FigureKind::Modifier;
    int amount = 0;
    int sides = 0;
    bool isSigned = false;
};

using TextFigures = std::vector<TextFigure>;

TextFigures figuresIn(std::string_view text);

} // namespace heldenhaus
