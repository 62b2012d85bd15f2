#pragma once

#include "core/base/text.h"

#include <vector>

namespace heldenhaus {

/// Counts from 1. The year before day 0 is year 0.
struct Date {
    int year = 1;
    int month = 1;
    int day = 1;

    bool operator==(const Date&) const = default;
};

struct FeastDay {
    int day = 1;
    Text name;
    bool operator==(const FeastDay&) const = default;
};

struct Month {
    Text name;
    int days = 30;
    std::vector<FeastDay> feasts;

    bool operator==(const Month&) const = default;
};

struct Calendar {
    /// Ages count in years, so a shorter one would lower every age limit.
    static constexpr int shortestYear = 360;
    static constexpr int longestYear = 2000;
    static constexpr int usualMonths = 12;
    /// Monthly sums are for so many days.
    static constexpr int usualDays = 30;

    int daysPerMonth = usualDays;
    int monthsPerYear = usualMonths;
    /// Without any, the year has `monthsPerYear` numbered months of `daysPerMonth`.
    std::vector<Month> months;
    Text yearName;
    /// They run on through the years, from the first day.
    std::vector<Text> weekdays;

    /// Whoever changes the two numbers means a calendar of their own, which the names do not fit.
    [[nodiscard]] bool hasNamedMonths() const {
        return !months.empty() && monthsPerYear == usualMonths && daysPerMonth == usualDays;
    }
    [[nodiscard]] int monthCount() const { return hasNamedMonths() ? static_cast<int>(months.size()) : monthsPerYear; }
    [[nodiscard]] int daysIn(int month) const;
    [[nodiscard]] int daysBefore(int month) const;
    [[nodiscard]] int daysPerYear() const { return daysBefore(monthCount() + 1); }

    [[nodiscard]] Date dateOf(int day) const;
    [[nodiscard]] int dayOf(Date date) const;
    /// Its weekday and its feasts, as far as it has any.
    [[nodiscard]] std::vector<Text> namesOf(int day) const;
    [[nodiscard]] bool startsMonth(int day) const { return dateOf(day).day == 1; }
    /// Of the month that has ended when `day` begins a new one. 0 on any other day.
    [[nodiscard]] int daysOfEndedMonth(int day) const { return startsMonth(day) ? dateOf(day - 1).day : 0; }

    bool operator==(const Calendar&) const = default;
};

} // namespace heldenhaus
