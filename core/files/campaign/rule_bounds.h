#pragma once

#include "core/campaign/state/broken_rule.h"
#include "core/files/campaign/town_fields.h"

#include <cmath>

// A campaign's file can hold any rules, so each of their numbers has bounds within which no formula overflows, divides
// by zero or runs for long.

namespace heldenhaus::json {

/// Both ends included.
struct Limits {
    double least = 0;
    double most = 0;
};
constexpr Limits share{.least = 0, .most = 1};

/// The error names the rule in `expected`, and its detail in `found`.
[[noreturn]] inline void failWith(const Inconsistency& fault) {
    throw Failure({.problem = ReadProblem::Inconsistent,
                   .place = fault.place,
                   .found = fault.detail,
                   .expected = std::string(keyOf(fault.rule))});
}

inline void demand(bool holds, const Node& node, BrokenRule rule, std::string detail = {}) {
    if (!holds) {
        failWith({.place = node.place(), .rule = rule, .detail = std::move(detail)});
    }
}

inline void checkWithin(const Node& node, Limits limits) {
    if (node.value->is_number() &&
        (node.value->get<double>() < limits.least || node.value->get<double>() > limits.most)) {
        const auto plain = [](double end) {
            return (end == std::trunc(end) ? Input(static_cast<std::int64_t>(end)) : Input(end)).dump();
        };
        node.fail(ReadProblem::OutOfRange, plain(limits.least) + " … " + plain(limits.most));
    }
}

template <class T> void readWithin(const Node& node, T& value, Limits limits) {
    checkWithin(node, limits);
    if constexpr (std::is_same_v<T, int>) {
        value = readInt(node, wide);
    } else {
        read(node, value);
    }
}

inline void readWithin(const Node& node, Range& range, Limits limits) {
    std::vector<double> ends;
    node.forEachElement([&](const Node& end) { readWithin(end, ends.emplace_back(), limits); });
    demand(ends.size() == 2 && ends.front() <= ends.back(), node, BrokenRule::NoRange);
    range = {.least = ends.front(), .most = ends.back()};
}

inline void readWithin(const Node& node, std::vector<int>& numbers, Limits limits) {
    node.forEachElement([&](const Node& element) { readWithin(element, numbers.emplace_back(), limits); });
}

/// A key that is left out counts as zero.
template <class E, class T> void readWithin(const Node& node, EnumArray<E, T>& array, Limits limits) {
    ObjectReader io(node);
    for (const E key : allOf<E>()) {
        if (const auto element = io.take(keyOf(key))) {
            readWithin(*element, array[key], limits);
        }
    }
    io.rejectRest();
}

template <class T> Output writeNumbers(const T& value) { return write(value); }
inline Output writeNumbers(Range range) { return Output::array({range.least, range.most}); }
template <class E, class T> Output writeNumbers(const EnumArray<E, T>& array) {
    Output object = Output::object();
    for (const E key : allOf<E>()) {
        object[std::string(keyOf(key))] = writeNumbers(array[key]);
    }
    return object;
}

/// A required number, or several, each within the limits.
template <class T> void within(ObjectReader& io, std::string_view key, T& value, Limits limits) {
    readWithin(io.takeRequired(key), value, limits);
}
template <class T> void within(ObjectWriter& io, std::string_view key, const T& value, Limits /*limits*/) {
    io.put(key, writeNumbers(value));
}

inline void optionalWithin(ObjectReader& io, std::string_view key, double& value, Limits limits, double /*usual*/ = 0) {
    if (const auto node = io.take(key)) {
        readWithin(*node, value, limits);
    }
}
inline void optionalWithin(ObjectWriter& io, std::string_view key, double value, Limits /*limits*/, double usual = 0) {
    io.optional(key, value, usual);
}

/// Limits the length of a list, if it is there.
inline void atMost(ObjectReader& io, std::string_view key, std::size_t most) {
    if (const auto node = io.take(key); node && node->value->is_array() && node->value->size() > most) {
        node->fail(ReadProblem::TooManyEntries, std::to_string(most));
    }
}
inline void atMost(ObjectWriter& /*io*/, std::string_view /*key*/, std::size_t /*most*/) {}

/// A required list with something in it.
template <class List> void filled(ObjectReader& io, std::string_view key, List& list) {
    io.required(key, list);
    demand(!list.empty(), io.takeRequired(key), BrokenRule::EmptyList);
}
template <class List> void filled(ObjectWriter& io, std::string_view key, const List& list) { io.required(key, list); }

} // namespace heldenhaus::json
