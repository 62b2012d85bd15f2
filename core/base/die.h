#pragma once

#include "core/base/text.h"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

namespace heldenhaus {

/// A place on the ladder d4-2, d4, d6, d8, d10, d12, d12+1, ..., and a flat modifier that is no step.
struct Die {
    static constexpr int untrainedLevel = 0;
    static constexpr int d4Level = 1;
    static constexpr int d12Level = 5;
    static constexpr int topLevel = 50;

    int level = untrainedLevel;
    int flat = 0;

    [[nodiscard]] constexpr bool isTrained() const { return level > untrainedLevel; }
    [[nodiscard]] constexpr int sides() const { return 2 + (2 * std::clamp(level, d4Level, d12Level)); }
    [[nodiscard]] constexpr int modifier() const { return flat + (isTrained() ? std::max(0, level - d12Level) : -2); }
    /// What prices compare.
    [[nodiscard]] constexpr int effectiveValue() const { return sides() + modifier(); }
    /// What derived values halve.
    [[nodiscard]] constexpr int totalValue() const { return level >= d12Level ? effectiveValue() : sides(); }
    [[nodiscard]] constexpr Die raised(int steps = 1) const { return {.level = level + steps, .flat = flat}; }

    bool operator==(const Die&) const = default;
};

/// "d8", "d12+2"; in German "W8".
std::string toString(Die die, Language language = Language::English);
/// Reads either language, in any case.
std::optional<Die> parseDie(std::string_view text);

/// A damage roll as a catalogue prints it: "Str+d6", "2d6+1".
struct Damage {
    bool addsStrength = false;
    int count = 0;
    int sides = 0;
    int bonus = 0;
    /// One die of its own in Strength's place, as in "d10+d6".
    int leadSides = 0;

    bool operator==(const Damage&) const = default;
};

/// With `strength`, that die stands in place of the word: "d8+d6".
std::string toString(Damage damage, Language language = Language::English, std::optional<Die> strength = {});
std::optional<Damage> parseDamage(std::string_view text);

} // namespace heldenhaus
