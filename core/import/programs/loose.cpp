#include "core/import/programs/loose.h"

#include <cmath>

namespace heldenhaus::json {

namespace {

/// A comma before three digits groups thousands, as in 1,500. Any other is a German decimal comma.
std::string withoutCommas(std::string figure) {
    const std::size_t comma = figure.find_first_not_of("-.0123456789");
    if (comma == std::string::npos || figure[comma] != ',') {
        return figure;
    }
    const std::size_t digits = std::min(figure.find_first_not_of("0123456789", comma + 1), figure.size()) - comma - 1;
    if (digits == 0) {
        return figure;
    }
    if (digits == 3 && !figure.starts_with('0') && figure.find('.') > comma) {
        std::erase(figure, ',');
    } else {
        figure = replaced(replaced(figure.substr(0, comma), ".", "") + figure.substr(comma), ",", ".");
    }
    return figure;
}

} // namespace

Loose Loose::operator[](std::string_view key) const {
    if (!isObject()) {
        return {};
    }
    const auto& object = m_value->get_ref<const Input::object_t&>();
    if (const auto exact = object.find(std::string(key)); exact != object.end()) {
        return Loose(exact->second, m_index);
    }
    if (constexpr std::size_t mostToScan = 64; m_index != nullptr && object.size() > mostToScan) {
        auto& byKey = (*m_index)[m_value];
        if (byKey.empty()) {
            for (const auto& [name, value] : object) {
                byKey.emplace(lowerCase(name), &value);
            }
        }
        const auto found = byKey.find(lowerCase(key));
        return found != byKey.end() ? Loose(*found->second, m_index) : Loose();
    }
    for (const auto& [name, value] : object) {
        if (name.size() == key.size() && lowerCase(name) == lowerCase(key)) {
            return Loose(value, m_index);
        }
    }
    return {};
}

Loose Loose::at(std::string_view path) const {
    const std::size_t dot = path.find('.');
    return dot == std::string_view::npos ? (*this)[path] : (*this)[path.substr(0, dot)].at(path.substr(dot + 1));
}

std::string Loose::text() const {
    if (exists() && m_value->is_string()) {
        return std::string(trimmed(m_value->get_ref<const std::string&>()));
    }
    return exists() && m_value->is_number() ? m_value->dump() : "";
}

std::optional<double> Loose::number() const {
    if (exists() && m_value->is_number()) {
        return m_value->get<double>();
    }
    const std::string figure = withoutCommas(replaced(std::string(stripped(text(), "+$ ")), "−", "-"));
    return leadingDecimal(figure).transform([](const auto& read) { return read.first; });
}

std::optional<int> Loose::whole() const {
    return number().transform([](double value) {
        return static_cast<int>(std::floor(std::clamp<double>(value, -largestImported, largestImported)));
    });
}

std::optional<Money> Loose::cash() const {
    constexpr double parts = partsPerWhole<Money>;
    return number().value_or(0) < 0 ? amount<Money>(-parts).transform([](Money debt) { return -debt; })
                                    : amount<Money>();
}

bool Loose::flag(bool usual) const {
    if (!exists()) {
        return usual;
    }
    return m_value->is_boolean() ? m_value->get<bool>()
                                 : isObject() || number().value_or(0) != 0 || isAnyOf(text(), {"true"});
}

std::vector<Loose> Loose::list() const {
    if (!isList()) {
        return exists() ? std::vector{*this} : std::vector<Loose>();
    }
    std::vector<Loose> all;
    for (const Input& value : *m_value) {
        all.emplace_back(value, m_index);
    }
    return all;
}

std::vector<std::string> Loose::names() const {
    std::vector<std::string> all;
    std::ranges::transform(list(), std::back_inserter(all), &Loose::name);
    return all;
}

std::vector<std::pair<std::string, Loose>> Loose::members() const {
    std::vector<std::pair<std::string, Loose>> all;
    if (isObject()) {
        for (const auto& [name, value] : m_value->get_ref<const Input::object_t&>()) {
            all.emplace_back(name, Loose(value, m_index));
        }
    }
    return all;
}

Die dieOf(int sides, int modifier) {
    const int level = std::clamp((sides / 2) - 1, Die::d4Level, Die::topLevel);
    if (level >= Die::d12Level) {
        const int bonus = level - Die::d12Level + modifier;
        return {.level = std::clamp(Die::d12Level + bonus, Die::d12Level, Die::topLevel), .flat = std::min(0, bonus)};
    }
    return level == Die::d4Level && modifier == Die{}.modifier() ? Die{} : Die{.level = level, .flat = modifier};
}

void addStatBonus(Effects& effects, Stat stat, std::optional<int> amount) {
    if (amount.value_or(0) != 0) {
        effects.push_back({.what = StatBonus{stat, std::clamp(amount.value_or(0), -largestImported, largestImported)}});
    }
}

void addLine(std::string& notes, std::string_view label, std::string_view text) {
    if (!text.empty()) {
        appendPart(notes, joinedText({label, text}, ": "), "\n");
    }
}

} // namespace heldenhaus::json
