#include "core/import/figures.h"

#include "core/base/algorithms.h"
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/text/words.h"

#include <array>
#include <optional>

namespace heldenhaus {
namespace {

std::size_t endOfDigits(std::string_view text, std::size_t at) {
    return std::min(text.find_first_not_of("0123456789", at), text.size());
}

bool hasDigitAt(std::string_view text, std::size_t at) { return at < text.size() && isDigit(text[at]); }

bool startsDieAt(std::string_view text, std::size_t at) {
    return hasDigitAt(text, at + 1) && (text[at] == 'd' || text[at] == 'w');
}

/// "3", "2d6" or "12/24/48" at the start of the text.
Token numeralIn(std::string_view text) {
    std::size_t end = endOfDigits(text, 0);
    Token token{.kind = TokenKind::Number, .amount = firstNumber(text.substr(0, end)).value_or(1)};
    if (startsDieAt(text, end)) {
        const std::size_t first = end + 1;
        end = endOfDigits(text, first);
        token.kind = TokenKind::Dice;
        token.sides = firstNumber(text.substr(first, end - first)).value_or(0);
    } else if (hasDigitAt(text, end + 1) && text[end] == '/') {
        if (const std::size_t medium = endOfDigits(text, end + 1);
            hasDigitAt(text, medium + 1) && text[medium] == '/') {
            end = endOfDigits(text, medium + 1);
            token.kind = TokenKind::Range;
        }
    }
    token.text = text.substr(0, end);
    return token;
}

/// A hyphen between two numbers is no sign.
void takeSign(Token& number, std::string_view before, const std::vector<Token>& earlier) {
    const bool followsRoll = !earlier.empty() && (earlier.back().kind == TokenKind::Dice || earlier.back().is({"str"}));
    before.remove_suffix(followsRoll && before.ends_with(' ') ? 1 : 0);
    const bool joinsNumbers = before.size() > 1 && isDigit(before[before.size() - 2]) && !followsRoll;
    number.isSigned =
        number.kind == TokenKind::Number && (before.ends_with('+') || before.ends_with('-')) && !joinsNumbers;
    number.amount *= number.isSigned && before.ends_with('-') ? -1 : 1;
}

std::optional<FigureKind> kindLabelled(const Token& label) {
    using enum FigureKind;
    constexpr auto labels = std::to_array<std::pair<std::string_view, FigureKind>>({{"pace", Pace},
                                                                                    {"bewegungsweite", Pace},
                                                                                    {"bw", Pace},
                                                                                    {"parry", Parry},
                                                                                    {"parade", Parry},
                                                                                    {"toughness", Toughness},
                                                                                    {"robustheit", Toughness},
                                                                                    {"armor", Armor},
                                                                                    {"armour", Armor},
                                                                                    {"panzerung", Armor},
                                                                                    {"size", Size},
                                                                                    {"größe", Size},
                                                                                    {"grösse", Size},
                                                                                    {"reach", Reach},
                                                                                    {"reichweite", Reach},
                                                                                    {"waffenlänge", Reach},
                                                                                    {"ap", ArmorPiercing},
                                                                                    {"pb", ArmorPiercing},
                                                                                    {"rof", RateOfFire},
                                                                                    {"feuerrate", RateOfFire},
                                                                                    {"shots", Shots},
                                                                                    {"schuss", Shots},
                                                                                    {"pp", PowerPoints},
                                                                                    {"mp", PowerPoints},
                                                                                    {"machtpunkte", PowerPoints},
                                                                                    {"machtpunkten", PowerPoints}});
    const auto* found = findBy(labels, &std::pair<std::string_view, FigureKind>::first, label.text);
    return found != nullptr ? std::optional(found->second) : std::nullopt;
}

/// "Pace of 9" before the number, or else "15 Power Points" behind it.
std::optional<FigureKind> labelAround(const std::vector<Token>& tokens, std::size_t at) {
    std::size_t before = at;
    while (before > 0 && at - before < 2 && tokens[before - 1].is({"of", "is", "a", "von", "beträgt"})) {
        --before;
    }
    if (const auto kind = before > 0 ? kindLabelled(tokens[before - 1]) : std::nullopt) {
        return kind;
    }
    if (at + 1 < tokens.size() && kindLabelled(tokens[at + 1]) &&
        (at + 2 == tokens.size() || tokens[at + 2].kind != TokenKind::Number)) {
        return kindLabelled(tokens[at + 1]);
    }
    return std::nullopt;
}

} // namespace

bool Token::is(std::initializer_list<std::string_view> words) const { return contains(words, text); }

bool Token::begins(std::initializer_list<std::string_view> stems) const {
    return std::ranges::any_of(stems, [this](std::string_view stem) { return text.starts_with(stem); });
}

std::vector<Token> tokensIn(std::string_view text) {
    std::string plain = lowerCase(text);
    for (const auto& [sign, instead] : {std::pair("−", "-"),
                                        {"–", "-"},
                                        {"—", ","},
                                        {"”", " "},
                                        {"“", " "},
                                        {"″", " "},
                                        {"’", " "},
                                        {"×", " "},
                                        {"¶", ","},
                                        {"power points", "pp"}}) {
        plain = replaced(std::move(plain), sign, instead);
    }
    std::vector<Token> tokens;
    for (std::size_t at = 0; at < plain.size();) {
        const std::string_view rest = std::string_view(plain).substr(at);
        Token token{.text = std::string(1, rest.front())};
        if (isDigit(rest.front()) || startsDieAt(rest, 0)) {
            token = numeralIn(rest);
            takeSign(token, std::string_view(plain).substr(0, at), tokens);
        } else if (isLetter(rest.front())) {
            token.text.assign(rest.begin(), std::ranges::find_if_not(rest, isLetter));
        } else if (std::string_view(".!?\n").contains(rest.front())) {
            token.kind = TokenKind::EndOfSentence;
        } else if (std::string_view(",;()/|").contains(rest.front())) {
            token.kind = TokenKind::EndOfClause;
        } else {
            ++at;
            continue;
        }
        at += token.text.size();
        tokens.push_back(std::move(token));
    }
    return tokens;
}

TextFigures figuresIn(std::string_view text) {
    const std::vector<Token> tokens = std::ranges::any_of(text, isDigit) ? tokensIn(text) : std::vector<Token>();
    TextFigures figures;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const Token& token = tokens[at];
        if (token.kind == TokenKind::Dice && token.amount == 1 && at > 0 &&
            tokens[at - 1].is({"fighting", "shooting", "athletics", "kämpfen", "schießen", "athletik"})) {
            figures.push_back({.kind = FigureKind::SkillDie, .sides = token.sides});
        } else if (token.kind == TokenKind::Dice || token.kind == TokenKind::Range) {
            figures.push_back({.kind = token.kind == TokenKind::Dice ? FigureKind::Dice : FigureKind::Range,
                               .amount = token.amount,
                               .sides = token.sides});
        } else if (token.kind == TokenKind::Number) {
            if (const std::optional<FigureKind> label = labelAround(tokens, at); label || token.isSigned) {
                figures.push_back(
                    {.kind = label.value_or(FigureKind::Modifier), .amount = token.amount, .isSigned = token.isSigned});
            }
        }
    }
    return figures;
}

} // namespace heldenhaus
