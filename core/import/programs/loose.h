#pragma once

#include "core/base/die.h"
#include "core/base/units.h"
#include "core/import/foreign_character.h"
#include "core/json/text.h"

namespace heldenhaus::json {

/// The members of a file's large objects by their keys in lower case, listed when a key is first missed.
using KeyIndex = std::map<const Input*, std::map<std::string, const Input*>>;

/// A value in another program's file, where any key may be missing or hold something else than expected.
/// What is not there reads as empty.
class Loose {
public:
    Loose() = default;
    explicit Loose(const Input& value, KeyIndex* index = nullptr)
        : m_value(value.is_null() ? nullptr : &value), m_index(index) {}

    /// In any case.
    Loose operator[](std::string_view key) const;
    /// Along keys that are joined by dots.
    [[nodiscard]] Loose at(std::string_view path) const;
    [[nodiscard]] Loose orElse(Loose other) const { return exists() ? *this : other; }

    /// For what is in a format of our own.
    [[nodiscard]] const Input* value() const { return m_value; }
    [[nodiscard]] bool exists() const { return m_value != nullptr; }
    [[nodiscard]] bool isObject() const { return exists() && m_value->is_object(); }
    [[nodiscard]] bool isList() const { return exists() && m_value->is_array(); }
    /// A number too.
    [[nodiscard]] std::string text() const;
    /// On one line.
    [[nodiscard]] std::string name() const { return oneLine(text()); }
    /// A text that starts with one too.
    [[nodiscard]] std::optional<double> number() const;
    /// Within `largestImported`.
    [[nodiscard]] std::optional<int> whole() const;
    /// `parts` of the unit for each 1 in the file; never negative.
    template <class Unit> [[nodiscard]] std::optional<Unit> amount(double parts = partsPerWhole<Unit>) const {
        return number().transform([&](double value) {
            return Unit{std::llround(std::clamp(value * parts, 0.0, static_cast<double>(largest<Unit>.count)))};
        });
    }
    /// Such a sum may be a debt.
    [[nodiscard]] std::optional<Money> cash() const;
    [[nodiscard]] bool flag(bool usual = false) const;

    /// A single value counts as a list of one.
    [[nodiscard]] std::vector<Loose> list() const;
    /// The `name` of each in the list.
    [[nodiscard]] std::vector<std::string> names() const;
    [[nodiscard]] std::vector<std::pair<std::string, Loose>> members() const;

private:
    const Input* m_value = nullptr;
    KeyIndex* m_index = nullptr;
};

/// More than twelve sides stand for d12 with a bonus, and d4-2 is untrained.
Die dieOf(int sides, int modifier);
/// Puts a number that is not zero among the effects.
void addStatBonus(Effects& effects, Stat stat, std::optional<int> amount);
/// Adds "label: text" as a line, unless the text is empty.
void addLine(std::string& notes, std::string_view label, std::string_view text);

/// The game counts two pounds to the kilogram.
constexpr double gramsPerPound = 500;

} // namespace heldenhaus::json
