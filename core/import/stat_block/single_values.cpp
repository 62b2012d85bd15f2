#include "core/import/stat_block/single_values.h"

#include "core/import/figures.h"
#include "core/import/list_text.h"
#include "core/import/movement_text.h"
#include "core/text/words.h"

#include <cmath>

namespace heldenhaus {
namespace {

std::string readRunningDie(const StatSection& section, ForeignCharacter& character) {
    if (const auto die = parseDie(tidy(section.text))) {
        setRunningDie(character, *die);

        return {};
    }
    return section.text;
}

/// "7 (2)". What follows the number and its bracket is not ours to read.
std::string readNumber(const StatSection& section, Stat stat, ForeignCharacter& character) {
    std::string text = tidy(section.text);
    const std::size_t digits = text.find_first_of("0123456789");
    if (stat == Stat::Pace && !text.empty() && meansNothing(text)) {
        character.printed[stat] = 0;
        return {};
    }
    if (digits > std::string_view("−").size() || (text.starts_with('+') && stat != Stat::Size) ||
        character.printed[stat].value_or(firstNumber(text).value_or(0)) != firstNumber(text)) {
        return text;
    }
    character.printed[stat] = firstNumber(text);
    std::string_view rest =
        trimmed(std::string_view(text).substr(std::min(text.find_first_not_of("0123456789", digits), text.size())));
    const std::size_t close = rest.starts_with('(') ? rest.find(')') : std::string_view::npos;
    const std::string_view bracket = close != std::string_view::npos ? rest.substr(1, close - 1) : "";

    if (stat == Stat::Toughness && firstNumber(bracket) && lettersOf(bracket).empty()) {
        rest.remove_prefix(close + 1);
        character.printed[Stat::Armor] = firstNumber(bracket);
    }
    if (const auto die = stat == Stat::Pace ? findDie(rest) : std::nullopt;
        die && isAnyOf(std::string(rest.substr(0, die->first)).append(rest.substr(die->second)),
                       {"", "run", "running", "runningdie", "sprint", "sprintwuerfel"})) {
        return readRunningDie({.text = std::string(rest.substr(die->first, die->second - die->first))}, character);
    }
    return std::string(rest);
}

/// "Ground 2; Flight 16".
std::string readPace(const StatSection& section, ForeignCharacter& character) {
    std::string text = tidy(section.text);
    const std::vector<StatedPace> paces = pacesIn(section.title, text);
    if (std::ranges::all_of(paces, [](const StatedPace& each) { return each.stat == Stat::Pace; })) {
        return section.header == Header::Pace ? readNumber(section, Stat::Pace, character) : text;
    }
    if (section.header == Header::Pace) {
        character.printed[Stat::Pace] = meansNothing(splitBracket(text).base) ? 0 : paces.front().amount;
    }
    for (const auto& [stat, amount] : paces) {
        character.printed[stat] = amount;
    }
    if (std::ranges::any_of(tokensIn(text), [&](const Token& each) {
            return each.kind == TokenKind::Dice || each.kind == TokenKind::Range ||
                   (each.kind == TokenKind::Number && findBy(paces, &StatedPace::amount, each.amount) == nullptr);
        })) {
        return text;
    }
    return {};
}

/// On a player's sheet, "0" and "0/3" are the Wounds taken so far.
std::string readWounds(StatSection section, ForeignCharacter& character) {
    section.text.erase(0, tidy(section.text).starts_with("0/") ? section.text.find('/') + 1 : 0);
    return tidy(section.text) != "0" || !character.wildCard ? readNumber(section, Stat::Wounds, character) : "";
}

std::string readAdvances(const StatSection& section, ForeignCharacter& character) {
    const Bracketed parts = splitBracket(tidy(section.text));
    if (!parts.base.empty() && std::ranges::all_of(parts.base, isDigit)) {
        character.advances = firstNumber(parts.base);
        return {};
    }
    return section.text;
}

std::string readCash(const StatSection& section, ForeignCharacter& character) {
    std::string text = tidy(section.text);
    const std::string figure = withPlainNumbers(stripped(text, "$ "));
    if (const auto [amount, length] = leadingDecimal(figure).value_or(std::pair(0.0, std::size_t{0}));
        length > 0 && length == figure.size() && std::abs(amount) <= inWholes(largest<Money>)) {
        character.cash = Money{std::llround(amount * partsPerWhole<Money>)};
        return {};
    }
    return text;
}

} // namespace

std::string readSingleValue(const StatSection& section, ForeignCharacter& character) {
    switch (section.header) {
    case Header::Pace:
    case Header::OtherPace: return readPace(section, character);
    case Header::Parry: return readNumber(section, Stat::Parry, character);
    case Header::Toughness: return readNumber(section, Stat::Toughness, character);
    case Header::Size: return readNumber(section, Stat::Size, character);
    case Header::Bennies: return readNumber(section, Stat::Bennies, character);
    case Header::Wounds: return readWounds(section, character);
    case Header::PowerPoints: return readNumber(section, Stat::PowerPoints, character);
    case Header::RunningDie: return readRunningDie(section, character);
    case Header::Cash: return readCash(section, character);
    case Header::Advances: return readAdvances(section, character);
    default: return section.text;
    }
}

} // namespace heldenhaus
