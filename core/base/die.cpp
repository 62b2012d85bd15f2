#include "core/base/die.h"

#include <charconv>

namespace heldenhaus {
namespace {

std::string signedOrEmpty(int number) {
    if (number == 0) {
        return {};
    }
    return (number > 0 ? "+" : "") + std::to_string(number);
}

std::string diceText(int count, int sides, Language language) {
    return (count > 1 ? std::to_string(count) : "") + (language == Language::German ? "W" : "d") +
           std::to_string(sides);
}

/// Reads dice notation from left to right, ignoring case and spaces.
class DiceScanner {
public:
    explicit DiceScanner(std::string_view text) : m_rest(searchQuery(text)) { std::erase(m_rest, ' '); }

    [[nodiscard]] bool atEnd() const { return m_rest.empty(); }

    [[nodiscard]] bool goesOn() const { return m_rest.starts_with('+'); }

    bool skip(std::string_view word) {
        const bool isThere = m_rest.starts_with(word);
        m_rest.erase(0, isThere ? word.size() : 0);
        return isThere;
    }

    /// A count and sides, as in "2d6" or "+W8". Takes nothing if they are not there.
    std::optional<std::pair<int, int>> dice() {
        const std::string before = m_rest;
        skip("+");
        const int count = number().value_or(1);
        if (const auto sides = skip("d") || skip("w") ? number() : std::nullopt; sides && *sides > 1 && count > 0) {
            return std::pair(count, *sides);
        }
        m_rest = before;
        return std::nullopt;
    }

    /// The signed number that ends the text, 0 if it has ended, and nothing if something else follows.
    std::optional<int> finalModifier() {
        if (atEnd()) {
            return 0;
        }
        const bool isNegative = skip("-") || skip("−") || skip("–");
        const auto amount = isNegative || skip("+") ? number() : std::nullopt;
        return amount && atEnd() ? std::optional(isNegative ? -*amount : *amount) : std::nullopt;
    }

private:
    std::optional<int> number() {
        constexpr unsigned highest = 999;
        unsigned value = 0;
        const auto [end, error] = std::from_chars(m_rest.data(), std::to_address(m_rest.end()), value);
        if (error != std::errc() || value > highest) {
            return std::nullopt;
        }
        m_rest.erase(0, static_cast<std::size_t>(end - m_rest.data()));
        return static_cast<int>(value);
    }

    std::string m_rest;
};

} // namespace

std::string toString(Die die, Language language) {
    return diceText(1, die.sides(), language) + signedOrEmpty(die.modifier());
}

std::optional<Die> parseDie(std::string_view text) {
    DiceScanner scanner(text);
    const auto dice = scanner.dice();
    const auto modifier = scanner.finalModifier();
    if (!dice || !modifier || dice->first != 1) {
        return std::nullopt;
    }
    const Die plain{.level = (dice->second / 2) - 1};
    if (plain.sides() != dice->second || !plain.isTrained()) {
        return std::nullopt;
    }
    if (plain.level == Die::d4Level && *modifier == Die{}.modifier()) {
        return Die{};
    }
    if (plain.level == Die::d12Level && *modifier > 0) {
        return plain.level + *modifier <= Die::topLevel ? std::optional(plain.raised(*modifier)) : std::nullopt;
    }
    return Die{.level = plain.level, .flat = *modifier};
}

std::string toString(Damage damage, Language language, std::optional<Die> strength) {
    std::string text;
    if (damage.addsStrength && strength) {
        text = diceText(1, strength->sides(), language);
        damage.bonus += strength->modifier();
    } else if (damage.addsStrength) {
        text = language == Language::German ? "Stä" : "Str";
    } else if (damage.leadSides > 0) {
        text = diceText(1, damage.leadSides, language);
    }
    if (damage.count > 0) {
        text += (text.empty() ? "" : "+") + diceText(damage.count, damage.sides, language);
    }
    return text + signedOrEmpty(damage.bonus);
}

std::optional<Damage> parseDamage(std::string_view text) {
    DiceScanner scanner(text);
    Damage damage;
    damage.addsStrength = scanner.skip("strength") || scanner.skip("staerke") || scanner.skip("str") ||
                          scanner.skip("stae") || scanner.skip("st");
    if (const auto dice = scanner.dice()) {
        damage.count = dice->first;
        damage.sides = dice->second;
    }
    if (const auto more =
            !damage.addsStrength && damage.count == 1 && scanner.goesOn() ? scanner.dice() : std::nullopt) {
        damage = {.count = more->first, .sides = more->second, .leadSides = damage.sides};
    }
    const auto bonus = scanner.finalModifier();
    if (!bonus || (!damage.addsStrength && damage.count == 0)) {
        return std::nullopt;
    }
    damage.bonus = *bonus;
    return damage;
}

} // namespace heldenhaus
