#include "core/base/calendar.h"

namespace heldenhaus {

int Calendar::daysIn(int month) const {
    return hasNamedMonths() ? months.at(static_cast<std::size_t>(month - 1)).days : daysPerMonth;
}

int Calendar::daysBefore(int month) const {
    int days = 0;
    for (int earlier = 1; earlier < month; ++earlier) {
        days += daysIn(earlier);
    }
    return days;
}

Date Calendar::dateOf(int day) const {
    const int length = daysPerYear();
    const int inYear = ((day % length) + length) % length;
    Date date{.year = 1 + ((day - inYear) / length), .day = 1 + inYear};
    for (; date.day > daysIn(date.month); ++date.month) {
        date.day -= daysIn(date.month);
    }
    return date;
}

int Calendar::dayOf(Date date) const {
    return ((date.year - 1) * daysPerYear()) + daysBefore(date.month) + date.day - 1;
}

std::vector<Text> Calendar::namesOf(int day) const {
    std::vector<Text> names;
    if (const auto count = std::ssize(weekdays); count > 0) {
        names.push_back(weekdays[static_cast<std::size_t>(((day % count) + count) % count)]);
    }
    if (const Date date = dateOf(day); hasNamedMonths()) {
        for (const FeastDay& feast : months[static_cast<std::size_t>(date.month - 1)].feasts) {
            if (feast.day == date.day) {
                names.push_back(feast.name);
            }
        }
    }
    return names;
}

} // namespace heldenhaus
