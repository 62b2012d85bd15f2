#pragma once

#include "core/household/household_rules.h"

#include <string>
#include <vector>

namespace heldenhaus {

using HouseId = Id<struct HouseTag>;
using NotableId = Id<struct NotableTag>;

/// A servant with a name, who changes no number.
struct Notable {
    std::string name;
    std::string role;
    std::string quirk;
    std::string secret;
    /// The path of a linked file.
    std::string archetype;
    UnknownKeys unknown;
    /// Unique among all houses.
    NotableId id;

    bool operator==(const Notable&) const = default;
};

struct Secret {
    std::string text;
    bool isOut = false;
    UnknownKeys unknown;

    bool operator==(const Secret&) const = default;
};

enum class Booking : std::uint8_t { Opening, CarriedOver, Income, Wages, WagesUnpaid, ByHand, Correction };
constexpr auto keysOf(Booking /*tag*/) {
    return keys("opening", "carried_over", "income", "wages", "wages_unpaid", "by_hand", "correction");
}

struct LedgerEntry {
    int day = 0;
    Booking kind = Booking::ByHand;
    Money amount;
    int reputation = 0;
    std::string reason;
    UnknownKeys unknown;

    bool operator==(const LedgerEntry&) const = default;
};

/// A house at the end of a month.
struct MonthRecord {
    int day = 0;
    Money treasury;
    EnumArray<Measure, int> scores;
    UnknownKeys unknown;

    bool operator==(const MonthRecord&) const = default;
};

struct House {
    static constexpr int mostServants = 10'000;
    static constexpr int mostNotables = 12;

    HouseId id;
    std::string name;
    HouseTypeId type;
    OwnerStandingId standing;
    std::string owner;
    /// The path of the owner's linked file.
    std::string archetype;
    int condition = middleScore;
    int reputation = middleScore;

    int servants = 0;
    int quality = middleScore;
    int loyalty = middleScore;
    int order = middleScore;
    Pay pay = Pay::Normal;
    int unpaidMonths = 0;

    /// Always the sum of the ledger; only `book` changes it.
    Money treasury;
    Money income;
    std::vector<LedgerEntry> ledger;
    std::vector<MonthRecord> history;

    std::vector<Notable> notables;
    std::vector<Secret> secrets;
    UnknownKeys unknown;

    bool operator==(const House&) const = default;
};

} // namespace heldenhaus
