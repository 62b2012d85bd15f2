#pragma once

#include "core/base/text.h"
#include "core/setting/ids.h"

#include <vector>

namespace heldenhaus {

/// Where a part of a number, or an edge or hindrance, comes from.
enum class Origin : std::uint8_t {
    Base,
    /// The folk, edge, hindrance, item or trait in `Source::entry`.
    Entry,
    /// A choice slot of the folk in `Source::entry`.
    Choice,
    SpecialAbility,
    Creation,
    Advances,
    HouseRule,
    HalfOfTrait,
    Size,
    Armor,
    SecondLayer,
    Overload,
    /// The item in `Source::entry` is too heavy.
    MinStrength,
    /// What a minimum or a cap adds or takes.
    Limit,
    Funds,
    PaidWithHindrancePoints,
    AttributeOverflow,
    SkillOverflow,
    Transactions,
    /// The weapon in `Source::entry` has only one hand.
    OneHand,
    GameMaster,
    Extra,
};

struct Source {
    Origin origin = Origin::Base;
    EntryRef entry;
    /// The name of a special ability.
    Text label;

    bool operator==(const Source&) const = default;
};

template <class KeyType> Source entrySource(const KeyType& id) { return {.origin = Origin::Entry, .entry = refTo(id)}; }

/// A number with the parts that make it up.
template <class T> struct Sum {
    struct Part {
        Source source;
        T amount{};
        /// False where a larger effect of the same group counts in its place.
        bool counts = true;
        bool operator==(const Part&) const = default;
    };

    T total{};
    std::vector<Part> parts;

    /// Leaves out parts that are zero, except the base.
    void add(const Source& source, T amount, bool counts = true) {
        if (amount != T{} || source.origin == Origin::Base) {
            total += counts ? amount : T{};
            parts.push_back({.source = source, .amount = amount, .counts = counts});
        }
    }
    void add(Origin origin, T amount) { add(Source{.origin = origin}, amount); }
    void add(const Sum& other) {
        total += other.total;
        parts.insert(parts.end(), other.parts.begin(), other.parts.end());
    }
    void keepAtLeast(T least) { add(Origin::Limit, total < least ? least - total : T{}); }
    void keepAtMost(T most) { add(Origin::Limit, total > most ? most - total : T{}); }

    bool operator==(const Sum&) const = default;
};

inline Sum<int> fromBase(int base, const Sum<int>& bonus) {
    Sum<int> sum;
    sum.add(Origin::Base, base);
    sum.add(bonus);
    return sum;
}

/// Halves round down, below zero too.
constexpr int halfOf(int value) { return value >= 0 ? value / 2 : (value - 1) / 2; }

} // namespace heldenhaus
